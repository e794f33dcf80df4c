//! Trampolines that make a block a method: `(self, _cmd, …)` becomes `(block, self, …)`.

use std::arch::naked_asm;

use crate::arch::{TRAMPOLINE_SIZE, TRAMPOLINE_SPAN};
use crate::memory::block::INVOKE_OFFSET;

/// Copied, never called here. Points r10 at its `{block, entry}` pair and jumps to the entry.
#[unsafe(naked)]
pub unsafe extern "C" fn trampoline_template() {
    naked_asm!(
        "2: endbr64",
        "lea r10, [rip + 2b + {span}]",
        "jmp [r10 + 8]",
        ".org 2b + {size}, 0xcc",
        span = const TRAMPOLINE_SPAN,
        size = const TRAMPOLINE_SIZE,
    )
}

macro_rules! call_block {
    (Direct) => { call_block!(@with "rdi", "rsi") };
    (StructReturn) => { call_block!(@with "rsi", "rdx") };
    (@with $self:literal, $cmd:literal) => {
        naked_asm!(
            ".cfi_startproc",
            "endbr64",
            concat!("mov ", $cmd, ", ", $self),
            concat!("mov ", $self, ", [r10]"),
            concat!("jmp [", $self, " + {invoke}]"),
            ".cfi_endproc",
            invoke = const INVOKE_OFFSET,
        )
    };
}

per_convention!(pub fn block_entry = call_block!(_));
