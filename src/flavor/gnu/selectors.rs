//! Typed selectors. A `SEL` points at a `{name, types}` pair, and a name may have many pairs: every
//! image has its own. Loading an image puts the uniqued name in each, and dispatch goes by that.

use std::ptr::NonNull;

use crate::model::{Interner, Sel};
use crate::sys::{Link, Text};

/// What every `SEL` points at.
#[repr(C)]
pub struct SelectorPair {
    pub name: Link<Text>,
    pub types: Option<Text>,
}

impl SelectorPair {
    #[inline]
    pub fn of<'a>(selector: Sel) -> &'a Self {
        // SAFETY: a `Sel` of this ABI points at a pair.
        unsafe { selector.as_ptr().cast().as_ref() }
    }
}

/// One of the runtime's own pairs. The untyped one heads a chain of those with types.
#[repr(C)]
pub struct SelectorRecord {
    name: Text,
    types: Option<Text>,
    next: Link<Sel>,
}

impl SelectorRecord {
    pub const fn new(name: Text) -> Self {
        Self { name, types: None, next: Link::none() }
    }

    #[inline]
    pub fn selector(&self, _name: Text) -> Sel {
        // SAFETY: a record starts with a pair, and is never freed.
        unsafe { Sel::from_ptr(NonNull::from_ref(self).cast()) }
    }
}

fn record<'a>(registered: Sel) -> &'a SelectorRecord {
    // SAFETY: the selector table and the chains hold only records.
    unsafe { registered.as_ptr().cast().as_ref() }
}

#[inline]
pub fn selector_name(selector: Sel) -> Text {
    // SAFETY: every pair has a name, which does not change once programs can use the pair.
    unsafe { selector.as_ptr().cast().read() }
}

/// The selector that the table has for a name, and then each typed one of that name.
pub fn variants(untyped: Sel) -> impl Iterator<Item = Sel> {
    std::iter::successors(Some(untyped), |&selector| record(selector).next.get())
}

fn find_variant(untyped: Sel, types: Text) -> Option<Sel> {
    variants(untyped).find(|&selector| record(selector).types.is_some_and(|own| own.reads_as(types)))
}

/// As [`typed_selector`], for `types` that are never freed.
pub fn intern_typed(interner: &mut Interner, name: Text, types: Option<Text>) -> Sel {
    let untyped = interner.intern(name);
    let Some(types) = types else { return untyped };
    find_variant(untyped, types).unwrap_or_else(|| {
        let name = untyped.name();
        let variant =
            interner.arena().alloc(SelectorRecord { types: Some(types), ..SelectorRecord::new(name) });
        let variant = variant.selector(name);
        record(variants(untyped).last().unwrap_or(untyped)).next.set(Some(variant));
        variant
    })
}

/// The runtime's own selector for `name` and `types`.
pub fn typed_selector(name: Text, types: Option<Text>) -> Sel {
    let untyped = Sel::register(name);
    let Some(types) = types else { return untyped };
    find_variant(untyped, types).unwrap_or_else(|| {
        let mut interner = Interner::new();
        let types = Text::copy_in(interner.arena(), types.bytes());
        intern_typed(&mut interner, name, Some(types))
    })
}

/// The selector that a method with `types` has.
#[inline]
pub fn method_selector(selector: Sel, types: Option<Text>) -> Sel {
    let is_typed_so =
        SelectorPair::of(selector).types.zip(types).is_some_and(|(own, types)| own.reads_as(types));
    if is_typed_so { selector } else { typed_selector(selector.name(), types) }
}
