//! Everything that depends on the processor. Each architecture offers the same names.
//!
//! Messengers are macros that expand to the body of a naked function, so that each ABI exports the
//! ones that it needs under its own names.

#[cfg(target_arch = "aarch64")]
#[macro_use]
mod aarch64;
#[cfg(target_arch = "x86_64")]
#[macro_use]
mod x86_64;

#[cfg(target_arch = "aarch64")]
pub use aarch64::*;
#[cfg(target_arch = "x86_64")]
pub use x86_64::*;

use crate::model::Imp;

/// Where a method leaves its result, which decides the registers that carry `self` and `_cmd`.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(usize)]
pub enum Convention {
    /// `self` is the first argument.
    Direct,
    /// The first argument points at room for the result. Only x86_64 has this form.
    StructReturn,
}

/// How an interrupted call goes on: what a handler of `intercept!` returns.
#[repr(C)]
pub struct Resume {
    pub at: Imp,
    /// Goes into the static chain register, where a libffi closure expects to find itself.
    pub closure: *const (),
}

impl From<Imp> for Resume {
    fn from(at: Imp) -> Self {
        Self { at, closure: std::ptr::null() }
    }
}

/// Each block trampoline reads its data this far past its own address: a whole number of pages
/// for every page size in use.
pub const TRAMPOLINE_SPAN: usize = 64 * 1024;

pub const TRAMPOLINE_SIZE: usize = 16;

/// One trampoline's machine code.
pub fn trampoline_code() -> &'static [u8] {
    // SAFETY: the template is exactly this long, and Linux maps code readable.
    unsafe { std::slice::from_raw_parts(trampoline_template as *const u8, TRAMPOLINE_SIZE) }
}

/// Declares `fn $name() -> &'static $type`, which finds this thread's copy of a `$type` that starts
/// as zero bytes. The initial-exec model saves the call that `thread_local!` makes in a library.
macro_rules! zeroed_thread_local {
    ($name:ident: $type:ty) => {
        std::arch::global_asm!(
            ".pushsection .tbss,\"awT\",%nobits",
            ".balign 16",
            concat!(".globl objc_rt_", stringify!($name)),
            concat!(".hidden objc_rt_", stringify!($name)),
            concat!(".type objc_rt_", stringify!($name), ",%tls_object"),
            concat!("objc_rt_", stringify!($name), ": .zero {size}"),
            ".popsection",
            size = const size_of::<$type>(),
        );

        #[inline(always)]
        fn $name() -> &'static $type {
            let offset = thread_local_offset!(concat!("objc_rt_", stringify!($name)));
            let address = $crate::arch::thread_pointer().get().wrapping_add(offset);
            // SAFETY: this is the thread's own copy; the type is not `Sync`, so the reference stays here.
            unsafe { &*std::ptr::with_exposed_provenance(address) }
        }
    };
}
