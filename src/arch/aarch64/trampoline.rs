//! Trampolines that make a block a method: `(self, _cmd, …)` becomes `(block, self, …)`.

use std::arch::naked_asm;

use crate::arch::TRAMPOLINE_SPAN;
use crate::memory::block::INVOKE_OFFSET;

/// Copied, never called here. Loads its `{block, entry}` pair and jumps to the entry.
#[unsafe(naked)]
pub unsafe extern "C" fn trampoline_template() {
    naked_asm!(
        "2: hint 34",
        "adr x16, 2b + {span}",
        "ldp x16, x17, [x16]",
        "br x17",
        span = const TRAMPOLINE_SPAN,
    )
}

macro_rules! call_block {
    (Direct) => {
        naked_asm!(
            ".cfi_startproc",
            "hint 34",
            "mov x1, x0",
            "mov x0, x16",
            "ldr x17, [x0, {invoke}]",
            "br x17",
            ".cfi_endproc",
            invoke = const INVOKE_OFFSET,
        )
    };
}

per_convention!(pub fn block_entry = call_block!(_));
