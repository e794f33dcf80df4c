// under: tsan
#include "note.h"

typedef struct {
    long values[4];
} Wide;

@interface Holder : NSObject {
    Note *note;
    Wide wide;
}
@property(retain) Note *note;
@property Wide wide;
@end
@implementation Holder
@synthesize note, wide;
@end

static Holder *holder;

static void pass_object(int index) {
    if (index == 0) [holder setNote:new_note()];
    IN_POOL(CHECK_EQ([holder note]->text, 42));
}

static void pass_struct(int index) {
    CHECK_EQ([holder wide].values[3], index);
    [holder setWide:(Wide){{1, 1, 1, 1}}];
}

int main(void) {
    holder = [Holder new];
    take_turns(pass_object);
    take_turns(pass_struct);
}
