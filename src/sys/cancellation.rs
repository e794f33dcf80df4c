//! Keeping `pthread_cancel` out of the runtime.
//!
//! `write`, `open` and `close` are points of cancellation. A thread that ended in one would leave the
//! runtime's locks held, or turn a fatal error into a quiet exit.

use std::ffi::c_int;
use std::ptr;

const DISABLED: c_int = 1;

unsafe extern "C" {
    fn pthread_setcancelstate(state: c_int, previous: *mut c_int) -> c_int;
}

/// Runs `body`. A request to cancel the thread waits for the program's own next point of cancellation.
pub fn uncancellable<T>(body: impl FnOnce() -> T) -> T {
    let mut previous = 0;
    // SAFETY: there is room for the previous state.
    unsafe { pthread_setcancelstate(DISABLED, &mut previous) };
    let result = body();
    // SAFETY: the previous state need not be asked for.
    unsafe { pthread_setcancelstate(previous, ptr::null_mut()) };
    result
}
