//! Finding classes by name.

use super::{Class, ClassFlags, Guarded, Locked, runtime_lock};
use crate::sys::{AddressMap, Arenas, Handle, Link, NameTable, Named, Permanent, Text, address_map, elf};

/// A name and the class that has it now. Readers take no lock and may race with a class's disposal,
/// so an entry is kept for good and reused by the next class of that name.
pub struct Entry {
    name: Text,
    class: Link<Class>,
}

impl Permanent for Entry {}

impl Named for &'static Entry {
    #[inline]
    fn name(self) -> Text {
        self.name
    }
}

pub static CLASSES: NameTable<&'static Entry> = NameTable::new();

/// Compiled classes that lost their name to another, or have none yet, keyed by their metaclass.
static UNLISTED: Guarded<AddressMap<Class, Class>> = Guarded::new(address_map());

/// The entries that are a second name for a class.
static ALIASES: Guarded<Vec<&'static Entry>> = Guarded::new(Vec::new());

pub type LazyNamer = unsafe extern "C-unwind" fn(Class) -> Option<Text>;

function_handles!(LazyNamer);

/// Names the classes whose metadata has no name.
pub static LAZY_NAMER: Link<LazyNamer> = Link::none();

/// The class may not be realized yet.
#[inline]
pub fn find(name: Text) -> Option<Class> {
    CLASSES.find(name)?.class.get()
}

/// Every registered class, whether or not its name leads to it. None is realized for this.
pub fn snapshot() -> Vec<Class> {
    all(&runtime_lock::lock()).collect()
}

/// As [`snapshot`], for a caller that has the lock.
pub fn all(lock: &Locked) -> impl Iterator<Item = Class> {
    let listed = CLASSES.entries().filter_map(|entry| {
        entry.class.get().filter(|class| class.ro().name.get().is_some_and(|own| own.reads_as(entry.name)))
    });
    listed.chain(UNLISTED.get(lock).values().copied())
}

fn entry_in(arenas: &Arenas, name: Text) -> &'static Entry {
    // SAFETY: a name table never frees its arenas.
    unsafe { &*std::ptr::from_ref(arenas.entries.alloc(Entry { name, class: Link::none() })) }
}

fn entry_for(name: Text) -> &'static Entry {
    CLASSES
        .writer()
        .find_or_insert(name, |arenas| entry_in(arenas, Text::copy_in(&arenas.names, name.bytes())))
}

/// The one copy of `name`, which is never freed.
pub fn keep_name(name: Text) -> Text {
    entry_for(name).name
}

/// Makes room for `count` more names in one step.
#[allow(dead_code, reason = "for loaders that register classes one by one")]
pub fn reserve(count: usize) {
    CLASSES.writer().reserve(count);
}

/// Registers classes whose names are never freed. The first class of a name keeps it, except that
/// a program's class displaces one of the runtime's own.
pub fn add(lock: &mut Locked, classes: impl ExactSizeIterator<Item = Class>) {
    let mut writer = CLASSES.writer();
    writer.reserve(classes.len());
    for class in classes {
        let Some(name) = class.ro().name.get() else {
            unlist(lock, class);
            continue;
        };
        let entry = writer.find_or_insert(name, |arenas| entry_in(arenas, name));
        match entry.class.get() {
            None => entry.class.set(Some(class)),
            Some(holder) if holder.has(ClassFlags::BUILT_IN) => {
                unlist(lock, holder);
                entry.class.set(Some(class));
            }
            Some(holder) => {
                report_duplicate(name, [holder, class].map(Class::address));
                if holder != class {
                    unlist(lock, class);
                }
            }
        }
    }
}

pub fn report_duplicate(name: Text, addresses: [usize; 2]) {
    let [first, second] = addresses.map(elf::describe_kept_address);
    report!("class {name} is defined in both {first} and {second}; its name finds the first");
}

/// Makes `name` find `class` too. False if the name is another class's.
#[allow(dead_code, reason = "not every ABI has aliases")]
pub fn add_alias(lock: &mut Locked, name: Text, class: Class) -> bool {
    let entry = entry_for(name);
    if entry.class.get().is_none() {
        entry.class.set(Some(class));
        ALIASES.get_mut(lock).push(entry);
    }
    entry.class.get() == Some(class)
}

fn unlist(lock: &mut Locked, class: Class) {
    UNLISTED.get_mut(lock).insert(class.metaclass(), class);
}

pub fn remove(lock: &mut Locked, class: Class) {
    for alias in ALIASES.get_mut(lock).extract_if(.., |alias| alias.class.get() == Some(class)) {
        alias.class.set(None);
    }
    let entry = class.ro().name.get().and_then(|name| CLASSES.find(name));
    match entry.filter(|entry| entry.class.get() == Some(class)) {
        Some(entry) => entry.class.set(None),
        None => _ = UNLISTED.get_mut(lock).remove(&class.metaclass()),
    }
}

/// The registered class that is `class`, or that has it as its metaclass. Both must be unrealized.
pub(super) fn try_registered_class_for(lock: &Locked, class: Class) -> Option<Class> {
    let metaclass = if class.is_metaclass() { class } else { class.metaclass() };
    let by_name = class.ro().name.get().and_then(find).filter(|found| found.metaclass() == metaclass);
    by_name.or_else(|| UNLISTED.get(lock).get(&metaclass).copied())
}

pub(super) fn registered_class_for(lock: &Locked, class: Class) -> Class {
    try_registered_class_for(lock, class).unwrap_or_else(|| {
        let image = elf::describe_address(class.address());
        fatal!("class {class} in {image} was never registered: link that image with -lobjc-rt")
    })
}

/// Asks the program for the name of a class that was emitted without one.
#[cold]
pub(super) fn name_lazily(class: Class) -> Text {
    let class = class.realize().non_meta();
    // SAFETY: the hook takes a class and returns a string that lasts, or null.
    let name = class.ro().name.get().or_else(|| unsafe { LAZY_NAMER.get()?(class) });
    let Some(name) = name else {
        fatal!("class {:#x} has no name, and no hook gave it one", class.address())
    };
    let _lock = runtime_lock::lock();
    let name = class.ro().name.get().unwrap_or(name);
    for half in [class, class.metaclass()] {
        half.ro().name.set(Some(name));
    }
    name
}
