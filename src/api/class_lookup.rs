//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_int, c_uint};

use crate::flavor::TRAITS;
use crate::loader::lookup_hooks;
use crate::model::{Class, registry};
use crate::sys::{Text, heap};

/// Returns the class called `name`, or Nil. If there is none, the class hook may supply one.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_getClass(name: Option<Text>) -> Option<Class> {
    lookup_hooks::class_named(name?)
}

/// As `objc_getClass`. In the GNU ABIs it asks no hook.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_lookUpClass(name: Option<Text>) -> Option<Class> {
    if TRAITS.look_up_asks_hook {
        lookup_hooks::class_named(name?)
    } else {
        registry::find(name?).map(Class::realize)
    }
}

/// Returns the metaclass of the class called `name`, or Nil.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_getMetaClass(name: Option<Text>) -> Option<Class> {
    lookup_hooks::class_named(name?).map(Class::metaclass)
}

/// As `objc_getClass`, but a missing class is a fatal error.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_getRequiredClass(name: Option<Text>) -> Class {
    lookup_hooks::required_class(name.unwrap_or(Text::new(c"")))
}

/// Stores up to `capacity` classes in `buffer`, which may be NULL, and returns how many there are.
/// In the GNU ABIs, given a buffer, it returns how many it stored.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_getClassList(buffer: *mut Class, capacity: c_int) -> c_int {
    let classes = registry::snapshot();
    if buffer.is_null() {
        return classes.len() as c_int;
    }
    let stored = classes.len().min(capacity.max(0) as usize);
    // SAFETY: the caller has room for `capacity` classes.
    unsafe { buffer.copy_from_nonoverlapping(classes.as_ptr(), stored) };
    (if TRAITS.class_list_counts_stored && capacity > 0 { stored } else { classes.len() }) as c_int
}

/// Returns every registered class, in a list that ends in Nil.
#[unsafe(no_mangle)]
pub extern "C" fn objc_copyClassList(count: Option<&mut c_uint>) -> *mut Class {
    heap::list(registry::snapshot(), count)
}
