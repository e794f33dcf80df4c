//! One object, and the objects in this thread's autorelease pools.

use std::sync::atomic::Ordering::Relaxed;

use serde_json::{Value, json};

use super::{error, ivar, reference};
use crate::debug::spelling::{self, address, text};
use crate::debug::zombies;
use crate::flavor::{StatePlace, TRAITS};
use crate::memory::association::{self, Policy};
use crate::memory::{count, pool, weak};
use crate::model::isa::{self, Isa};
use crate::model::{Class, ClassFlags, Locked, Object};
use crate::sys::Handle;

pub fn object(lock: &Locked, object: Option<Object>) -> Value {
    let Some(object) = object else { return error("the object is nil") };
    let place = address(object.address());
    let Some(class) = object.try_class() else { return error(&format!("{place} has no class")) };
    if let Some(former) = zombies::former_class(object) {
        return json!({ "address": place, "class": text(former), "kind": "zombie" });
    }
    let kind = match object.as_class() {
        Some(_) => "class",
        None if object.is_tagged() => "tagged pointer",
        None => "instance",
    };
    let association = |(key, value, policy): (usize, Object, Policy)| json!({ "key": address(key), "policy": policy_name(policy), "value": reference(lock, value.address()) });
    let header = object.in_memory().map(Object::state).filter(|it| it.is_packed() && !TRAITS.packs_isa());
    json!({
        "address": place,
        "class": spelling::half(class),
        "kind": kind,
        "isa": object.in_memory().map(|object| state_word(Isa(object.isa_word().load(Relaxed)))),
        "header": header.map(state_word),
        "retain_count": retain_count(object, class),
        "ivars": if kind == "instance" { ivars(lock, object, class) } else { json!([]) },
        "associations": Value::from_iter(association::list(object).into_iter().map(association)),
        "weak_references": Value::from_iter(weak::variables_of(object).into_iter().map(address)),
    })
}

fn state_word(word: Isa) -> Value {
    if !word.is_packed() {
        return json!({ "bits": address(word.0), "nonpointer": false });
    }
    json!({
        "bits": address(word.0),
        "nonpointer": true,
        "has_assoc": word.has(isa::HAS_ASSOC),
        "has_cxx_dtor": word.has(isa::HAS_CXX_DTOR),
        "class": word.class().map(|class| address(class.address())),
        "magic": word.has(isa::MAGIC),
        "weakly_referenced": word.has(isa::WEAKLY_REFERENCED),
        "has_sidetable_rc": word.has(isa::HAS_SIDETABLE_RC),
        "extra_rc": word.count(),
    })
}

/// The root class's count. A class that overrides `-retain` may keep another.
fn retain_count(object: Object, class: Class) -> Value {
    if object.is_tagged() || class.is_metaclass() || class.has(ClassFlags::HAS_STATIC_INSTANCES) {
        return json!({ "value": null, "kept_in": "nowhere: it is not counted" });
    }
    let state = object.state();
    let kept_in = match (TRAITS.state_place, state.has(isa::HAS_SIDETABLE_RC)) {
        (StatePlace::Nowhere, _) => {
            return json!({ "value": null, "kept_in": "the framework, out of the runtime's sight" });
        }
        _ if !state.is_packed() => "side table",
        (StatePlace::Isa, false) => "isa",
        (StatePlace::Isa, true) => "isa and side table",
        (StatePlace::Header, false) => "header",
        (StatePlace::Header, true) => "header and side table",
    };
    json!({ "value": count::retain_count(object), "kept_in": kept_in })
}

/// Superclasses' first. There are none to show until realization has placed them.
fn ivars(lock: &Locked, object: Object, class: Class) -> Value {
    let owners: Vec<Class> = class.lineage().filter(|_| class.is_realized()).collect();
    let all = owners.into_iter().rev().flat_map(|owner| owner.ivars(lock).map(move |ivar| (owner, ivar)));
    // What lies at offset zero is the isa.
    all.filter(|(_, ivar)| ivar.offset() > 0)
        .map(|(owner, ivar)| {
            json!({
                "offset": ivar.offset(),
                "class": spelling::name(owner),
                "name": ivar.name.map(text),
                "type": ivar.types.map(text),
                "value": ivar::value(lock, object, ivar),
            })
        })
        .collect()
}

fn policy_name(policy: Policy) -> &'static str {
    match [Policy::COPIES, Policy::OWNS, Policy::ATOMIC].map(|bit| policy.contains(bit)) {
        [true, _, true] => "copy",
        [true, _, false] => "copy, nonatomic",
        [_, true, true] => "retain",
        [_, true, false] => "retain, nonatomic",
        _ => "assign",
    }
}

/// From the bottom of the stack. Depth zero holds what was autoreleased with no pool open.
pub fn pools(lock: &Locked) -> Value {
    let (mut depth, mut entries) = (0, Vec::new());
    for entry in pool::contents() {
        match entry {
            Some(object) => {
                entries.push(json!({ "pool": depth, "object": reference(lock, object.address()) }))
            }
            None => depth += 1,
        }
    }
    json!({ "pools": depth, "pending_releases": entries.len(), "entries": entries })
}
