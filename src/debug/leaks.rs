//! The census of live instances.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::spelling;
use crate::model::{Guarded, Locked, Object, runtime_lock};
use crate::sys::{AddressMap, Text, address_map};

/// The name and instance size of the class that each was made with. The object is never read, since
/// the program may have passed it to `free`.
static LIVE: Guarded<AddressMap<Object, (Text, usize)>> = Guarded::new(address_map());

pub fn add(object: Object) {
    let class = object.class().realize();
    LIVE.get_mut(&mut runtime_lock::lock()).insert(object, (class.ro().label(), class.instance_size()));
}

pub fn remove(object: Object) {
    LIVE.get_mut(&mut runtime_lock::lock()).remove(&object);
}

pub fn view(lock: &Locked) -> Value {
    let mut totals = BTreeMap::<String, (usize, usize)>::new();
    for &(name, size) in LIVE.get(lock).values() {
        let (count, bytes) = totals.entry(spelling::text(name)).or_default();
        (*count, *bytes) = (*count + 1, *bytes + size);
    }
    let mut totals: Vec<_> = totals.into_iter().collect();
    totals.sort_by_key(|&(_, (count, _))| Reverse(count));
    let row = |(class, (count, bytes))| json!({ "count": count, "bytes": bytes, "class": class });
    json!({ "live_instances": LIVE.get(lock).len(), "by_class": Value::from_iter(totals.into_iter().map(row)) })
}
