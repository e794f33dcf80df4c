//! Classes that are made at run time, each with its metaclass.

use std::ptr::{self, NonNull};
use std::sync::atomic::Ordering::Relaxed;

use super::class_data::ClassRw;
use super::realize::prepare;
use super::{Class, ClassFlags, ClassObject, ClassRo, Locked, Method, RoFlags, edit, registry};
use crate::flavor;
use crate::sys::{Link, Text, heap};

/// The most bytes of indexed ivars that a class may have.
pub const MAX_EXTRA: usize = 1 << 30;

/// Zeroed room for a class, with `extra` bytes for its indexed ivars.
pub fn allocate(extra: usize) -> Class {
    let storage = heap::zeroed(size_of::<ClassObject>().saturating_add(extra)).cast();
    // SAFETY: the block has room for a class, and is freed only by `dispose`.
    unsafe {
        storage.write(ClassObject::blank());
        Class::from_ptr(storage)
    }
}

/// Whether a class called `name` may be made under `superclass`.
pub fn may_create(superclass: Option<Class>, name: Text) -> bool {
    let is_usable = |class: Class| !class.is_metaclass() && !class.has(ClassFlags::UNDER_CONSTRUCTION);
    registry::find(name).is_none() && superclass.is_none_or(is_usable)
}

/// Turns two blank classes into a pair that is under construction. `origin` is `DYNAMIC` or
/// `BUILT_IN`.
pub fn construct(
    lock: &mut Locked,
    [class, metaclass]: [Class; 2],
    superclass: Option<Class>,
    name: Text,
    origin: ClassFlags,
) {
    if let Some(superclass) = superclass {
        superclass.realize_locked(lock);
    }
    class.isa.set(Some(metaclass));
    class.link_pair(superclass);

    let name = registry::keep_name(name);
    let root = if superclass.is_none() { RoFlags::ROOT } else { RoFlags::empty() };
    // The runtime's own root class declares its isa as an ivar; any other just has room for one.
    let isa_room = if origin == ClassFlags::BUILT_IN { 0 } else { size_of::<Class>() as u32 };
    let (start, end) = superclass.map_or((0, isa_room), |superclass| {
        let end = superclass.rw().instance_end.load(Relaxed);
        (end, end)
    });
    let class_size = size_of::<ClassObject>() as u32;
    for (half, flags, instance_start, instance_end) in
        [(class, root, start, end), (metaclass, root | RoFlags::META, class_size, class_size)]
    {
        let ro = Box::leak(Box::new(ClassRo { instance_start, instance_end, ..ClassRo::empty(name, flags) }));
        let flags = prepare(lock, half, ro, class);
        half.finish(lock, flags | origin | ClassFlags::UNDER_CONSTRUCTION);
    }
}

pub fn register(lock: &mut Locked, class: Class) {
    if class.is_metaclass() || !class.has(ClassFlags::UNDER_CONSTRUCTION) {
        return report!("cannot register class {class}: it is not a class under construction");
    }
    class.clear(ClassFlags::UNDER_CONSTRUCTION);
    class.metaclass().clear(ClassFlags::UNDER_CONSTRUCTION);
    registry::add(lock, [class].into_iter());
}

/// A subclass that has its superclass's name and is in no table, to hold one object's own methods.
#[allow(dead_code, reason = "not every ABI gives objects methods")]
pub fn hidden_subclass(lock: &mut Locked, superclass: Class) -> Class {
    let halves = [allocate(0), allocate(0)];
    construct(lock, halves, Some(superclass), superclass.name(), ClassFlags::HIDDEN);
    // It is not a class of the program's, so it gets no `+initialize` of its own.
    for half in halves.into_iter().filter(|_| superclass.has(ClassFlags::INITIALIZED)) {
        half.set(ClassFlags::INITIALIZED | half.allowed_shortcuts(lock));
    }
    halves[0]
}

/// A registered sibling of `original` that has its own copy of each method and shares the rest,
/// the metaclass included.
pub fn duplicate(lock: &mut Locked, original: Class, name: Text, extra: usize) -> Class {
    let class = allocate(extra);
    class.isa.set(Some(original.metaclass()));
    class.superclass.set(original.superclass());
    let (ro, rw) = (original.ro(), original.rw());
    let ro = Box::leak(Box::new(ClassRo {
        instance_start: rw.instance_start.load(Relaxed),
        instance_end: rw.instance_end.load(Relaxed),
        name: Link::new(Some(registry::keep_name(name))),
        methods: super::List::EMPTY,
        ..*ro
    }));
    let flags = prepare(lock, class, ro, class);
    class.need_alignment(rw.alignment_log2.load(Relaxed));

    if let Some(ext) = original.ext(lock) {
        let lists = (ext.properties.clone(), ext.protocols.clone(), ext.ivars.clone(), ext.version);
        let copy = class.ext_mut(lock);
        (copy.properties, copy.protocols, copy.ivars, copy.version) = lists;
    }
    let originals: Vec<Method> = original.methods(lock).rev().collect();
    let arena = &class.ext_mut(lock).arena;
    let copy = |method: Method| Method::new_in(arena, method.selector(), method.types(), method.imp());
    let methods: Vec<Method> = originals.into_iter().map(copy).collect();
    edit::attach_methods(lock, class, &methods);

    // The copy points into the original, which therefore can no longer be disposed of.
    original.clear(ClassFlags::DYNAMIC);
    class.finish(lock, flags);
    registry::add(lock, [class].into_iter());
    class
}

/// Whether [`dispose`] may be called. If not, says why.
pub fn may_dispose(lock: &Locked, class: Class) -> bool {
    if class.is_metaclass() || !class.has(ClassFlags::DYNAMIC) {
        report!(
            "cannot dispose of class {class}: objc_allocateClassPair did not make it, or it has a duplicate"
        );
    } else if let Some(subclass) =
        class.subclasses(lock).iter().find(|&&subclass| subclass != class.metaclass())
    {
        report!("cannot dispose of class {class}: it still has the subclass {subclass}");
    } else {
        return true;
    }
    false
}

/// # Safety
///
/// [`may_dispose`] must hold, and no thread may use the class or an instance of it again.
pub unsafe fn dispose(lock: &mut Locked, class: Class) {
    if !class.has(ClassFlags::UNDER_CONSTRUCTION) {
        registry::remove(lock, class);
    }
    flavor::note_dispatch_change();
    for half in [class.metaclass(), class] {
        half.unlink(lock);
        half.forget_realization(lock);
        edit::forget_owner(lock, half);
        // SAFETY: the caller's contract; `construct` and `prepare` boxed the two tiers, and the
        // class itself came from `malloc`.
        unsafe {
            half.cache.free(lock);
            half.answers().free(lock);
            half.free_ancestors();
            drop(Box::from_raw(ptr::from_ref(half.ro()).cast_mut()));
            drop(Box::from_raw(NonNull::<ClassRw>::from_ref(half.rw()).as_ptr()));
            libc::free(half.as_ptr().as_ptr().cast());
        }
    }
}
