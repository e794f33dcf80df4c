//! Declared in `<objc/objc-arc.h>`.
//!
//! The count that `class_createInstance` puts before an object, for a root class's methods to use.

use std::ffi::c_ulong;

use crate::api::BOOL;
use crate::memory::{count, ownership, pool, root, weak};
use crate::model::{Mark, Object};

/// Adds to the object's count, without sending `-retain`.
#[unsafe(no_mangle)]
pub extern "C" fn objc_retain_fast_np(obj: Option<Object>) -> Option<Object> {
    obj.map(root::retain)
}

/// Subtracts from the object's count, and sends `-dealloc` if that was the last reference.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_release_fast_np(obj: Option<Object>) {
    if let Some(obj) = obj {
        root::release(obj);
    }
}

/// Subtracts from the object's count. Returns YES if that was the last reference, and the caller is
/// to deallocate the object.
#[unsafe(no_mangle)]
pub extern "C" fn objc_release_fast_no_destroy_np(obj: Option<Object>) -> BOOL {
    obj.and_then(Object::in_memory).is_some_and(count::release_without_deallocating).into()
}

/// Returns the object's count, which is zero while it is being deallocated.
#[unsafe(no_mangle)]
pub extern "C" fn object_getRetainCount_np(obj: Option<Object>) -> usize {
    obj.map_or(0, root::retain_count)
}

/// Sets the weak references to an object that is about to be deallocated to nil. Returns NO, and
/// does nothing, if the runtime's count says that the object still has owners.
#[unsafe(no_mangle)]
pub extern "C" fn objc_delete_weak_refs(obj: Option<Object>) -> BOOL {
    let is_owned = |obj: Object| ownership::plain_state(obj).is_some() && !count::is_deallocating(obj);
    let Some(obj) = obj.and_then(Object::in_memory).filter(|&obj| !is_owned(obj)) else {
        return false.into();
    };
    if obj.has(Mark::WeakReferences) {
        weak::clear(obj);
    }
    true.into()
}

/// Returns how many releases are pending in this thread's autorelease pools.
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_np() -> c_ulong {
    pool::contents().into_iter().flatten().count() as c_ulong
}

/// Returns how many releases of `obj` are pending in this thread's autorelease pools.
#[unsafe(no_mangle)]
pub extern "C" fn objc_arc_autorelease_count_for_object_np(obj: Option<Object>) -> c_ulong {
    pool::contents().into_iter().flatten().filter(|&pooled| Some(pooled) == obj).count() as c_ulong
}
