//! A class's method cache.

use serde_json::{Value, json};

use super::{error, implementation};
use crate::debug::spelling;
use crate::dispatch::lookup;
use crate::model::Class;
use crate::sys::{Handle, Text};

pub fn cache(class: Option<Class>) -> Value {
    let Some(class) = class else { return error("the class is Nil") };
    let sizes: Vec<usize> = class.cache.table_sizes().collect();
    // The table that all classes start with is not the class's own.
    let buckets: Vec<_> = class.cache.buckets().filter(|_| !sizes.is_empty()).collect();
    json!({
        "class": spelling::half(class),
        "note": lookup::is_watched().then_some("caches are off, so that every message can be seen"),
        "capacity": buckets.len(),
        "mask": buckets.len().saturating_sub(1),
        "occupied": buckets.iter().filter(|&&(key, _)| key != 0).count(),
        "bytes": sizes.first().unwrap_or(&0),
        "retired_bytes": sizes.iter().skip(1).sum::<usize>(),
        "buckets": Value::from_iter(buckets.into_iter().enumerate().map(bucket)),
    })
}

fn bucket((index, (key, value)): (usize, (usize, Option<*mut ()>))) -> Value {
    // SAFETY: the messenger's cache is keyed by the names of selectors.
    let selector = unsafe { Text::from_address(key) };
    let imp = value.and_then(lookup::cached_imp);
    let state = match (selector, value, imp) {
        (None, ..) => "empty",
        (_, None, _) => "forgotten",
        (.., None) => "forwards",
        _ => "filled",
    };
    json!({ "index": index, "state": state, "selector": selector.map(spelling::text), "imp": implementation(imp) })
}
