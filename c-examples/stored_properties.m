// A category cannot add ivars, but associated objects give its properties storage that dies with their owner.
#include <objc/NSString.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Label : NSObject
@property(nonatomic, assign) NSString *text;
@end

@implementation Label
- (void)dealloc {
    printf("the label \"%s\" is destroyed\n", [_text UTF8String]);
    [super dealloc];
}
@end

@interface NSObject (Labelled)
@property(nonatomic, retain) Label *label;
@end

@implementation NSObject (Labelled)

// Any unique address serves as a key, and the getter's selector is one.
- (Label *)label {
    return objc_getAssociatedObject(self, @selector(label));
}

- (void)setLabel:(Label *)label {
    objc_setAssociatedObject(self, @selector(label), label, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
}

@end

int main(void) {
    NSObject *parcel = [NSObject new];
    Label *label = [Label new];
    label.text = @"fragile";
    parcel.label = label;
    [label release];

    printf("a plain %s is labelled \"%s\"\n", object_getClassName(parcel), [parcel.label.text UTF8String]);
    puts("releasing it");
    [parcel release];
}
