//! What a program may change about exceptions, and the end of one that nobody catches.

use std::ffi::c_int;

use crate::model::{Class, Object};
use crate::sys::{self, Link};

pub type Preprocessor = unsafe extern "C-unwind" fn(Option<Object>) -> Option<Object>;
pub type Matcher = unsafe extern "C-unwind" fn(Class, Option<Object>) -> c_int;
pub type UncaughtHandler = unsafe extern "C-unwind" fn(Option<Object>);

function_handles!(Preprocessor, Matcher, UncaughtHandler);

pub static PREPROCESSOR: Link<Preprocessor> = Link::none();
pub static MATCHER: Link<Matcher> = Link::none();
pub static UNCAUGHT_HANDLER: Link<UncaughtHandler> = Link::none();

pub extern "C-unwind" fn default_preprocessor(exception: Option<Object>) -> Option<Object> {
    exception
}

pub extern "C-unwind" fn default_matcher(catch_class: Class, exception: Option<Object>) -> c_int {
    exception.is_some_and(|object| object.class().inherits_from(catch_class)).into()
}

pub extern "C-unwind" fn default_uncaught_handler(_: Option<Object>) {}

pub fn preprocess(exception: Option<Object>) -> Option<Object> {
    // SAFETY: the hook has this type.
    PREPROCESSOR.get().map_or(exception, |hook| unsafe { hook(exception) })
}

pub fn matches(catch_class: Class, exception: Option<Object>) -> bool {
    // SAFETY: the hook has this type.
    unsafe { MATCHER.get().unwrap_or(default_matcher)(catch_class, exception) != 0 }
}

/// Nothing has been unwound yet, so the backtrace shows where the exception was thrown.
#[cold]
pub fn report_uncaught(exception: Option<Object>) {
    if let Some(handler) = UNCAUGHT_HANDLER.get() {
        // SAFETY: the hook has this type.
        unsafe { handler(exception) };
    }
    match exception {
        Some(object) => report!("uncaught exception of class {}: {object}", object.class()),
        None => report!("uncaught exception: nil"),
    }
    sys::print_backtrace();
}
