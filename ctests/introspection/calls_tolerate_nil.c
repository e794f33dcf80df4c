// abi: apple gnustep
#include "classes.h"

int main(void) {
    SEL self = sel_registerName("self");
    Class root = root_class();

    CHECK_STR(class_getName(Nil), "nil");
    CHECK_STR(object_getClassName(nil), "nil");
    CHECK_STR(sel_getName(NULL), "<null selector>");
    CHECK(!sel_registerName(NULL));
    CHECK(!objc_getClass(NULL) && !objc_lookUpClass(NULL) && !objc_getMetaClass(NULL));

    CHECK(!class_getSuperclass(Nil) && !class_isMetaClass(Nil) && !class_getInstanceSize(Nil));
    CHECK(!class_getVersion(Nil) && !class_createInstance(Nil, 0));
#ifdef ABI_APPLE
    CHECK(!class_getImageName(Nil));
#endif
    CHECK(!class_getInstanceMethod(Nil, self) && !class_getInstanceMethod(root, NULL));
    CHECK(!class_getClassMethod(Nil, self) && !class_getClassMethod(root, NULL));
    CHECK(!class_getMethodImplementation(Nil, self) && !class_getMethodImplementation(root, NULL));
    CHECK(!class_respondsToSelector(Nil, self) && !class_respondsToSelector(root, NULL));
    CHECK(!class_getInstanceVariable(Nil, "isa") && !class_getInstanceVariable(root, NULL));
    CHECK(!class_getClassVariable(Nil, "isa") && !class_getProperty(Nil, "p") &&
          !class_getProperty(root, NULL));
    CHECK(!class_getIvarLayout(Nil) && !class_getWeakIvarLayout(Nil));
    CHECK(!class_conformsToProtocol(Nil, objc_getProtocol("NSObject")) &&
          !class_conformsToProtocol(root, NULL));
    CHECK(!class_addMethod(Nil, self, ONE, "") && !class_replaceMethod(Nil, self, ONE, ""));
    CHECK(!class_addIvar(Nil, "i", 4, 2, "i") && !class_addProperty(Nil, "p", NULL, 0));
    CHECK(!class_addProtocol(Nil, objc_getProtocol("NSObject")));
    class_setVersion(Nil, 1);
    class_setIvarLayout(Nil, NULL);
    class_setWeakIvarLayout(Nil, NULL);

    CHECK(!object_getClass(nil) && !object_setClass(nil, root) && !object_isClass(nil));
    CHECK(!object_copy(nil, 0) && !object_dispose(nil) && !object_getIndexedIvars(nil));
    CHECK(!objc_constructInstance(root, NULL) && !objc_destructInstance(nil));
    CHECK(!object_getIvar(nil, NULL) && !object_setInstanceVariable(nil, "isa", NULL));
    object_setIvar(nil, NULL, nil);
    void *value = &value;
    CHECK(!object_getInstanceVariable(nil, "isa", &value) && !value);

    CHECK(!method_getName(NULL) && !method_getImplementation(NULL) && !method_getTypeEncoding(NULL));
    CHECK(!method_getNumberOfArguments(NULL) && !method_getDescription(NULL) &&
          !method_setImplementation(NULL, ONE));
    CHECK(!method_copyReturnType(NULL) && !method_copyArgumentType(NULL, 0));
    method_exchangeImplementations(NULL, class_getInstanceMethod(root, self));
    CHECK(!ivar_getName(NULL) && !ivar_getTypeEncoding(NULL) && !ivar_getOffset(NULL));

    unsigned count = 9;
    CHECK(!property_copyAttributeList(NULL, &count) && count == 0 && !property_copyAttributeValue(NULL, "T"));
    CHECK_STR(protocol_getName(NULL), "nil");
    CHECK(!protocol_conformsToProtocol(NULL, NULL) && !protocol_getProperty(NULL, "p", YES, YES));
    CHECK(!protocol_getMethodDescription(NULL, self, YES, YES).name);
    count = 9;
    CHECK(!protocol_copyMethodDescriptionList(NULL, YES, YES, &count) && count == 0);
}
