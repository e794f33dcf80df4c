//! The messengers: find the receiver's class, probe its cache, jump.
//!
//! Only r10 and r11 are free. The miss and forwarding entries are shared by both conventions, so a
//! messenger reaches them with the zero flag set for a direct call and clear for a struct return.
//! It leaves the class in r10, unless it needs that register for a typed selector's name.
//!
//! Ordering. x86 keeps loads in program order. The class's copy of the mask is stored after its
//! table and read before it, so it is never too large for the table; one that is too small starts
//! the probe at the wrong bucket, which at worst misses. A bucket's value is stored before its key
//! and read after it, and the method's own loads come later still, so it sees what `+initialize`
//! wrote. A key that differs is read a second time, and may have been set in between; the probe
//! then only goes on to the next empty bucket, and misses. Each step masks its offset afresh, so a
//! table that is replaced in the middle of a probe costs no more than a miss either.
//! `cache::imp_at_once` reads in the same order, and `tools/models` checks that.

use std::arch::naked_asm;

use crate::dispatch::{forward, lookup};
use crate::model::Imp;

/// The body of a messenger: `messenger!(how the class is found, convention, result for nil)`.
///
/// The class is the `Receiver`'s, or the one that an `objc_super` names (`Super`), or that class's
/// superclass (`Super2`).
macro_rules! messenger {
    ($class:ident, Direct) => { messenger!($class, Direct, "") };
    ($class:ident, Direct, $x87_zeros:literal) => {
        messenger!(@class $class, "rdi", "dil", "rsi", miss, "", concat!($x87_zeros, "\n xor eax, eax"))
    };
    ($class:ident, StructReturn) => {
        messenger!(@class $class, "rsi", "sil", "rdx", miss_stret, "test r11, r11", "mov rax, rdi")
    };

    (@class Receiver, $self:literal, $self_byte:literal, $cmd:literal, $miss:ident, $flag:literal, $nil:expr) => {
        messenger!(@probe $cmd, $miss, $flag, $nil,
            concat!(
                "test ", $self_byte, ", {tag_mask}\n jnz 6f\n",
                "test ", $self, ", ", $self, "\n jz 7f\n",
                ".if {packed}\n movabs r10, {class_mask}\n and r10, [", $self, "]\n",
                ".else\n mov r10, [", $self, "]\n .endif",
            ),
            concat!(
                ".if {typed}\n movzx r10d, ", $self_byte, "\n and r10d, {slot_mask}\n jz 5f\n",
                "shl r10d, 3\n add r10, [rip + {tag_classes}@GOTPCREL]\n mov r10, [r10]\n jmp 9f\n",
                "5: mov r10, [", $self, "]\n 9:\n .endif",
            ),
            concat!(
                "6: movzx r11d, ", $self_byte, "\n and r11d, {slot_mask}\n",
                "mov r10, [rip + {tag_classes}@GOTPCREL]\n",
                "cmp r11d, {extended_slot}\n jne 8f\n",
                "mov r11, ", $self, "\n shr r11d, {extended_shift}\n movzx r11d, r11b\n",
                "mov r10, [rip + {extended_classes}@GOTPCREL]\n",
                "8: mov r10, [r10 + 8 * r11]\n test r10, r10\n jnz 2b\n jmp {miss}",
            ),
            tag_mask = const $crate::flavor::TRAITS.tag_mask,
            packed = const $crate::flavor::TRAITS.packs_isa() as u8,
            extended_slot = const $crate::model::tagged::EXTENDED_SLOT,
            class_mask = const $crate::arch::ISA_CLASS_MASK,
            slot_mask = const $crate::flavor::TRAITS.tag_slot_mask,
            extended_shift = const $crate::model::tagged::EXTENDED_SHIFT,
            tag_classes = sym $crate::flavor::TAG_CLASSES,
            extended_classes = sym $crate::flavor::EXTENDED_TAG_CLASSES,
        )
    };
    (@class Super, $self:literal, $_byte:literal, $cmd:literal, $miss:ident, $flag:literal, $nil:expr) => {
        messenger!(@probe $cmd, $miss, $flag, $nil, messenger!(@unpack_super $self), "", "",)
    };
    (@class Super2, $self:literal, $_byte:literal, $cmd:literal, $miss:ident, $flag:literal, $nil:expr) => {
        messenger!(@probe $cmd, $miss, $flag, $nil,
            concat!(messenger!(@unpack_super $self), "\n mov r10, [r10 + {superclass}]"), "", "",
            superclass = const $crate::model::class::SUPERCLASS_OFFSET,
        )
    };
    (@unpack_super $self:literal) => {
        concat!("mov r10, [", $self, " + 8]\n mov ", $self, ", [", $self, "]\n test ", $self, ", ", $self, "\n jz 7f")
    };

    // Turns the offset in r11 into the address of a bucket, and compares its key.
    (@compare_bucket $cmd:literal) => {
        concat!(
            "and r11d, [r10 + {mask}]\n add r11, [r10 + {table}]\n",
            ".if {typed}\n mov r10, [", $cmd, "]\n cmp r10, [r11 + {key}]\n",
            ".else\n cmp ", $cmd, ", [r11 + {key}]\n .endif",
        )
    };

    (@probe $cmd:literal, $miss:ident, $flag:literal, $nil:expr, $find_class:expr, $find_class_again:expr, $out_of_line:expr, $($operands:tt)*) => {
        std::arch::naked_asm!(
            // A hit then runs within one cache line.
            ".p2align 6",
            ".cfi_startproc",
            "endbr64",
            $find_class,
            "2:",
            ".if {typed}",
            // With no branch before it the jump is a cycle quicker, which pays for reading the name.
            concat!("mov r11, [", $cmd, "]"),
            messenger!(@compare_bucket $cmd),
            "mov r11, [r11 + {value}]",
            "cmovne r11, [rip + 12f]",
            $flag,
            "jmp r11",
            ".pushsection .data.rel.ro.objc_rt_probes, \"aw\"",
            ".balign 8",
            "12: .quad 13f",
            ".popsection",
            "13: endbr64",
            $find_class_again,
            concat!("mov r11, [", $cmd, "]\n add r11d, {step}"),
            ".else",
            concat!("mov r11, ", $cmd),
            ".endif",
            "3:",
            messenger!(@compare_bucket $cmd),
            "jne 4f",
            $flag,
            "jmp [r11 + {value}]",

            "4: cmp qword ptr [r11 + {key}], 0",
            "je {miss}",
            $find_class_again,
            "sub r11, [r10 + {table}]",
            "add r11d, {step}",
            "jmp 3b",

            $out_of_line,

            "7:",
            $nil,
            "jmp {zero_result}",
            ".cfi_endproc",
            typed = const $crate::flavor::TRAITS.typed_selectors as u8,
            step = const $crate::dispatch::cache::STEP,
            mask = const $crate::model::class::CACHE_MASK_OFFSET,
            table = const $crate::model::class::CACHE_OFFSET,
            key = const $crate::dispatch::cache::KEY_OFFSET,
            value = const $crate::dispatch::cache::VALUE_OFFSET,
            miss = sym $crate::arch::$miss,
            zero_result = sym $crate::arch::zero_result,
            $($operands)*
        )
    };
}

/// The body of `method_invoke`: a call with a `Method` in place of the selector.
macro_rules! invoke_method {
    (Direct) => { invoke_method!(@with "rsi") };
    (StructReturn) => { invoke_method!(@with "rdx") };
    (@with $method:literal) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "endbr64",
            concat!("mov r11, [", $method, " + {imp}]"),
            concat!("mov ", $method, ", [", $method, " + {selector}]"),
            "jmp r11",
            ".cfi_endproc",
            imp = const std::mem::offset_of!($crate::flavor::MethodEntry, imp),
            selector = const std::mem::offset_of!($crate::flavor::MethodEntry, selector),
        )
    };
}

/// The body of a function that passes its call to the forward handler.
macro_rules! jump_to_forward_handler {
    ($convention:ident) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "endbr64",
            "jmp [rip + {handlers} + 8 * {convention}]",
            ".cfi_endproc",
            handlers = sym $crate::dispatch::forward::HANDLERS,
            convention = const $crate::arch::Convention::$convention as usize,
        )
    };
}

/// What a lookup returns for nil, for callers that look up and then call. The caller pops each
/// `long double` of its result from the x87 stack, so exactly that many must be pushed.
#[allow(dead_code, reason = "not every ABI has such callers")]
#[inline]
pub fn nil_method(long_doubles: usize) -> Imp {
    #[unsafe(naked)]
    unsafe extern "C-unwind" fn zero<const LONG_DOUBLES: usize>() {
        naked_asm!(
            ".cfi_startproc",
            "endbr64",
            ".rept {long_doubles}\n fldz\n .endr",
            // The first argument is nil or, for a struct return, the address that is to be returned.
            "mov rax, rdi",
            "jmp {zero_result}",
            ".cfi_endproc",
            long_doubles = const LONG_DOUBLES,
            zero_result = sym zero_result,
        )
    }
    Imp::new(match long_doubles {
        0 => zero::<0>,
        1 => zero::<1>,
        _ => zero::<2>,
    })
}

/// Finishes a send to nil by clearing the result registers other than rax.
#[unsafe(naked)]
pub unsafe extern "C" fn zero_result() {
    naked_asm!(
        ".cfi_startproc",
        "xor edx, edx",
        "xorps xmm0, xmm0",
        "xorps xmm1, xmm1",
        "cmp dword ptr [rip + {probe}], 0",
        "js 2f",
        // Unlike `xorps`, this clears the whole of a wide vector result.
        "vxorps xmm0, xmm0, xmm0",
        "2: ret",
        ".cfi_endproc",
        probe = sym super::VECTOR_PROBE,
    )
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn miss() {
    intercept!(Direct, lookup::after_miss)
}

#[unsafe(naked)]
pub unsafe extern "C-unwind" fn miss_stret() {
    intercept!(StructReturn, lookup::after_miss)
}

/// The value of a bucket that is empty or out of date.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn miss_entry() {
    naked_asm!(
        ".cfi_startproc",
        "endbr64",
        "je {direct}",
        "jmp {stret}",
        ".cfi_endproc",
        direct = sym miss,
        stret = sym miss_stret,
    )
}

/// The value of a bucket whose selector has no method.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn forward_entry() {
    naked_asm!(
        ".cfi_startproc",
        "endbr64",
        "jne 2f",
        "jmp [rip + {handlers}]",
        "2: jmp [rip + {handlers} + 8]",
        ".cfi_endproc",
        handlers = sym forward::HANDLERS,
    )
}

/// Declares `fn $name(Convention) -> Imp`, which picks the form of a naked function whose body is
/// `$body!($before, convention, $after)`.
macro_rules! per_convention {
    ($(#[$doc:meta])* $visibility:vis fn $name:ident = $body:ident!($($before:ident,)? _ $(, $after:path)?)) => {
        $(#[$doc])*
        $visibility fn $name(convention: $crate::arch::Convention) -> $crate::model::Imp {
            #[unsafe(naked)]
            unsafe extern "C-unwind" fn direct() {
                $body!($($before,)? Direct $(, $after)?)
            }
            #[unsafe(naked)]
            unsafe extern "C-unwind" fn struct_return() {
                $body!($($before,)? StructReturn $(, $after)?)
            }
            $crate::model::Imp::new(match convention {
                $crate::arch::Convention::Direct => direct,
                $crate::arch::Convention::StructReturn => struct_return,
            })
        }
    };
}
