//! Categories. One for a class that is not realized yet waits, so that it does not force the class.

use super::{Class, Guarded, Interner, List, Locked, Method, Property, ProtocolList, edit};
use crate::debug;
use crate::sys::{AddressMap, Text, address_map};

/// In load order.
static WAITING: Guarded<AddressMap<Class, Vec<Category>>> = Guarded::new(address_map());

#[repr(C)]
pub struct CategoryEntry {
    pub name: Text,
    /// The class or its name, as the ABI has it. The core does not read this.
    pub target: usize,
    pub instance_methods: List<Method>,
    pub class_methods: List<Method>,
    pub protocols: ProtocolList,
    pub instance_properties: List<Property>,
    pub class_properties: List<Property>,
}

handle! {
    Category => CategoryEntry
}

impl Category {
    pub fn add_to(self, lock: &mut Locked, class: Class) {
        if class.is_realized() {
            self.attach(lock, class);
        } else {
            WAITING.get_mut(lock).entry(class).or_default().push(self);
        }
    }

    fn attach(self, lock: &mut Locked, class: Class) {
        let mut interner = Interner::new();
        self.instance_methods.register_selectors(&mut interner);
        self.class_methods.register_selectors(&mut interner);
        drop(interner);

        for (class, methods, properties) in [
            (class, self.instance_methods, self.instance_properties),
            (class.metaclass(), self.class_methods, self.class_properties),
        ] {
            debug::will_attach(lock, class, self);
            // Additions are read newest first, so reversing keeps each list in its own order.
            edit::attach_methods(lock, class, &methods.iter().rev().collect::<Vec<_>>());
            for property in properties.iter().rev() {
                class.ext_mut(lock).properties.push(property);
            }
            for protocol in self.protocols.iter().rev() {
                edit::attach_protocol(lock, class, protocol);
            }
            if let Some(ext) = &mut class.guarded_mut(lock).ext {
                ext.categories.push(self);
            }
        }
    }
}

pub(super) fn waiting_for(lock: &Locked, class: Class) -> &[Category] {
    WAITING.get(lock).get(&class).map_or(&[], Vec::as_slice)
}

pub(super) fn attach_waiting(lock: &mut Locked, class: Class) {
    for category in WAITING.get_mut(lock).remove(&class).unwrap_or_default() {
        category.attach(lock, class);
    }
}
