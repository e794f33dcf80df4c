//! Declared in `<objc/objc-sync.h>`.

use std::ffi::c_int;

use super::BOOL;
use crate::memory::sync::{self, Patience};
use crate::model::Object;

/// What `objc_sync_enter` and `objc_sync_exit` return when they succeed.
pub const OBJC_SYNC_SUCCESS: c_int = 0;

/// What `objc_sync_exit` returns to a thread that does not hold the lock.
pub const OBJC_SYNC_NOT_OWNING_THREAD_ERROR: c_int = -1;

/// Takes the recursive lock that belongs to `obj`, which may be any pointer. Does nothing for nil.
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_enter(obj: Option<Object>) -> c_int {
    if let Some(obj) = obj {
        sync::enter(obj.as_ptr().addr(), Patience::Wait);
    }
    OBJC_SYNC_SUCCESS
}

/// As `objc_sync_enter`, but returns NO at once if another thread holds the lock.
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_try_enter(obj: Option<Object>) -> BOOL {
    obj.is_none_or(|obj| sync::enter(obj.as_ptr().addr(), Patience::GiveUp)).into()
}

/// Undoes one `objc_sync_enter`.
#[unsafe(no_mangle)]
pub extern "C" fn objc_sync_exit(obj: Option<Object>) -> c_int {
    if obj.is_none_or(|obj| sync::exit(obj.as_ptr().addr())) {
        OBJC_SYNC_SUCCESS
    } else {
        OBJC_SYNC_NOT_OWNING_THREAD_ERROR
    }
}
