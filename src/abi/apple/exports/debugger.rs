//! Declared in `<objc/objc-internal.h>`.
//!
//! What debuggers read and call.

use std::ffi::c_int;

use crate::abi::apple::forwarding_imp;
use crate::arch;
use crate::dispatch::lookup;
use crate::memory::pool;
use crate::model::{Class, Imp, Sel, isa, registry};
use crate::sys::{Handle, Text, heap};

/// `isa & objc_debug_isa_class_mask` is an object's class.
#[unsafe(no_mangle)]
pub static objc_debug_isa_class_mask: usize = arch::ISA_CLASS_MASK;

/// An isa is packed if `(isa & objc_debug_isa_magic_mask) == objc_debug_isa_magic_value`.
#[unsafe(no_mangle)]
pub static objc_debug_isa_magic_mask: usize = isa::NONPOINTER | isa::MAGIC;

/// See `objc_debug_isa_magic_mask`.
#[unsafe(no_mangle)]
pub static objc_debug_isa_magic_value: usize = isa::NONPOINTER | isa::MAGIC;

/// Returns `cls` if it is a registered class or the metaclass of one, and otherwise Nil. It does
/// not read what `cls` points at.
#[unsafe(no_mangle)]
pub extern "C" fn gdb_class_getClass(cls: Option<Class>) -> Option<Class> {
    cls.filter(|&cls| registry::snapshot().into_iter().any(|known| [known, known.metaclass()].contains(&cls)))
}

/// One entry of a method cache.
#[repr(C)]
pub struct objc_imp_cache_entry {
    pub sel: Option<Sel>,
    pub imp: Option<Imp>,
}

/// Returns what is in the class's method cache now, in a list to be freed, or NULL if it is empty.
#[unsafe(no_mangle)]
pub extern "C" fn class_copyImpCache(
    cls: Option<Class>,
    count: Option<&mut c_int>,
) -> *mut objc_imp_cache_entry {
    let entry = |(key, value)| objc_imp_cache_entry {
        // SAFETY: the messenger's cache is keyed by the names of selectors.
        sel: unsafe { Text::from_address(key) }.and_then(Sel::find),
        imp: lookup::cached_imp(value).or(Some(forwarding_imp())),
    };
    let entries: Vec<_> = cls.iter().flat_map(|cls| cls.cache.entries()).map(entry).collect();
    if let Some(count) = count {
        *count = entries.len() as c_int;
    }
    heap::list(entries, None)
}

/// Prints this thread's autorelease pools to standard error, outermost first.
#[unsafe(no_mangle)]
pub extern "C" fn _objc_autoreleasePoolPrint() {
    let contents = pool::contents();
    report!("autorelease pools of this thread: {} releases pending", contents.iter().flatten().count());
    for entry in contents {
        match entry {
            Some(object) => report!("    {object}"),
            None => report!("  pool"),
        }
    }
}
