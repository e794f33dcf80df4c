//! Rethrowing in Objective-C++, where clang starts a handler through the C++ runtime but then rethrows
//! behind its back, in two ways. Each is recognised here and turned into `__cxa_rethrow`.

use std::ffi::c_void;

use crate::exception::bridge;
use crate::exception::cxx::{self, Runtime};
use crate::exception::unwind::Exception;
use crate::model::Object;
use crate::sys::{Handle, Link, Permanent, elf};

/// How to ask the C++ runtime what this thread is handling.
struct Handlers {
    /// `__cxa_get_globals`, whose result starts with the header of the innermost one's exception.
    globals: unsafe extern "C" fn() -> *const *mut c_void,
    /// How far into that header the unwinder's is.
    header_size: usize,
}

impl Permanent for Handlers {}

static HANDLERS: Link<&'static Handlers> = Link::none();

/// `library` is a handle by which `dlsym` finds the C++ runtime.
pub fn connect(library: *mut c_void) {
    // libc++abi's header has a reference count and padding where libstdc++'s starts.
    let words = if elf::symbol(library, c"__cxa_current_primary_exception").is_null() { 10 } else { 12 };
    // SAFETY: the function of this name has this type.
    let globals =
        unsafe { std::mem::transmute::<*mut c_void, Option<_>>(elf::symbol(library, c"__cxa_get_globals")) };
    HANDLERS.set(
        globals.map(|globals| {
            &*Box::leak(Box::new(Handlers { globals, header_size: words * size_of::<usize>() }))
        }),
    );
}

/// The exception of this thread's innermost C++ handler, whatever language threw it.
#[inline]
fn innermost() -> Option<(&'static Runtime, Exception)> {
    let handlers = HANDLERS.get()?;
    // SAFETY: the C++ runtime keeps the exception until its handler ends.
    unsafe {
        let header = (handlers.globals)().read();
        let exception = (!header.is_null()).then(|| header.byte_add(handlers.header_size))?;
        cxx::RUNTIME.get().zip(Exception::from_raw(exception.cast()))
    }
}

/// `@throw;` in `@catch (...)` throws whatever `__cxa_begin_catch` returned, as if that were an object.
#[inline]
pub fn if_not_an_object(thrown: Option<Object>) {
    let Some((runtime, exception)) = innermost() else { return };
    // SAFETY: the exception is the C++ runtime's.
    let given = cxx::runtime_of(exception).map_or(0, |_| unsafe { cxx::given_to_handler(exception) });
    if thrown.map_or(0, Object::address) == given && bridge::thrown(exception) != Some(thrown) {
        // SAFETY: a handler is running.
        unsafe { (runtime.rethrow)() }
    }
}

/// `@finally` ends by calling the unwinder itself, and goes astray if nothing catches. The personality is
/// the first to see that, and starts again from inside the unwinder.
#[inline]
pub fn if_still_caught(in_flight: Exception) {
    let Some((runtime, exception)) = innermost().filter(|&(_, caught)| caught == in_flight) else { return };
    // SAFETY: the exception is the C++ runtime's, and its handler is running. That runtime forgets
    // another language's exception as soon as it rethrows one.
    unsafe {
        if cxx::runtime_of(exception).is_none() || !cxx::is_rethrown(exception) {
            (runtime.rethrow)()
        }
    }
}
