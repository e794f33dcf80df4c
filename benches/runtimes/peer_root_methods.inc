// The methods that are the same in every peer's root class.

+ (id)new { return [[self alloc] init]; }

+ (Class)class { return self; }

- (id)init { return self; }

// No peer has a subclass test of its own; their frameworks walk the chain like this.
- (BOOL)isKindOfClass:(Class)wanted {
    for (Class ancestor = object_getClass(self); ancestor; ancestor = class_getSuperclass(ancestor))
        if (ancestor == wanted) return YES;
    return NO;
}
