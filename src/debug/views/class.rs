//! One class in full, and the list of them all.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::{error, implementation};
use crate::debug::spelling::{self, address, text};
use crate::loader::images;
use crate::model::{Class, ClassFlags, Locked, Method, registry};
use crate::sys::Handle;

/// A class comes with its metaclass.
pub fn class(lock: &Locked, class: Option<Class>) -> Value {
    let Some(class) = class else { return error("the class is Nil") };
    let mut view = half(lock, class);
    if !class.is_metaclass() {
        view["metaclass"] = half(lock, class.metaclass());
    }
    view
}

fn state(class: Class) -> &'static str {
    match class.flags() {
        flags if flags.contains(ClassFlags::INITIALIZED) => "initialized",
        flags if flags.contains(ClassFlags::REALIZED) => "realized",
        _ => "unrealized",
    }
}

fn categories(lock: &Locked, class: Class) -> Vec<String> {
    let mut all = class.survey_categories(lock).to_vec();
    for &category in class.metaclass().survey_categories(lock).iter().filter(|_| !class.is_metaclass()) {
        if !all.contains(&category) {
            all.push(category);
        }
    }
    all.iter().map(|category| text(category.name)).collect()
}

fn half(lock: &Locked, class: Class) -> Value {
    let (ro, size) = (class.ro(), class.footprint(lock));
    let lowercase = |name: &str| name.to_lowercase();
    let ivars = class.survey_ivars(lock).into_iter().map(
        |ivar| json!({ "offset": ivar.offset(), "name": ivar.name.map(text), "type": ivar.types.map(text) }),
    );
    let properties = class.survey_properties(lock).into_iter().map(
        |property| json!({ "name": text(property.name), "attributes": property.attributes.get().map(text) }),
    );
    json!({
        "name": spelling::half(class),
        "address": address(class.address()),
        "isa": spelling::half(class.metaclass()),
        "superclass": class.superclass().map(spelling::half),
        "state": state(class),
        "ro": {
            "flags": Value::from_iter(ro.flags.iter_names().map(|(name, _)| lowercase(name))),
            "instance_start": ro.instance_start,
            "instance_size": ro.instance_end,
            "bytes": size.ro,
        },
        "rw": class.is_realized().then(|| json!({
            "flags": Value::from_iter(class.flags().iter_names().map(|(name, _)| lowercase(name))),
            "instance_size": class.instance_size(),
            "realized_subclasses": Value::from_iter(class.subclasses(lock).iter().copied().map(spelling::half)),
            "bytes": size.rw,
        })),
        "ext": (size.ext > 0).then(|| json!({
            "added_methods": class.methods(lock).count() - ro.methods.iter().len(),
            "bytes": size.ext,
        })),
        "clean_bytes": size.ro,
        "dirty_bytes": size.class + size.rw + size.ext + size.method_cache + size.answer_cache,
        "categories": categories(lock, class),
        "protocols": Value::from_iter(class.survey_protocols(lock).iter().map(|protocol| text(protocol.name))),
        "ivars": Value::from_iter(ivars),
        "properties": Value::from_iter(properties),
        "methods": methods(lock, class),
    })
}

/// In search order. One that is shadowed stands behind another of its name.
fn methods(lock: &Locked, class: Class) -> Value {
    let mut seen = BTreeSet::new();
    let row = |method: Method| {
        let category = class.category_of(lock, method);
        let origin = match category {
            Some(_) => "category",
            None if class.ro().methods.iter().any(|own| own == method) => "class",
            None => "run time",
        };
        json!({
            "selector": text(method.selector().name()),
            "types": method.types().map(text),
            "from": origin,
            "category": category.map(|category| text(category.name)),
            "shadowed": !seen.insert(method.selector().name().bytes()),
            "imp": implementation(method.imp()),
        })
    };
    class.survey_methods(lock).into_iter().map(row).collect()
}

fn sorted(lock: &Locked, is_wanted: impl Fn(Class) -> bool) -> impl Iterator<Item = Class> {
    let mut classes: Vec<Class> = registry::all(lock).filter(|&class| is_wanted(class)).collect();
    classes.sort_by_key(|&class| class.ro().label().bytes());
    classes.into_iter()
}

pub fn classes(lock: &Locked, is_wanted: impl Fn(Class) -> bool) -> Value {
    let row = |class: Class| {
        json!({
            "name": spelling::name(class),
            "superclass": class.superclass().map(spelling::name),
            "root": class.lineage().last().map(spelling::name),
            "state": state(class),
            "methods": class.survey_methods(lock).len() + class.metaclass().survey_methods(lock).len(),
            "categories": categories(lock, class),
            "image": images::image_of(lock, class).map(|image| text(image.path())),
        })
    };
    json!({ "classes": Value::from_iter(sorted(lock, is_wanted).map(row)) })
}

pub fn classes_in_full(lock: &Locked, is_wanted: impl Fn(Class) -> bool) -> Value {
    json!({ "classes": Value::from_iter(sorted(lock, is_wanted).map(|each| class(lock, Some(each)))) })
}
