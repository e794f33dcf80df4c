//! Declared in `<objc/objc-exception.h>`.

use std::ffi::c_void;

use super::hooks::_objc_unexpected_exception;
use super::{cxx_rethrow, personality};
use crate::dispatch::{query, send};
use crate::exception::unwind::Exception;
use crate::exception::{bridge, caught};
use crate::model::{Known, Object, Sel};
use crate::sys::{Handle, Text};

/// Sees an exception that nothing catches, before the process aborts.
pub type objc_uncaught_exception_handler = unsafe extern "C-unwind" fn(exception: Option<Object>);

/// `@throw exception`. An object that stands for another language's exception throws that again.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_throw(exception: Option<Object>) -> ! {
    #[inline(never)]
    fn rethrow_if_boxed(object: Object) {
        if query::responds_without_resolver(object.class(), Known::Rethrow.into()) {
            // SAFETY: `-rethrow` takes nothing, and does not return.
            unsafe { send::<_, ()>(object, Known::Rethrow, ()) };
        }
    }
    cxx_rethrow::if_not_an_object(exception);
    if let Some(object) = exception {
        rethrow_if_boxed(object);
    }
    bridge::throw(exception)
}

/// Carries on with the exception that `@finally` interrupted, which is the innermost handler's.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_rethrow(_unwind_exception: *mut c_void) -> ! {
    caught::rethrow()
}

/// Starts a handler, given what its landing pad got. Returns the object that was thrown.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn objc_begin_catch(unwind_exception: *mut c_void) -> Option<Object> {
    // SAFETY: a landing pad is given the unwinder's exception.
    let exception = unsafe { Exception::from_raw(unwind_exception.cast()) }?;
    let Some(class) = personality::take_boxing_class() else { return caught::begin(exception) };
    caught::begin_owning(exception);
    let wrap = Sel::register(Text::new(c"exceptionWithForeignException:"));
    // SAFETY: the method takes the unwinder's exception and returns an object.
    unsafe { send(class.as_object(), wrap, (exception,)) }
}

/// Ends the innermost handler.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_end_catch() {
    caught::end();
}

/// Sets `_objc_unexpected_exception`, and returns what it was.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setUncaughtExceptionHandler(
    hook: Option<objc_uncaught_exception_handler>,
) -> Option<objc_uncaught_exception_handler> {
    _objc_unexpected_exception.swap(hook)
}
