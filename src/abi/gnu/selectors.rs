//! Which types are known for each selector name.
//!
//! Sending needs only the names of an image's selectors. Their types are indexed when a program
//! first asks about types, which most never do.

use crate::flavor::{self, SelectorPair};
use crate::model::encoding::{self, is_qualifier};
use crate::model::{Guarded, Interner, List, Locked, Method, Sel, runtime_lock};
use crate::sys::Text;

/// Selectors whose types have not been indexed.
enum Unindexed {
    Pairs(&'static [SelectorPair]),
    /// Their names may not be uniqued yet.
    Methods(List<Method>),
}

static UNINDEXED: Guarded<Vec<Unindexed>> = Guarded::new(Vec::new());

/// For an ABI whose methods have selectors that are not among the image's.
#[allow(dead_code, reason = "only GCC's are not")]
pub fn note_methods(lock: &mut Locked, methods: List<Method>) {
    if methods.iter().len() > 0 {
        UNINDEXED.get_mut(lock).push(Unindexed::Methods(methods));
    }
}

/// Puts the uniqued name in each of an image's selectors.
pub fn adopt(lock: &mut Locked, pairs: &'static [SelectorPair]) {
    let mut interner = Interner::new();
    for pair in pairs {
        pair.name.set(pair.name.get().map(|name| interner.intern(name).name()));
    }
    UNINDEXED.get_mut(lock).push(Unindexed::Pairs(pairs));
}

/// The untyped selector called `name`, and then each typed one.
fn all_named(name: Text) -> impl Iterator<Item = Sel> {
    let mut lock = runtime_lock::lock();
    for unindexed in std::mem::take(UNINDEXED.get_mut(&mut lock)) {
        let mut interner = Interner::new();
        let mut index = |pair: &SelectorPair| {
            if let Some(name) = pair.name.get() {
                flavor::intern_typed(&mut interner, name, pair.types);
            }
        };
        match unindexed {
            Unindexed::Pairs(pairs) => pairs.iter().for_each(index),
            Unindexed::Methods(methods) => {
                methods.iter().for_each(|method| index(SelectorPair::of(method.selector())))
            }
        }
    }
    drop(lock);
    Sel::find(name).into_iter().flat_map(flavor::variants)
}

pub fn types_of(selector: Sel) -> Option<Text> {
    SelectorPair::of(selector).types
}

/// Offsets and qualifiers are no difference.
fn has_types(selector: Sel, types: Text) -> bool {
    let essence = |types: Text| {
        let parts = encoding::method_parts(types.bytes()).map_while(Result::ok);
        parts.flat_map(|part| part.text.iter().skip_while(|&&byte| is_qualifier(byte)))
    };
    types_of(selector).is_some_and(|own| own.reads_as(types) || essence(own).eq(essence(types)))
}

/// The first selector called `name` that has `types`, registering one if there is none.
pub fn register(name: Text, types: Option<Text>) -> Sel {
    let known = types.and_then(|types| all_named(name).find(|&selector| has_types(selector, types)));
    known.unwrap_or_else(|| flavor::typed_selector(name, types))
}

/// One selector for each different set of types.
pub fn distinctly_typed(name: Text) -> Vec<Sel> {
    let mut distinct: Vec<Sel> = Vec::new();
    for (selector, types) in all_named(name).filter_map(|selector| Some((selector, types_of(selector)?))) {
        if !distinct.iter().any(|&seen| has_types(seen, types)) {
            distinct.push(selector);
        }
    }
    distinct
}
