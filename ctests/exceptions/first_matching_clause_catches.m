// arc: both
#include "errors.h"

static void throw_and_catch(id object) {
    @try {
        throw_object(object);
        note("nothing");
    } @catch (DiskError *caught) {
        note(caught == object ? "disk" : "wrong");
    } @catch (Error *caught) {
        note(caught == object ? "error" : "wrong");
    } @catch (id caught) {
        note(caught == object ? "id" : "wrong");
    } @finally {
        note("finally");
    }
}

@interface FullDiskError : DiskError
@end
@implementation FullDiskError
@end

int main(void) {
    throw_and_catch(nil);
    CHECK_EVENTS("nothing finally");
    throw_and_catch([FullDiskError new]);
    CHECK_EVENTS("disk finally");
    throw_and_catch([Error new]);
    CHECK_EVENTS("error finally");
    throw_and_catch([NSObject new]);
    CHECK_EVENTS("id finally");
    throw_and_catch([DiskError class]);
    CHECK_EVENTS("id finally");
}
