//! The process's C++ runtime, if it has one. The library never links to it: an image that can see
//! one passes its entry points in, so a program without C++ needs no libstdc++.

use std::ffi::c_void;

use super::unwind::{Exception, Personality};
use crate::sys::{Link, Permanent};

pub type TerminateHandler = unsafe extern "C-unwind" fn();

/// The entry points of the Itanium C++ ABI that mixing exceptions takes.
#[repr(C)]
pub struct Runtime {
    pub personality: Personality,
    pub allocate_exception: unsafe extern "C" fn(usize) -> *mut c_void,
    pub throw: unsafe extern "C-unwind" fn(
        *mut c_void,
        *const c_void,
        unsafe extern "C-unwind" fn(*mut c_void),
    ) -> !,
    pub rethrow: unsafe extern "C-unwind" fn() -> !,
    pub begin_catch: unsafe extern "C" fn(Exception) -> *mut c_void,
    pub end_catch: unsafe extern "C-unwind" fn(),
    pub current_exception_type: unsafe extern "C" fn() -> *const c_void,
    pub set_terminate: unsafe extern "C" fn(TerminateHandler) -> Option<TerminateHandler>,
    /// The vtable of `__cxxabiv1::__class_type_info`.
    pub class_type_info_vtable: *const (),
    pub terminate: unsafe extern "C-unwind" fn() -> !,
}

impl Permanent for Runtime {}

/// A [`Runtime`] as an image refers to it: each word is null if the image cannot see the symbol.
#[repr(transparent)]
pub struct WeakRuntime([usize; size_of::<Runtime>() / size_of::<usize>()]);

impl WeakRuntime {
    pub fn resolved(&'static self) -> Option<&'static Runtime> {
        // SAFETY: with no null among them, the words are a `Runtime`.
        (!self.0.contains(&0)).then(|| unsafe { &*std::ptr::from_ref(self).cast() })
    }
}

pub static RUNTIME: Link<&'static Runtime> = Link::none();

/// The C++ runtime, if it threw `exception`.
#[inline]
pub fn runtime_of(exception: Exception) -> Option<&'static Runtime> {
    // The last byte is 1 for a rethrown `std::exception_ptr`.
    let is_cxx = exception.class.to_be_bytes()[4..7] == *b"C++";
    RUNTIME.get().filter(|_| is_cxx)
}
