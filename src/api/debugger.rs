//! What the scripts in `tools/debuggers` read and call. No header declares these.

use std::ffi::{CString, c_char, c_int};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicPtr, Ordering};

use serde_json::{Value, json};

use super::inspect::rendered;
use crate::arch::ISA_CLASS_MASK;
use crate::debug::{probe, views};
use crate::flavor::{EXTENDED_TAG_CLASSES, TAG_CLASSES, TRAITS};
use crate::model::{Class, Locked, RoFlags, class, registry, runtime_lock};
use crate::sys::{Handle, Link, Text};

/// Enough to name an object, a class or a selector by reading memory, which also works in a core
/// file. The scripts know the order of the words, so it only ever grows.
#[repr(C)]
struct Layout {
    class_mask: usize,
    tag_mask: usize,
    tag_slot_mask: usize,
    tag_classes: &'static [Link<Class>; TRAITS.tag_slot_mask + 1],
    extended_tag_classes: &'static [Link<Class>; EXTENDED_TAG_CLASSES.len()],
    typed_selectors: usize,
    /// Of `bits` in a class, of `ro` in its `ClassRw`, and of the name in that.
    name_offsets: [usize; 3],
    is_rw_flag: usize,
    meta_flag: usize,
}

#[unsafe(no_mangle)]
static _objc_rt_debug_layout: Layout = Layout {
    class_mask: if TRAITS.packs_isa() { ISA_CLASS_MASK } else { usize::MAX },
    tag_mask: TRAITS.tag_mask,
    tag_slot_mask: TRAITS.tag_slot_mask,
    tag_classes: &TAG_CLASSES,
    extended_tag_classes: &EXTENDED_TAG_CLASSES,
    typed_selectors: TRAITS.typed_selectors as usize,
    name_offsets: class::NAME_OFFSETS,
    is_rw_flag: RoFlags::IS_RW.bits() as usize,
    meta_flag: RoFlags::META.bits() as usize,
};

/// Gives the view called `view`, in a string that lasts until the next call. It trusts no address and
/// waits for no lock. `name` is the selector for "send", and the class to find for "address".
#[unsafe(no_mangle)]
extern "C" fn _objc_rt_debug_describe(
    view: Text,
    address: usize,
    name: Text,
    format: c_int,
) -> *const c_char {
    static LAST: AtomicPtr<c_char> = AtomicPtr::new(ptr::null_mut());
    let answer = if probe::is_busy() {
        Err("the runtime is busy: a stopped thread holds one of its locks, so step on and ask again".into())
    } else {
        answer(&runtime_lock::lock(), view, address, name)
    };
    let text = rendered(&answer.unwrap_or_else(|message| views::error(&message)), format);
    // SAFETY: the previous answer is null or from `malloc`.
    unsafe { libc::free(LAST.swap(text, Ordering::AcqRel).cast()) };
    text
}

fn answer(lock: &Locked, view: Text, address: usize, name: Text) -> Result<Value, String> {
    let object = || match address {
        0 => Ok(None),
        _ => {
            probe::object_at(lock, address).map(Some).ok_or_else(|| format!("{address:#x} is not an object"))
        }
    };
    // An instance stands for its class.
    let class = || object().map(|object| object.map(|it| it.as_class().unwrap_or_else(|| it.class())));
    Ok(match view.bytes() {
        b"address" => json!({ "address": format!("{:#x}", class_named(name).map_or(0, Class::address)) }),
        b"object" => views::object(lock, object()?),
        b"class" => views::class(lock, class()?),
        b"cache" => views::cache(class()?),
        b"send" => views::send(lock, object()?, Some(name)),
        b"pools" => views::pools(lock),
        b"memory" => views::memory(lock),
        b"classes" => views::classes(lock, |_| true),
        _ => return Err(format!("there is no view called {view}")),
    })
}

/// `+Name` is the metaclass.
fn class_named(name: Text) -> Option<Class> {
    let Some(rest) = name.bytes().strip_prefix(b"+") else { return registry::find(name) };
    let rest = CString::new(rest).ok()?;
    // SAFETY: the copy outlives the search.
    registry::find(unsafe { Text::from_ptr(NonNull::from_ref(rest.as_c_str()).cast()) }).map(Class::metaclass)
}
