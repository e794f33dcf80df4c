//! Which types are known for each selector name.
//!
//! Sending needs only the names of an image's selectors. Their types are indexed when a program
//! first asks about types, which most never do.

use crate::flavor::{self, SelectorPair};
use crate::model::encoding::{self, is_qualifier};
use crate::model::{Guarded, Interner, Locked, Sel, runtime_lock};
use crate::sys::Text;

static UNINDEXED: Guarded<Vec<&'static [SelectorPair]>> = Guarded::new(Vec::new());

/// Puts the uniqued name in each of an image's selectors.
pub fn adopt(lock: &mut Locked, pairs: &'static [SelectorPair]) {
    let mut interner = Interner::new();
    for pair in pairs {
        pair.name.set(pair.name.get().map(|name| interner.intern(name).name()));
    }
    UNINDEXED.get_mut(lock).push(pairs);
}

/// The untyped selector called `name`, and then each typed one.
pub fn all_named(name: Text) -> impl Iterator<Item = Sel> {
    let mut lock = runtime_lock::lock();
    for pairs in UNINDEXED.get_mut(&mut lock).drain(..) {
        let mut interner = Interner::new();
        for (name, types) in pairs.iter().filter_map(|pair| pair.name.get().zip(pair.types)) {
            flavor::intern_typed(&mut interner, name, Some(types));
        }
    }
    Sel::find(name).into_iter().flat_map(flavor::variants)
}

pub fn types_of(selector: Sel) -> Option<Text> {
    SelectorPair::of(selector).types
}

/// One selector for each different set of types. Offsets and qualifiers are no difference.
pub fn distinctly_typed(name: Text) -> Vec<Sel> {
    let essence = |selector: Sel| {
        let parts = encoding::method_parts(types_of(selector).map_or(&[], Text::bytes)).map_while(Result::ok);
        parts.flat_map(|part| part.text.iter().skip_while(|&&byte| is_qualifier(byte)))
    };
    let mut distinct: Vec<Sel> = Vec::new();
    for selector in all_named(name).skip(1) {
        if !distinct.iter().any(|&seen| essence(seen).eq(essence(selector))) {
            distinct.push(selector);
        }
    }
    distinct
}
