//! The process's C++ runtime, if it has one. The library never links to it: an image that can see
//! one passes its entry points in, so a program without C++ needs no libstdc++.

use std::ffi::c_void;

use super::unwind::{Exception, Header, Personality};
use crate::sys::{Handle, Link, Permanent, elf};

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
    /// For an ABI whose images carry no such references: asks the dynamic linker what `handle` sees.
    #[allow(dead_code, reason = "not every ABI needs to")]
    pub fn look_up(handle: *mut c_void) -> Option<&'static Self> {
        let names = [
            c"__gxx_personality_v0",
            c"__cxa_allocate_exception",
            c"__cxa_throw",
            c"__cxa_rethrow",
            c"__cxa_begin_catch",
            c"__cxa_end_catch",
            c"__cxa_current_exception_type",
            c"_ZSt13set_terminatePFvvE",
            c"_ZTVN10__cxxabiv117__class_type_infoE",
            c"_ZSt9terminatev",
        ];
        let find = |name| elf::symbol(handle, name).expose_provenance();
        (find(names[0]) != 0).then(|| &*Box::leak(Box::new(Self(names.map(find)))))
    }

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

/// A field of the header that the Itanium ABI puts before the unwinder's, `words` back.
fn header_field<T>(exception: Exception, words: usize) -> *mut T {
    exception.as_ptr().as_ptr().wrapping_byte_sub(words * size_of::<usize>()).cast()
}

/// The `type_info` of what was thrown.
///
/// # Safety
///
/// The exception must be a C++ runtime's.
pub unsafe fn type_of(exception: Exception) -> *const c_void {
    // SAFETY: the caller's contract. Where libstdc++ rethrows an `exception_ptr`, the field leads to
    // the original's payload, which follows its headers.
    unsafe {
        let field = header_field::<*const c_void>(exception, 10).read();
        if exception.class != u64::from_be_bytes(*b"GNUCC++\x01") {
            return field;
        }
        Exception::from_raw(field.byte_sub(size_of::<Header>()).cast_mut().cast())
            .map_or(field, |it| type_of(it))
    }
}

/// Whether `__cxa_rethrow` has thrown a caught exception again.
///
/// # Safety
///
/// The exception must be a C++ runtime's.
#[allow(dead_code, reason = "only one ABI rethrows behind the C++ runtime's back")]
pub unsafe fn is_rethrown(exception: Exception) -> bool {
    // SAFETY: the caller's contract. The field counts handlers, and a rethrow negates it.
    unsafe { header_field::<i32>(exception, 5).read() < 0 }
}

/// What `__cxa_begin_catch` has returned for a caught exception.
///
/// # Safety
///
/// The exception must be a C++ runtime's.
#[allow(dead_code, reason = "only one ABI rethrows behind the C++ runtime's back")]
pub unsafe fn given_to_handler(exception: Exception) -> usize {
    // SAFETY: the caller's contract.
    unsafe { header_field::<usize>(exception, 1).read() }
}
