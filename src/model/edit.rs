//! Changing a class that is in use. Each change updates the caches and shortcuts that it affects
//! before the lock is released, so no later send sees the old state.

use super::realize::INHERITED;
use super::{Class, ClassFlags, Guarded, Imp, Locked, Method, Protocol, Sel};
use crate::dispatch::cache;
use crate::flavor;
use crate::sys::{AddressMap, Text, address_map};

/// The class of each method that the program has been given. A `Method` does not point at its
/// class, and without this, changing one would have to visit every class.
static OWNERS: Guarded<AddressMap<Method, Class>> = Guarded::new(address_map());

pub fn remember_owner(lock: &mut Locked, method: Method, owner: Class) {
    OWNERS.get_mut(lock).insert(method, owner);
}

/// The class's own methods, for the program to keep.
pub fn hand_out_methods(lock: &mut Locked, owner: Class) -> Vec<Method> {
    let methods: Vec<Method> = owner.methods(lock).collect();
    OWNERS.get_mut(lock).extend(methods.iter().map(|&method| (method, owner)));
    methods
}

pub(super) fn forget_owner(lock: &mut Locked, owner: Class) {
    if !OWNERS.get(lock).is_empty() {
        for method in owner.methods(lock).collect::<Vec<_>>() {
            OWNERS.get_mut(lock).remove(&method);
        }
    }
}

fn owner_of(lock: &Locked, method: Method) -> Class {
    let search = || Class::all_realized(lock).find(|class| class.methods(lock).any(|own| own == method));
    let owner = OWNERS.get(lock).get(&method).copied().or_else(search);
    owner.unwrap_or_else(|| fatal!("method {} belongs to no class", method.selector()))
}

/// Puts `methods` in front of the class's own, the last one first.
pub(super) fn attach_methods(lock: &mut Locked, class: Class, methods: &[Method]) {
    for &method in methods {
        class.push_method(lock, method);
        class.note_method(lock, method);
    }
    if methods.is_empty() {
        return;
    }
    flavor::note_dispatch_change();
    for heir in class.family(lock) {
        for method in methods {
            heir.cache.forget(lock, method.selector().key());
            heir.answers().forget(lock, method.selector().key());
        }
    }
}

/// Adds a method, unless the class has one for `selector` itself; then returns that one.
pub fn add_method(
    lock: &mut Locked,
    class: Class,
    selector: Sel,
    imp: Option<Imp>,
    types: Option<Text>,
) -> Result<(), Method> {
    if let Some(existing) = class.own_method(lock, selector) {
        return Err(existing);
    }
    let arena = &class.ext_mut(lock).arena;
    let types = Text::copy_in(arena, types.map_or(&[], Text::bytes));
    let method = Method::new_in(arena, selector, Some(types), imp);
    attach_methods(lock, class, &[method]);
    Ok(())
}

/// Returns the implementation that the class itself had.
pub fn replace_method(
    lock: &mut Locked,
    class: Class,
    selector: Sel,
    imp: Option<Imp>,
    types: Option<Text>,
) -> Option<Imp> {
    let existing = add_method(lock, class, selector, imp, types).err()?;
    change_method(lock, class, existing, Some(imp?), Entries::Rewrite)
}

/// Returns the previous implementation.
pub fn set_implementation(lock: &mut Locked, method: Method, imp: Imp) -> Option<Imp> {
    change_method(lock, owner_of(lock, method), method, Some(imp), Entries::Rewrite)
}

/// A thread that runs either method's new implementation finds the other changed too.
pub fn exchange_implementations(lock: &mut Locked, first: Method, second: Method) {
    let displaced = change_method(lock, owner_of(lock, first), first, second.imp(), Entries::Forget);
    change_method(lock, owner_of(lock, second), second, displaced, Entries::Forget);
}

/// What becomes of the cache entries of a method that changes.
#[derive(Clone, Copy, PartialEq)]
enum Entries {
    /// Senders see the change at once.
    Rewrite,
    /// Senders miss, and so wait for the lock.
    Forget,
}

fn change_method(
    lock: &mut Locked,
    owner: Class,
    method: Method,
    imp: Option<Imp>,
    entries: Entries,
) -> Option<Imp> {
    let previous = method.imp();
    method.imp.set(imp);
    owner.note_method(lock, method);
    let selector = method.selector();
    // A method that a category has replaced is in no cache.
    if owner.own_method(lock, selector) == Some(method) {
        let value = imp.filter(|_| entries == Entries::Rewrite).map(|imp| imp.as_ptr().as_ptr());
        let has_its_own = |class: Class| class.own_method(lock, selector).is_some();
        owner.family(lock).for_each(|heir| {
            let inherits_it = || !heir.lineage().take_while(|&class| class != owner).any(has_its_own);
            heir.cache.replace_if(lock, selector.key(), value, inherits_it);
        });
    }
    previous
}

/// Returns false if the class conforms already.
pub fn add_protocol(lock: &mut Locked, class: Class, protocol: Protocol) -> bool {
    let is_new = !class.protocols(lock).any(|adopted| adopted.conforms_to(lock, protocol));
    if is_new {
        attach_protocol(lock, class, protocol);
    }
    is_new
}

pub(super) fn attach_protocol(lock: &mut Locked, class: Class, protocol: Protocol) {
    class.ext_mut(lock).protocols.push(protocol);
    for heir in class.family(lock) {
        heir.answers().forget_all(lock);
    }
}

/// Moves a class and its metaclass under `superclass`. Returns the previous superclass.
pub fn set_superclass(lock: &mut Locked, class: Class, superclass: Class) -> Option<Class> {
    if class.is_metaclass() || superclass.is_metaclass() {
        fatal!("cannot make {superclass} the superclass of {class}: one of them is a metaclass");
    }
    if superclass.lineage().any(|ancestor| ancestor == class) {
        fatal!("cannot make {superclass} the superclass of {class}: it inherits from {class}");
    }
    superclass.realize_locked(lock);
    let previous = class.superclass();
    move_under(lock, class.metaclass(), superclass.metaclass());
    move_under(lock, class, superclass);
    previous
}

fn move_under(lock: &mut Locked, class: Class, superclass: Class) {
    if !class.is_realized() {
        return class.superclass.set(Some(superclass));
    }
    for heir in class.family(lock) {
        heir.set(ClassFlags::DEPTH_UNKNOWN | superclass.flags() & INHERITED);
    }
    flavor::note_dispatch_change();
    class.unlink(lock);
    class.superclass.set(Some(superclass));
    class.link(lock);
    for heir in class.family(lock) {
        heir.refresh_shortcuts(lock);
        cache::flush(lock, heir);
    }
}
