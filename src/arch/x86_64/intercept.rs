//! Interrupting a call of unknown type: save every argument register, ask Rust where to go,
//! restore them and jump there.

use std::arch::x86_64::__cpuid_count;
use std::sync::atomic::{AtomicI32, Ordering};

/// The `xgetbv` operand that tells how wide the vector arguments can be: 1 reads which register
/// halves are in use, 0 which exist. Negative without AVX.
///
/// Saving no more than is in use is quicker than `xsave`, and does not leave the upper halves
/// dirty, which would slow the caller's SSE code.
pub static VECTOR_PROBE: AtomicI32 = AtomicI32::new(-1);

pub fn detect_features() {
    if is_x86_feature_detected!("avx") {
        let reports_use = __cpuid_count(0xd, 1).eax >> 2 & 1;
        VECTOR_PROBE.store(reports_use as i32, Ordering::Relaxed);
    }
}

/// The body of a naked function that runs
/// `$handler(receiver: &mut Option<Object>, selector, class, convention) -> Resume`, with the class
/// taken from r10, and resumes the call. The handler may replace the receiver, and may throw.
macro_rules! intercept {
    (Direct, $handler:path) => { intercept!(@at 8, Direct, $handler) };
    (StructReturn, $handler:path) => { intercept!(@at 16, StructReturn, $handler) };
    (@at $receiver:literal, $convention:ident, $handler:path) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "endbr64",
            "push rbp",
            ".cfi_def_cfa_offset 16",
            ".cfi_offset rbp, -16",
            "mov rbp, rsp",
            ".cfi_def_cfa_register rbp",
            // rax counts the vector arguments of a variadic call.
            ".irp register, rdi, rsi, rdx, rcx, r8, r9, rax",
            "push \\register",
            ".endr",
            "sub rsp, 8 + 8 * 64",
            "and rsp, -64",

            "xor eax, eax",
            "mov ecx, [rip + {probe}]",
            "test ecx, ecx",
            "js 2f",
            "xgetbv",
            "2: mov [rbp - 64], eax",
            "test al, {zmm_halves}",
            "jnz 4f",
            "test al, {ymm_halves}",
            "jnz 3f",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "movaps [rsp + 16 * \\n], xmm\\n",
            ".endr",
            "jmp 6f",
            "3:",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "vmovaps [rsp + 32 * \\n], ymm\\n",
            ".endr",
            "jmp 5f",
            "4:",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "vmovaps [rsp + 64 * \\n], zmm\\n",
            ".endr",
            "5: vzeroupper",

            "6: lea rdi, [rbp - {receiver}]",
            "mov rsi, [rdi - 8]",
            "mov rdx, r10",
            "mov ecx, {convention}",
            "call {handler}",
            "mov r11, rax",
            "mov r10, rdx",

            "test byte ptr [rbp - 64], {zmm_halves}",
            "jnz 4f",
            "test byte ptr [rbp - 64], {ymm_halves}",
            "jnz 3f",
            // Halves that were not in use were zero, and a wide argument may rely on that.
            "cmp dword ptr [rip + {probe}], 0",
            "js 2f",
            "vzeroupper",
            "2:",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "movaps xmm\\n, [rsp + 16 * \\n]",
            ".endr",
            "jmp 5f",
            "3:",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "vmovaps ymm\\n, [rsp + 32 * \\n]",
            ".endr",
            "jmp 5f",
            "4:",
            ".irp n, 0, 1, 2, 3, 4, 5, 6, 7",
            "vmovaps zmm\\n, [rsp + 64 * \\n]",
            ".endr",

            "5: lea rsp, [rbp - 7 * 8]",
            ".irp register, rax, r9, r8, rcx, rdx, rsi, rdi, rbp",
            "pop \\register",
            ".endr",
            ".cfi_def_cfa rsp, 8",
            ".cfi_restore rbp",
            "jmp r11",
            ".cfi_endproc",
            probe = sym $crate::arch::VECTOR_PROBE,
            ymm_halves = const 1 << 2,
            zmm_halves = const 1 << 6,
            receiver = const $receiver,
            convention = const $crate::arch::Convention::$convention as usize,
            handler = sym $handler,
        )
    };
}
