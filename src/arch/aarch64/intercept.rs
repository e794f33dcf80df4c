//! Interrupting a call of unknown type: save every argument register, ask Rust where to go,
//! restore them and jump there.

/// The body of a naked function that runs
/// `$handler(receiver: &mut Option<Object>, selector, class, convention) -> Resume`, with the class
/// taken from x15, and resumes the call. The handler may replace the receiver, and may throw.
macro_rules! intercept {
    (Direct, $handler:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "hint 34",
            "stp x29, x30, [sp, -224]!",
            ".cfi_def_cfa_offset 224",
            ".cfi_offset x29, -224",
            ".cfi_offset x30, -216",
            "mov x29, sp",
            "stp x0, x1, [sp, 16]",
            "stp x2, x3, [sp, 32]",
            "stp x4, x5, [sp, 48]",
            "stp x6, x7, [sp, 64]",
            // x8 points at the room for a large result.
            "str x8, [sp, 80]",
            "stp q0, q1, [sp, 96]",
            "stp q2, q3, [sp, 128]",
            "stp q4, q5, [sp, 160]",
            "stp q6, q7, [sp, 192]",

            "add x0, sp, 16",
            "mov x2, x15",
            "mov x3, {convention}",
            "bl {handler}",
            "mov x17, x0",
            "mov x18, x1",

            "ldp x0, x1, [sp, 16]",
            "ldp x2, x3, [sp, 32]",
            "ldp x4, x5, [sp, 48]",
            "ldp x6, x7, [sp, 64]",
            "ldr x8, [sp, 80]",
            "ldp q0, q1, [sp, 96]",
            "ldp q2, q3, [sp, 128]",
            "ldp q4, q5, [sp, 160]",
            "ldp q6, q7, [sp, 192]",
            "ldp x29, x30, [sp], 224",
            ".cfi_def_cfa_offset 0",
            ".cfi_restore x29",
            ".cfi_restore x30",
            "br x17",
            ".cfi_endproc",
            convention = const $crate::arch::Convention::Direct as usize,
            handler = sym $handler,
        )
    };
}
