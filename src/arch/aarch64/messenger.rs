//! The messengers: find the receiver's class, probe its cache, jump.
//!
//! A messenger leaves the class in x15 for the miss entry, since a linker's veneer may overwrite x16.
//! It jumps through x17, which a `bti c` landing pad accepts.
//!
//! Ordering. arm64 may reorder loads, but not a load with the one that produced its address. The
//! mask and the buckets are read through the table pointer, which is stored with release ordering
//! after the table is filled, so they are never older than it. A bucket has only ever one key, and
//! its value is the miss entry or right for that key, so a stale key or value at worst misses.
//!
//! The value is loaded with acquire ordering, as `Cache::get` loads it. A branch does not order the
//! loads that follow it, so after a plain load the method could read a global as it was before
//! another thread's `+initialize`, or a block trampoline its data as it was before it was set.

use crate::dispatch::lookup;
use crate::model::Imp;

/// The body of a messenger: `messenger!(how the class is found, convention)`.
///
/// The class is the `Receiver`'s, or the one that an `objc_super` names (`Super`), or that class's
/// superclass (`Super2`).
macro_rules! messenger {
    (Receiver, Direct) => {
        messenger!(@probe
            ".if {tag_mask} == 1
             tbnz x0, 0, 6f
             .elseif {tag_mask}
             tst x0, {tag_mask}
             b.ne 6f
             .endif
             cbz x0, 7f
             ldr x15, [x0]
             .if {packed}
             and x15, x15, {class_mask}
             .endif",
            ".if {tag_mask}
             6: and x11, x0, {slot_mask}
             adrp x10, :got:{tag_classes}
             ldr x10, [x10, :got_lo12:{tag_classes}]
             cmp x11, {extended_slot}
             b.ne 8f
             ubfx x11, x0, {extended_shift}, 8
             adrp x10, :got:{extended_classes}
             ldr x10, [x10, :got_lo12:{extended_classes}]
             8: ldr x15, [x10, x11, lsl 3]
             cbnz x15, 2b
             b {miss}
             .endif",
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
    (Receiver, StructReturn) => { messenger!(Receiver, Direct) };
    (Receiver, Direct, $x87_zeros:literal) => { messenger!(Receiver, Direct) };
    (Super, Direct) => { messenger!(@probe "ldp x0, x15, [x0]\n cbz x0, 7f", "",) };
    (Super2, Direct) => {
        messenger!(@probe "ldp x0, x15, [x0]\n cbz x0, 7f\n ldr x15, [x15, {superclass}]", "",
            superclass = const $crate::model::class::SUPERCLASS_OFFSET,
        )
    };

    (@probe $find_class:expr, $out_of_line:expr, $($operands:tt)*) => {
        std::arch::naked_asm!(
            // A hit then runs within one cache line.
            ".p2align 6",
            ".cfi_startproc",
            "hint 34",
            $find_class,
            "2: ldr x10, [x15, {table}]",
            "ldr x11, [x10, {mask}]",
            ".if {typed}",
            "ldr x13, [x1]",
            "and x14, x13, x11",
            ".else",
            "and x14, x1, x11",
            ".endif",
            "3: add x12, x10, x14",
            "ldr x9, [x12, {key}]",
            ".if {typed}",
            "cmp x9, x13",
            ".else",
            "cmp x9, x1",
            ".endif",
            "b.ne 4f",
            "add x12, x12, {value}",
            "ldar x17, [x12]",
            "br x17",

            "4: cbz x9, 5f",
            "mov w12, {step} & 0xffff",
            "movk w12, {step} >> 16, lsl 16",
            "add x14, x14, x12",
            "and x14, x14, x11",
            "b 3b",
            "5: b {miss}",

            $out_of_line,

            "7: b {zero_result}",
            ".cfi_endproc",
            typed = const $crate::flavor::TRAITS.typed_selectors as u8,
            step = const $crate::dispatch::cache::STEP,
            table = const $crate::model::class::CACHE_OFFSET,
            mask = const $crate::dispatch::cache::MASK_OFFSET,
            key = const $crate::dispatch::cache::KEY_OFFSET,
            value = const $crate::dispatch::cache::VALUE_OFFSET,
            miss = sym $crate::arch::miss_entry,
            zero_result = sym $crate::arch::zero_result,
            $($operands)*
        )
    };
}

/// The body of `method_invoke`: a call with a `Method` in place of the selector.
macro_rules! invoke_method {
    (Direct) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "hint 34",
            "ldr x17, [x1, {imp}]",
            "ldr x1, [x1, {selector}]",
            "br x17",
            ".cfi_endproc",
            imp = const std::mem::offset_of!($crate::flavor::MethodEntry, imp),
            selector = const std::mem::offset_of!($crate::flavor::MethodEntry, selector),
        )
    };
}

/// The body of a function that passes its call to the forward handler.
macro_rules! jump_to_forward_handler {
    (Direct) => {
        std::arch::naked_asm!(
            ".cfi_startproc",
            "hint 34",
            "adrp x17, {handlers}",
            "ldr x17, [x17, :lo12:{handlers}]",
            "br x17",
            ".cfi_endproc",
            handlers = sym $crate::dispatch::forward::HANDLERS,
        )
    };
}

/// What a lookup returns for nil, for callers that look up and then call.
#[allow(dead_code, reason = "not every ABI has such callers")]
pub fn nil_method(_long_doubles: usize) -> Imp {
    #[unsafe(naked)]
    unsafe extern "C-unwind" fn zero() {
        std::arch::naked_asm!(".cfi_startproc", "hint 34", "b {}", ".cfi_endproc", sym zero_result)
    }
    Imp::new(zero)
}

/// Finishes a send to nil by clearing the result registers other than x0, which is nil already.
#[unsafe(naked)]
pub unsafe extern "C" fn zero_result() {
    std::arch::naked_asm!(
        ".cfi_startproc",
        "mov x1, 0",
        ".irp n, 0, 1, 2, 3",
        "movi v\\n\\().2d, 0",
        ".endr",
        "ret",
        ".cfi_endproc",
    )
}

/// The value of a bucket that is empty or out of date.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn miss_entry() {
    intercept!(Direct, lookup::after_miss)
}

/// The value of a bucket whose selector has no method.
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn forward_entry() {
    jump_to_forward_handler!(Direct)
}

/// Declares `fn $name(Convention) -> Imp` for a naked function whose body is
/// `$body!($before, convention, $after)`. A large result has a register of its own here, so one
/// form serves both conventions.
macro_rules! per_convention {
    ($(#[$doc:meta])* $visibility:vis fn $name:ident = $body:ident!($($before:ident,)? _ $(, $after:path)?)) => {
        $(#[$doc])*
        $visibility fn $name(_: $crate::arch::Convention) -> $crate::model::Imp {
            #[unsafe(naked)]
            unsafe extern "C-unwind" fn direct() {
                $body!($($before,)? Direct $(, $after)?)
            }
            $crate::model::Imp::new(direct)
        }
    };
}
