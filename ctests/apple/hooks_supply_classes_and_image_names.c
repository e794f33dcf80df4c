#include "classes.h"

static objc_hook_getClass previous_class_hook;
static objc_hook_getImageName previous_image_hook;

static BOOL supply_class(const char *name, Class *cls) {
    if (strcmp(name, "OnDemand")) return previous_class_hook(name, cls);
    *cls = make_class(root_class(), "Supplied");
    return YES;
}

static BOOL supply_image(Class cls, const char **name) {
    if (cls == root_class()) return previous_image_hook(cls, name);
    *name = "hooked";
    return YES;
}

int main(void) {
    objc_setHook_getClass(supply_class, &previous_class_hook);
    Class supplied = objc_getClass("OnDemand");
    CHECK_STR(class_getName(supplied), "Supplied");
    CHECK_EQ(objc_getClass("Absent"), Nil);

    const char *root_image = class_getImageName(root_class());
    CHECK(root_image);
    objc_setHook_getImageName(supply_image, &previous_image_hook);
    CHECK_STR(class_getImageName(supplied), "hooked");
    CHECK_STR(class_getImageName(root_class()), root_image);
}
