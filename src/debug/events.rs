//! The `OBJC_PRINT_*_METHODS` logs.

use super::spelling;
use super::switches::Switch;
use crate::model::{Category, Class, Known, Locked, Sel};

/// Called with no lock held, just before a class's `+initialize`.
pub fn will_initialize(class: Class) {
    if Switch::PrintInitializeMethods.is_on() {
        report!(
            "INITIALIZE: {}",
            spelling::method(class.metaclass(), None, Sel::from(Known::Initialize).name())
        );
    }
}

pub fn will_load(class: Class, category: Option<Category>) {
    if Switch::PrintLoadMethods.is_on() {
        report!("LOAD: {}", spelling::method(class.metaclass(), category, Sel::from(Known::Load).name()));
    }
}

/// Called before the methods of `category` go in front of those of `half`, a class or a metaclass.
pub fn will_attach(lock: &Locked, half: Class, category: Category) {
    if !Switch::PrintReplacedMethods.is_on() {
        return;
    }
    for selector in category.methods_for(half).iter().map(|method| method.selector()) {
        // Every `+load` is called, so none replaces another.
        let is_load = half.is_metaclass() && Known::of(selector) == Some(Known::Load);
        if let Some(replaced) = half.own_method(lock, selector).filter(|_| !is_load) {
            let [old, new] = [half.category_of(lock, replaced), Some(category)]
                .map(|category| spelling::method(half, category, selector.name()));
            report!("REPLACED: {old} by {new}");
        }
    }
}
