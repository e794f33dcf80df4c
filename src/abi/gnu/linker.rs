//! Joining classes to their superclasses. Neither GNU compiler promises an order, so a class, a
//! category or a literal may have to wait for a class that has not been loaded yet.

use crate::loader::load_methods::{self, load_method};
use crate::model::{Category, Class, ClassFlags, Guarded, Locked, Object, registry, runtime_lock};
use crate::sys::{AddressMap, Handle, Text, address_map};

/// How metadata refers to a class.
#[derive(Clone, Copy)]
pub enum Reference {
    Name(Text),
    /// It may still be as its compiler emitted it.
    Address(Class),
}

impl Reference {
    fn resolve(self) -> Option<Class> {
        match self {
            Self::Name(name) => registry::find(name),
            // Every linked metaclass has a superclass, and the compiler's has none.
            Self::Address(class) => class.metaclass().superclass().map(|_| class),
        }
    }

    fn key(self) -> usize {
        match self {
            Self::Name(name) => registry::keep_name(name).address(),
            Self::Address(class) => class.address(),
        }
    }
}

/// Something that needs a class.
pub enum Dependent {
    Subclass(Class),
    Category(Category),
    /// Objects in an image, each of which needs its isa set if it is listed here.
    StaticInstances(&'static [Object]),
}

#[derive(Default)]
struct ToLoad {
    classes: Vec<Class>,
    categories: Vec<(Class, Category)>,
}

struct Linker {
    waiting: AddressMap<usize, Vec<Dependent>>,
    waiting_classes: usize,
    /// Linked, with a `+load` that has not been called.
    to_load: ToLoad,
}

static LINKER: Guarded<Linker> = Guarded::new(Linker {
    waiting: address_map(),
    waiting_classes: 0,
    to_load: ToLoad { classes: Vec::new(), categories: Vec::new() },
});

/// Links `dependent` now, or when the class that it needs has been linked.
pub fn add(lock: &mut Locked, dependent: Dependent, needs: Reference) {
    match needs.resolve() {
        Some(class) => satisfy(lock, dependent, Some(class)),
        None => {
            let linker = LINKER.get_mut(lock);
            linker.waiting_classes += usize::from(matches!(dependent, Dependent::Subclass(_)));
            linker.waiting.entry(needs.key()).or_default().push(dependent);
        }
    }
}

/// `class` must have the core's layout, and be neither linked nor realized.
pub fn add_class(lock: &mut Locked, class: Class, superclass: Option<Reference>) {
    match superclass {
        Some(superclass) => add(lock, Dependent::Subclass(class), superclass),
        None => satisfy(lock, Dependent::Subclass(class), None),
    }
}

fn satisfy(lock: &mut Locked, dependent: Dependent, needed: Option<Class>) {
    let mut freed = std::collections::VecDeque::new();
    let mut next = Some((dependent, needed));
    while let Some(work) = next {
        match work {
            (Dependent::Subclass(class), superclass) => {
                freed.extend(
                    link(lock, class, superclass).into_iter().map(|dependent| (dependent, Some(class))),
                );
            }
            (Dependent::Category(category), Some(class)) => {
                category.add_to(lock, class);
                if load_method(category.class_methods).is_some() {
                    LINKER.get_mut(lock).to_load.categories.push((class, category));
                }
            }
            (Dependent::StaticInstances(objects), Some(class)) => {
                class.set(ClassFlags::HAS_STATIC_INSTANCES);
                class.clear(ClassFlags::HAS_HEADERS);
                for object in objects {
                    object.isa_word().store(class.address(), std::sync::atomic::Ordering::Relaxed);
                }
            }
            (_, None) => unreachable!("only a class can need none"),
        }
        next = freed.pop_front();
    }
}

/// Returns what was waiting for the class.
fn link(lock: &mut Locked, class: Class, superclass: Option<Class>) -> Vec<Dependent> {
    class.link_pair(superclass);
    registry::add(lock, [class].into_iter());
    let linker = LINKER.get_mut(lock);
    if load_method(class.metaclass().ro().methods).is_some() {
        linker.to_load.classes.push(class);
    }
    if linker.waiting.is_empty() {
        return Vec::new();
    }
    let keys = [Reference::Address(class), Reference::Name(class.name())].map(Reference::key);
    let freed: Vec<_> = keys.iter().filter_map(|key| linker.waiting.remove(key)).flatten().collect();
    linker.waiting_classes -= freed.iter().filter(|it| matches!(it, Dependent::Subclass(_))).count();
    freed
}

pub fn has_waiting_classes(lock: &Locked) -> bool {
    LINKER.get(lock).waiting_classes > 0
}

/// Calls the `+load` methods of everything that has been linked.
pub fn run_load_methods() {
    let ToLoad { classes, categories } =
        std::mem::take(&mut LINKER.get_mut(&mut runtime_lock::lock()).to_load);
    if !(classes.is_empty() && categories.is_empty()) {
        load_methods::run(classes.into_iter(), categories.into_iter());
    }
}
