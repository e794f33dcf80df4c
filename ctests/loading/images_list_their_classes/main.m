// abi: apple
#include "classes.h"

@interface Shape : NSObject
@end

@interface Circle : Shape
@end
@implementation Circle
@end

int main(void) {
    const char *library = class_getImageName([Shape class]), *program = class_getImageName([Circle class]);
    CHECK(has_suffix(library, "libshapes.so"));
    CHECK(program && *program && strcmp(program, library));
    CHECK_EQ(class_getImageName(make_class([Shape class], "Built")), NULL);

    unsigned count;
    const char **images = objc_copyImageNames(&count);
    int found = 0;
    for (unsigned i = 0; i < count; i++) found += !strcmp(images[i], library) || !strcmp(images[i], program);
    CHECK(found == 2 && !images[count]);
    free(images);

    const char **names = objc_copyClassNamesForImage(library, &count);
    CHECK(count == 1 && !names[1]);
    CHECK_STR(names[0], "Shape");
    free(names);
    CHECK(!objc_copyClassNamesForImage("/no/such/image.so", &count) && count == 0);
    CHECK(!objc_copyClassNamesForImage(NULL, NULL));
}
