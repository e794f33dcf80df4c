//! Declared in `<objc/objc-internal.h>`.
//!
//! `NSObject`'s own methods, for other root classes to use.

use std::ffi::c_void;

use crate::memory::{allocation, instance, root};
use crate::model::{Class, Object};

/// `NSObject`'s `+alloc`, which sends `+allocWithZone:`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootAlloc(cls: Option<Class>) -> Option<Object> {
    allocation::alloc(cls?)
}

/// `NSObject`'s `+allocWithZone:`. The zone is ignored.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootAllocWithZone(cls: Option<Class>, _zone: *mut c_void) -> Option<Object> {
    instance::create(cls?, 0)
}

/// `NSObject`'s `-init`.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootInit(obj: Option<Object>) -> Option<Object> {
    obj
}

/// `NSObject`'s `-dealloc`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootDealloc(obj: Option<Object>) {
    if let Some(obj) = obj.and_then(Object::in_memory) {
        instance::dispose(obj);
    }
}

/// `NSObject`'s `-retain`.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootRetain(obj: Option<Object>) -> Option<Object> {
    obj.map(root::retain)
}

/// `NSObject`'s `-release`, which sends `-dealloc` for the last reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rootRelease(obj: Option<Object>) {
    if let Some(obj) = obj {
        root::release(obj);
    }
}

/// `NSObject`'s `-autorelease`.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootAutorelease(obj: Option<Object>) -> Option<Object> {
    obj.map(root::autorelease)
}

/// `NSObject`'s `-retainCount`.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootRetainCount(obj: Option<Object>) -> usize {
    obj.map_or(0, root::retain_count)
}

/// Retains the object unless it is being deallocated, and returns whether it did.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootTryRetain(obj: Option<Object>) -> bool {
    obj.is_some_and(root::try_retain)
}

/// Returns whether the object's last reference has been released.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_rootIsDeallocating(obj: Option<Object>) -> bool {
    obj.is_some_and(root::is_deallocating)
}
