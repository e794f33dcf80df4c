//! Declared in `<objc/capabilities.h>`.

use std::ffi::c_int;

/// Indexed by the `OBJC_CAP_` constants.
const CAPABILITIES: [bool; 18] = [
    true,  // exceptions
    true,  // @synchronized
    true,  // properties
    true,  // property introspection
    true,  // optional protocol methods
    true,  // non-fragile ivars
    false, // dispatch by type as well as by name
    false, // the low-memory build
    false, // developer mode
    true,  // one exception model for Objective-C and C++
    true,  // class aliases
    true,  // ARC
    false, // garbage collection
    true,  // associated objects
    true,  // small objects
    false, // prototypes
    true,  // counting what is in autorelease pools
    false, // tracing hooks
];

/// Returns whether the runtime has one of the `OBJC_CAP_` features.
#[unsafe(no_mangle)]
pub extern "C" fn objc_test_capability(capability: c_int) -> c_int {
    usize::try_from(capability).is_ok_and(|index| CAPABILITIES.get(index) == Some(&true)).into()
}
