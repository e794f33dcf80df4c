//! Throwing an object with no help from a C++ runtime.

use std::cell::Cell;
use std::ptr::NonNull;

use super::hooks;
use super::personality::Landing;
use super::unwind::{self, Exception, Header, Reason};
use crate::dispatch::query;
use crate::flavor::TRAITS;
use crate::memory;
use crate::model::{Class, ClassFlags, Known, Object};

/// Vendor and language, as the unwinder's convention has it.
const CLASS: u64 = u64::from_be_bytes(*b"ORT\0OBJC");

/// An object in flight. Where the ABI says so it is kept alive, since unwinding may drain its pool.
#[repr(C)]
pub struct InFlight {
    pub object: Option<Object>,
    is_retained: bool,
}

impl InFlight {
    pub fn new(object: Option<Object>) -> Self {
        // Any object can be thrown, even one whose root class does not count references.
        let counts = |class: Class| {
            class.has(ClassFlags::PLAIN_COUNTING)
                || query::responds_without_resolver(class, Known::Retain.into())
        };
        let is_retained = TRAITS.retains_exceptions && object.is_some_and(|object| counts(object.class()));
        Self { object: if is_retained { memory::retain(object) } else { object }, is_retained }
    }
}

impl Drop for InFlight {
    fn drop(&mut self) {
        memory::release(self.object.filter(|_| self.is_retained));
    }
}

#[repr(C)]
struct Native {
    header: Header,
    thrown: InFlight,
    handler: Cell<Option<Landing>>,
}

unsafe extern "C-unwind" fn delete(_: Reason, exception: Exception) {
    // SAFETY: this is the cleanup of exceptions that `wrap` boxed.
    drop(unsafe { Box::from_raw(exception.as_ptr().cast::<Native>().as_ptr()) });
}

/// Out of line, so that the frame that the unwinder must step through twice stays trivial.
#[inline(never)]
fn wrap(object: Option<Object>) -> Exception {
    let header = Header { class: CLASS, cleanup: Some(delete), private: [0; 2] };
    let native =
        Box::leak(Box::new(Native { header, thrown: InFlight::new(object), handler: Cell::new(None) }));
    // SAFETY: it starts with a header, and lives until `delete`.
    unsafe { Exception::from_ptr(NonNull::from_mut(native).cast()) }
}

#[inline(always)]
pub fn throw(object: Option<Object>) -> ! {
    let exception = wrap(object);
    unwind::_Unwind_RaiseException(exception);
    uncaught(exception)
}

fn unwrap<'a>(exception: Exception) -> Option<&'a Native> {
    // SAFETY: only a `Native` has this class.
    (exception.class == CLASS).then(|| unsafe { exception.as_ptr().cast().as_ref() })
}

/// What was thrown, if [`throw`] threw it.
pub fn thrown(exception: Exception) -> Option<Option<Object>> {
    unwrap(exception).map(|native| native.thrown.object)
}

/// Where the search leaves the handler that it has found, if [`throw`] threw the exception.
pub(super) fn handler<'a>(exception: Exception) -> Option<&'a Cell<Option<Landing>>> {
    unwrap(exception).map(|native| &native.handler)
}

#[cold]
pub fn uncaught(exception: Exception) -> ! {
    let Some(object) = thrown(exception) else { fatal!("uncaught exception of another language") };
    hooks::report_uncaught(object);
    std::process::abort()
}
