// Questions about classes, protocols, methods and selectors.
#include <string.h>

#include "fixtures.h"
#include "row.h"

@protocol Readable
@end
@protocol Seekable <Readable>
@end

@interface Stream : Root
@end
@implementation Stream
- (long)position { return 0; }
@end

#define SUBCLASS(Name, Superclass) \
    @interface Name : Superclass   \
    @end                           \
    @implementation Name           \
    - (void)open##Name {}          \
    - (void)flush##Name {}         \
    - (void)close##Name {}         \
    @end

SUBCLASS(ByteStream, Stream)
SUBCLASS(BufferedStream, ByteStream)
SUBCLASS(FileStream, BufferedStream)
SUBCLASS(TextFileStream, FileStream)
SUBCLASS(LogFileStream, TextFileStream)
SUBCLASS(Timer, Root)

// Seven classes below the root.
@interface RotatingLog : LogFileStream <Seekable>
@end
@implementation RotatingLog
@end

ROW(core, is_kind_of, "`isKindOfClass:`, 7 deep, half misses") {
    id object = [RotatingLog new];
    Class asked[2] = {[Timer class], [Stream class]};
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += [object isKindOfClass:asked[i & 1]] == (i & 1);
    stop_clock(count);
    CHECK(right == count);
    RELEASE(object);
}

ROW(core, responds, "`class_respondsToSelector`, half misses") {
    Class leaf = [RotatingLog class];
    SEL asked[2] = {@selector(openTimer), @selector(position)};
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += class_respondsToSelector(leaf, asked[i & 1]) == (i & 1);
    stop_clock(count);
    CHECK(right == count);
}

ROW(core, conforms, "`class_conformsToProtocol`, inherited protocol") {
    Class leaf = [RotatingLog class];
    Protocol *inherited = @protocol(Readable);
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += class_conformsToProtocol(leaf, inherited);
    stop_clock(count);
    CHECK(right == count);
    CHECK(!class_conformsToProtocol([Timer class], inherited));
}

ROW(core, get_method, "`class_getInstanceMethod`, inherited") {
    Class leaf = [RotatingLog class];
    SEL selector = @selector(position);
    Method expected = class_getInstanceMethod([Stream class], selector);
    CHECK(expected && sel_isEqual(method_getName(expected), selector));
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += class_getInstanceMethod(leaf, selector) == expected;
    stop_clock(count);
    CHECK(right == count);
}

// Several names, so that remembering the last answer is not enough.
enum { NAMES = 4 };

ROW(core, get_class, "`objc_getClass`") {
    const char *names[NAMES] = {"Timer", "Stream", "FileStream", "BufferedStream"};
    Class expected[NAMES] = {[Timer class], [Stream class], [FileStream class], [BufferedStream class]};
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += (Class)objc_getClass(names[i % NAMES]) == expected[i % NAMES];
    stop_clock(count);
    CHECK(right == count);
}

ROW(core, register_name, "`sel_registerName`, known name") {
    const char *names[NAMES] = {"count", "position", "objectAtIndex:", "setObject:forKeyedSubscript:"};
    SEL expected[NAMES];
    for (int i = 0; i < NAMES; i++) {
        expected[i] = sel_registerName(names[i]);
        CHECK(strcmp(sel_getName(expected[i]), names[i]) == 0);
    }
    long right = 0;
    start_clock();
    for (long i = 0; i < count; i++) right += sel_registerName(names[i % NAMES]) == expected[i % NAMES];
    stop_clock(count);
    CHECK(right == count);
}
