//! Apple's 64-bit ABI, as clang emits it for `-fobjc-runtime=macosx-10.15`.

mod metadata;
mod tag_tables;

pub use metadata::*;
pub use tag_tables::*;

use super::{StatePlace, Traits};
use crate::dispatch::cache::Table;
use crate::exception::bridge::CatchType;
use crate::model::shortcuts::Effect;
use crate::model::{Class, ClassFlags, Known, Sel};
use crate::sys::Text;

pub const TRAITS: Traits = Traits {
    state_place: StatePlace::Isa,
    tag_mask: 1,
    tag_slot_mask: 0xf,
    typed_selectors: false,
    gnu_encodings: false,
    argument_types_keep_offsets: false,
    caches_forwarding: true,
    asks_resolvers: true,
    responds_resolves: true,
    responds_initializes: false,
    imp_lookup_initializes: true,
    reparenting_initializes: false,
    conformance_is_inherited: false,
    passes_ivars_by_address: false,
    look_up_asks_hook: true,
    protocol_methods_are_inherited: true,
    early_shortcuts: ClassFlags::empty(),
    shortcuts_are_claimed: false,
    pools_are_reusable: false,
    disguises_weak_references: false,
    checks_definitions: false,
    registration_is_final: false,
    keeps_ivar_layouts: true,
    class_list_counts_stored: false,
    survives_mutation: true,
    retains_exceptions: true,
    // As in objc4, where the number once meant "new-style metadata".
    metaclass_version: 7,
    nil_name: c"nil",
};

/// Compiled classes refer to this by name.
#[unsafe(export_name = "_objc_empty_cache")]
pub static EMPTY_CACHE: Table = Table::empty();

/// A selector is the address of its name, and needs nothing more.
pub struct SelectorRecord;

impl SelectorRecord {
    pub const fn new(_name: Text) -> Self {
        Self
    }

    #[inline]
    pub fn selector(&self, name: Text) -> Sel {
        // SAFETY: a uniqued name is never freed.
        unsafe { Sel::from_ptr(name.as_non_null().cast()) }
    }
}

#[inline]
pub fn selector_name(selector: Sel) -> Text {
    // SAFETY: a `Sel` of this ABI points at a C string.
    unsafe { Text::from_ptr(selector.as_ptr().cast()) }
}

/// The selector that a method with `types` has.
#[inline]
pub fn method_selector(selector: Sel, _types: Option<Text>) -> Sel {
    selector
}

pub fn effect_of(selector: Known, on_metaclass: bool) -> Effect {
    use Known::*;
    Effect::Overrides(match selector {
        Retain | Release | Autorelease | RetainCount | TryRetain | IsDeallocating | AllowsWeakReference
        | RetainWeakReference => ClassFlags::PLAIN_COUNTING,
        Alloc | AllocWithZone if on_metaclass => ClassFlags::PLAIN_ALLOC,
        Init => ClassFlags::PLAIN_INIT,
        Dealloc => ClassFlags::PLAIN_DEALLOC,
        New | SelfItself | Class | IsKindOfClass | RespondsToSelector => ClassFlags::PLAIN_CORE,
        _ => ClassFlags::empty(),
    })
}

/// The name in the catch type for `id`.
pub const CATCH_ANY_OBJECT: Text = Text::new(c"id");

/// Nil for a weakly linked class that is missing.
pub fn catch_class(clause: &CatchType) -> Option<Class> {
    // SAFETY: here a catch type is followed by its class.
    unsafe { std::ptr::from_ref(clause).add(1).cast::<Option<Class>>().read() }
}
