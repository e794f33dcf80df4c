//! Declared in `<objc/objc-exception.h>`.

use std::ffi::{c_int, c_void};

use crate::exception::unwind::Exception;
use crate::exception::{bridge, caught, hooks};
use crate::model::{Class, Object};
use crate::sys::Handle;

/// Sees each object that is about to be thrown, and returns the one to throw.
pub type objc_exception_preprocessor =
    unsafe extern "C-unwind" fn(exception: Option<Object>) -> Option<Object>;

/// Returns non-zero if a clause that catches `catch_class` is to catch `exception`.
pub type objc_exception_matcher =
    unsafe extern "C-unwind" fn(catch_class: Class, exception: Option<Object>) -> c_int;

/// Sees an exception that nothing catches, before the process aborts.
pub type objc_uncaught_exception_handler = unsafe extern "C-unwind" fn(exception: Option<Object>);

/// `@throw exception`. The object is retained until its last handler ends.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_throw(exception: Option<Object>) -> ! {
    bridge::throw(exception)
}

/// `@throw;`: throws again what the innermost handler caught.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_rethrow() -> ! {
    caught::rethrow()
}

/// Starts a handler, given what its landing pad got. Returns the object that was thrown.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_begin_catch(unwind_exception: *mut c_void) -> Option<Object> {
    // SAFETY: a landing pad is given the unwinder's exception.
    caught::begin(unsafe { Exception::from_raw(unwind_exception.cast()) }?)
}

/// Ends the innermost handler.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_end_catch() {
    caught::end();
}

/// Ends the process because an exception has left a place that none may leave.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_terminate() -> ! {
    caught::terminate()
}

/// Sets the preprocessor and returns the previous one, which is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setExceptionPreprocessor(
    hook: Option<objc_exception_preprocessor>,
) -> objc_exception_preprocessor {
    hooks::PREPROCESSOR.swap(hook).unwrap_or(hooks::default_preprocessor)
}

/// Sets the matcher and returns the previous one, which is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setExceptionMatcher(hook: Option<objc_exception_matcher>) -> objc_exception_matcher {
    hooks::MATCHER.swap(hook).unwrap_or(hooks::default_matcher)
}

/// Sets the handler of uncaught exceptions and returns the previous one, which is never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setUncaughtExceptionHandler(
    hook: Option<objc_uncaught_exception_handler>,
) -> objc_uncaught_exception_handler {
    hooks::UNCAUGHT_HANDLER.swap(hook).unwrap_or(hooks::default_uncaught_handler)
}
