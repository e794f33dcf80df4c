#include "echo.h"

typedef struct { char text[11]; } Text;
typedef struct { float cells[2][2]; } Matrix;
typedef struct { struct { int tag; float weight; } items[2]; } Items;

DEFINE_ECHO(Text, Text)
DEFINE_ECHO(Matrix, Matrix)
DEFINE_ECHO(Items, Items)
DEFINE_ECHO(Large, Large)

@interface Reader : NSObject
@end
@implementation Reader
// Encoded as an array but passed as a pointer.
- (int)itemOf:(int[8])items at:(int)index { return items[index]; }
@end

int main(void) {
    Text text = echo_Text((Text){"ten letter"});
    CHECK_STR(text.text, "ten letter");
    Matrix matrix = echo_Matrix((Matrix){{{1, 2}, {3, 4}}});
    CHECK(matrix.cells[0][0] == 1 && matrix.cells[0][1] == 2 && matrix.cells[1][0] == 3 &&
          matrix.cells[1][1] == 4);
    Items items = echo_Items((Items){{{1, 1.5}, {2, 2.5}}});
    CHECK(items.items[0].weight == 1.5 && items.items[1].tag == 2);
    CHECK(is_large_from(echo_Large(large_from(5)), 5));

    int numbers[8] = {[7] = 70};
    @autoreleasepool {
        CHECK_EQ([relay_to([Reader new]) itemOf:numbers at:7], 70);
    }
}
