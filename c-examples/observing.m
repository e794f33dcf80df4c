// Observing one object's setter as key-value observing does: move the object into a subclass made for it.
#include <objc/NSObject.h>
#include <objc/runtime.h>
#include <stdio.h>

@interface Thermostat : NSObject
@property(nonatomic) int degrees;
@end

@implementation Thermostat
@end

static Class make_observing_subclass(Class original, void (^observer)(int before, int after)) {
    Class subclass = objc_allocateClassPair(original, "ObservedThermostat", 0);

    SEL setter = @selector(setDegrees:);
    Method inherited = class_getInstanceMethod(original, setter);
    IMP notifying = imp_implementationWithBlock(^(Thermostat *self, int degrees) {
        int before = self.degrees;
        ((void (*)(id, SEL, int))method_getImplementation(inherited))(self, setter, degrees);
        observer(before, self.degrees);
    });
    class_addMethod(subclass, setter, notifying, method_getTypeEncoding(inherited));

    // Keep the subclass out of sight of code that asks the object what it is.
    class_addMethod(subclass, @selector(class), imp_implementationWithBlock(^{ return original; }), "#@:");

    objc_registerClassPair(subclass);
    return subclass;
}

int main(void) {
    Thermostat *hall = [Thermostat new], *cellar = [Thermostat new];
    Class observed = make_observing_subclass([Thermostat class], ^(int before, int after) {
        printf("  observed: %d -> %d\n", before, after);
    });
    object_setClass(hall, observed);
    printf("-class says %s, the isa says %s\n", class_getName([hall class]),
           object_getClassName(hall));

    puts("setting the hall's twice:");
    hall.degrees = 18;
    hall.degrees = 21;
    puts("setting the cellar's, which nobody observes");
    cellar.degrees = 12;

    [hall release];
    [cellar release];
}
