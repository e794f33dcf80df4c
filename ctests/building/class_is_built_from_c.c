#include "classes.h"

static int read_count(id self, SEL cmd UNUSED) {
    return *(int *)((char *)self + ivar_getOffset(class_getInstanceVariable(object_getClass(self), "count")));
}

int main(void) {
    Class cls = objc_allocateClassPair(root_class(), "Counter", 32);
    CHECK(!objc_getClass("Counter"));
    CHECK(class_addIvar(cls, "flag", 1, 0, "c") && class_addIvar(cls, "count", 4, 2, "i"));
    CHECK(!class_addIvar(cls, "count", 4, 2, "i"));
    SEL count = sel_registerName("count");
    CHECK(class_addMethod(cls, count, CAST(IMP, read_count), INT_GETTER));
    CHECK(class_addMethod(object_getClass((id)cls), count, TWO, INT_GETTER));
    objc_registerClassPair(cls);

    CHECK_EQ(objc_getClass("Counter"), cls);
    CHECK(!objc_allocateClassPair(root_class(), "Counter", 0));
    size_t inherited = class_getInstanceSize(root_class());
    CHECK_EQ(ivar_getOffset(class_getInstanceVariable(cls, "count")), inherited + 4);
    CHECK_EQ(class_getInstanceSize(cls), inherited + 8);

    // The extra bytes are the caller's, so writing them must harm nothing.
    unsigned char *extra = object_getIndexedIvars((id)cls);
    for (int i = 0; i < 32; i++) CHECK_EQ(extra[i], 0);
    memset(extra, 0xff, 32);

    id counter = send_object((id)cls, "new");
    *(int *)((char *)counter + inherited + 4) = 7;
    CHECK_EQ(send_int(counter, count), 7);
    CHECK_EQ(send_int((id)cls, count), 2);

    CHECK_EQ(class_getVersion(cls), 0);
    class_setVersion(cls, 12);
    CHECK_EQ(class_getVersion(cls), 12);
}
