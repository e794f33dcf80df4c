//! x86_64, System V calling convention.

#[macro_use]
mod intercept;
#[macro_use]
mod messenger;
mod trampoline;

use std::arch::asm;
use std::num::NonZeroUsize;

pub use intercept::{VECTOR_PROBE, detect_features};
pub use messenger::*;
pub use trampoline::*;

use super::Convention;

/// The bits of a packed isa that hold the class.
pub const ISA_CLASS_MASK: usize = 0x0000_7fff_ffff_fff8;

/// The DWARF numbers of the registers in which a landing pad gets its exception and its selector.
pub const LANDING_PAD_REGISTERS: [i32; 2] = [0, 1];

/// Whether an aggregate that mixes `float` and `double` still travels in vector registers.
pub const MIXED_FLOATS_USE_VECTOR_REGISTERS: bool = true;

/// The most bytes between the return address of a call and that of a following
/// `objc_retainAutoreleasedReturnValue`: a move, and a call through the GOT.
pub const HAND_OFF_DISTANCE: usize = 3 + 6;

/// How a struct or union is returned. One that overlays a `long double` with anything else is
/// returned in memory whatever its size.
pub fn aggregate_convention(size: usize, overlays_long_double: bool) -> Convention {
    if size > 16 || overlays_long_double { Convention::StructReturn } else { Convention::Direct }
}

/// Differs between any two live threads.
#[inline(always)]
pub fn thread_pointer() -> NonZeroUsize {
    let pointer: usize;
    // SAFETY: the first word of a thread's control block is its own, non-zero address.
    unsafe {
        asm!("mov {}, fs:0", out(reg) pointer, options(pure, nomem, nostack, preserves_flags));
        NonZeroUsize::new_unchecked(pointer)
    }
}

macro_rules! thread_local_offset {
    ($symbol:expr) => {{
        let offset: usize;
        // SAFETY: reads a GOT entry that never changes after relocation.
        unsafe {
            std::arch::asm!(
                concat!("mov {}, qword ptr [rip + ", $symbol, "@gottpoff]"),
                out(reg) offset,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        offset
    }};
}

/// The body of a naked function that calls `$target` with its own `$count` arguments and then its
/// return address.
macro_rules! pass_return_address {
    (1, $target:path) => { pass_return_address!(@in "rsi", $target) };
    (2, $target:path) => { pass_return_address!(@in "rdx", $target) };
    (4, $target:path) => { pass_return_address!(@in "r8", $target) };
    (5, $target:path) => { pass_return_address!(@in "r9", $target) };
    (@in $register:literal, $target:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "endbr64",
            concat!("mov ", $register, ", [rsp]"),
            "jmp {target}",
            ".cfi_endproc",
            target = sym $target,
        )
    };
}

/// Keeps items that exist only where struct returns have messengers of their own.
macro_rules! with_struct_return_forms {
    ($($item:item)*) => { $($item)* };
}
