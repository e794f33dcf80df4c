// A root class for the programs without Foundation. A program's other files define ROOT_ELSEWHERE.
#pragma once
#include "show.h"

__attribute__((objc_root_class))
@interface Root {
    Class isa;
}
+ (id)new;
+ (Class)class;
@end

#ifndef ROOT_ELSEWHERE
@implementation Root
+ (id)new { return class_createInstance(self, 0); }
+ (Class)class { return self; }
@end
#endif
