//! arm64, standard procedure call convention.
//!
//! `hint 34` is `bti c`, spelled so that it assembles for every processor.

#[macro_use]
mod intercept;
#[macro_use]
mod messenger;
mod trampoline;

use std::arch::asm;
use std::num::NonZeroUsize;

pub use messenger::*;
pub use trampoline::*;

use super::Convention;

/// The bits of a packed isa that hold the class. Linux uses 48-bit addresses here.
pub const ISA_CLASS_MASK: usize = 0x0000_ffff_ffff_fff8;

/// The DWARF numbers of the registers in which a landing pad gets its exception and its selector.
pub const LANDING_PAD_REGISTERS: [i32; 2] = [0, 1];

/// Whether an aggregate that mixes `float` and `double` still travels in vector registers.
pub const MIXED_FLOATS_USE_VECTOR_REGISTERS: bool = false;

/// The most bytes between the return address of a call and that of a following
/// `objc_retainAutoreleasedReturnValue`: clang's marker, and a call through the GOT.
pub const HAND_OFF_DISTANCE: usize = 4 + 12;

/// Every arm64 processor has the registers that the stubs use.
pub fn detect_features() {}

/// How a struct or union is returned: a large one has a register of its own.
pub fn aggregate_convention(_size: usize, _overlays_long_double: bool) -> Convention {
    Convention::Direct
}

/// Differs between any two live threads.
#[inline(always)]
pub fn thread_pointer() -> NonZeroUsize {
    let pointer: usize;
    // SAFETY: the register holds the non-zero address of the thread's control block.
    unsafe {
        asm!("mrs {}, tpidr_el0", out(reg) pointer, options(pure, nomem, nostack, preserves_flags));
        NonZeroUsize::new_unchecked(pointer)
    }
}

macro_rules! thread_local_offset {
    ($symbol:expr) => {{
        let offset: usize;
        // SAFETY: reads a GOT entry that never changes after relocation.
        unsafe {
            std::arch::asm!(
                concat!("adrp {0}, :gottprel:", $symbol),
                concat!("ldr {0}, [{0}, :gottprel_lo12:", $symbol, "]"),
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
    ($count:literal, $target:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "hint 34",
            concat!("mov x", $count, ", x30"),
            "b {target}",
            ".cfi_endproc",
            target = sym $target,
        )
    };
}

/// Drops items that exist only where struct returns have messengers of their own.
macro_rules! with_struct_return_forms {
    ($($item:item)*) => {};
}
