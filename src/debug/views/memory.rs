//! The memory that the runtime's structures take.

use std::hash::Hash;

use serde_json::{Value, json};

use crate::memory::{association, count, weak};
use crate::model::survey::Footprint;
use crate::model::{Class, Locked, SELECTORS, registry};
use crate::sys::{LazyMap, SpinLock, Striped};

/// How many there are of something, and their bytes.
type Total = (usize, usize);

fn total(sizes: impl Iterator<Item = usize>) -> Total {
    sizes.filter(|&size| size > 0).fold((0, 0), |(count, bytes), size| (count + 1, bytes + size))
}

fn side_table<K: Hash + Eq, V>(table: &Striped<SpinLock<LazyMap<K, V>>>) -> Total {
    table.iter().fold((0, 0), |(count, bytes), stripe| {
        let mut stripe = stripe.lock();
        (count + stripe.map().len(), bytes + stripe.map().allocation_size())
    })
}

pub fn memory(lock: &Locked) -> Value {
    let waiting = registry::all(lock).filter(|class| !class.is_realized());
    let halves = Class::all_realized(lock).chain(waiting.flat_map(|class| [class, class.metaclass()]));
    let footprints: Vec<Footprint> = halves.map(|half| half.footprint(lock)).collect();
    let of_classes = |part: fn(&Footprint) -> usize| total(footprints.iter().map(part));

    let clean = [("ro and its lists", of_classes(|it| it.ro))];
    let dirty = [
        ("classes and metaclasses", of_classes(|it| it.class)),
        ("rw", of_classes(|it| it.rw)),
        ("ext", of_classes(|it| it.ext)),
        ("method caches", of_classes(|it| it.method_cache)),
        ("introspection caches", of_classes(|it| it.answer_cache)),
        ("selector names", total(SELECTORS.entries().map(|selector| selector.name().bytes().len() + 1))),
        ("objects with associations", side_table(&association::TABLE)),
        ("objects with weak references", side_table(&weak::TABLE)),
        ("objects with side counts", side_table(&count::SIDE_TABLE)),
    ];
    let bytes = |parts: &[(&str, Total)]| parts.iter().map(|(_, (_, bytes))| bytes).sum::<usize>();
    let row =
        |(part, (count, bytes)): &(&str, Total)| json!({ "part": part, "count": count, "bytes": bytes });
    json!({
        "clean_bytes": bytes(&clean),
        "dirty_bytes": bytes(&dirty),
        "parts": Value::from_iter(clean.iter().chain(&dirty).map(row)),
    })
}
