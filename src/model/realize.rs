//! Realization: preparing a class for use. It is put off until the first use, so a class that a
//! program never touches costs it nothing beyond a name in a table.

use std::ptr::NonNull;

use smallvec::SmallVec;

use super::class::MAX_RECORDED_DEPTH;
use super::class_data::{ClassRw, Data};
use super::{Class, ClassFlags, ClassRo, Interner, Locked, RoFlags, category, registry, runtime_lock};
use crate::debug;
use crate::dispatch::cache::AnswerCache;
use crate::flavor::{StatePlace, TRAITS};
use crate::sys::Handle;

/// What a subclass takes over from its superclass.
pub(super) const INHERITED: ClassFlags = ClassFlags::HAS_CXX_CTOR
    .union(ClassFlags::HAS_CXX_DTOR)
    .union(ClassFlags::FORBIDS_ASSOCIATIONS)
    .union(ClassFlags::DEPTH_UNKNOWN);

/// Kept only where objects have headers; see `Object::class_if_valid`.
static REALIZED: AnswerCache = AnswerCache::empty();

impl Class {
    /// Reads nothing at the class's address.
    pub(super) fn is_known_to_be_realized(self) -> bool {
        REALIZED.get(self.address()).is_some()
    }

    pub(super) fn forget_realization(self, lock: &Locked) {
        REALIZED.forget(lock, self.address());
    }

    #[inline]
    pub fn realize(self) -> Self {
        #[cold]
        fn lock_and_realize(class: Class) {
            class.realize_locked(&mut runtime_lock::lock());
        }
        if !self.is_realized() {
            lock_and_realize(self);
        }
        self
    }

    /// Takes the runtime lock, and realizes the class under it.
    #[inline]
    pub fn lock(self) -> Locked {
        let mut lock = runtime_lock::lock();
        self.realize_locked(&mut lock);
        lock
    }

    /// A class and its metaclass are realized together, after their superclasses.
    #[inline]
    pub fn realize_locked(self, lock: &mut Locked) {
        if !self.is_realized() {
            realize_with_superclasses(lock, self);
        }
    }
}

#[inline(never)]
fn realize_with_superclasses(lock: &mut Locked, class: Class) {
    let waiting: SmallVec<[Class; 8]> = registry::registered_class_for(lock, class)
        .lineage()
        .take_while(|class| !class.is_realized())
        .collect();
    for &class in waiting.iter().rev() {
        let metaclass = class.metaclass();
        let mut interner = Interner::new();
        class.ro().methods.register_selectors(&mut interner);
        metaclass.ro().methods.register_selectors(&mut interner);
        drop(interner);

        let class_flags = prepare(lock, class, class.ro(), class);
        let metaclass_flags = prepare(lock, metaclass, metaclass.ro(), class);
        category::attach_waiting(lock, class);
        class.finish(lock, class_flags);
        metaclass.finish(lock, metaclass_flags);
    }
}

/// Gives `class` its `ClassRw` and its place in the tree. Returns the flags for `finish`.
pub(super) fn prepare(lock: &mut Locked, class: Class, ro: &'static ClassRo, non_meta: Class) -> ClassFlags {
    let rw = NonNull::from_mut(Box::leak(Box::new(ClassRw::new(ro, non_meta))));
    // SAFETY: a `ClassRw` starts with its flags, and is freed only with the class.
    class.bits.set(Some(unsafe { Data::from_ptr(rw.cast()) }));
    class.link(lock);
    class.index_methods_if_many(lock);
    for method in ro.methods.iter() {
        class.note_method(lock, method);
    }

    let mut flags = ClassFlags::empty();
    flags.set(ClassFlags::META, ro.flags.contains(RoFlags::META));
    flags.set(ClassFlags::FORBIDS_ASSOCIATIONS, ro.flags.contains(RoFlags::FORBIDS_ASSOCIATIONS));
    if !flags.contains(ClassFlags::META) {
        class.lay_out_ivars();
        flags |= debug::class_flags();
    }
    flags
}

impl Class {
    /// Ends what [`prepare`] began. The superclass must be finished already.
    pub(super) fn finish(self, lock: &mut Locked, mut flags: ClassFlags) {
        let depth = self.superclass().map_or(0, |superclass| {
            flags |= superclass.flags() & INHERITED;
            superclass.depth() + 1
        });
        flags.set(
            ClassFlags::DEPTH_UNKNOWN,
            flags.contains(ClassFlags::DEPTH_UNKNOWN) || depth >= MAX_RECORDED_DEPTH,
        );
        if TRAITS.state_place == StatePlace::Header {
            REALIZED.insert(lock, self.address(), Self::to_raw(Some(self)));
        }
        self.publish(
            flags | self.allowed_shortcuts(lock) & TRAITS.early_shortcuts,
            depth.min(MAX_RECORDED_DEPTH),
        );
    }
}
