//! Which messages the runtime may skip.
//!
//! `objc_retain`, `objc_alloc` and their kin do the root class's work themselves when the class
//! has a `PLAIN_*` flag. A class gets the flags when `+initialize` ends, so that its first message is
//! always a real one. It loses a flag for good when it or a superclass overrides a method of that
//! group, however late.

use super::{Class, ClassFlags, Known, Locked, Method};

const ALL: ClassFlags = ClassFlags::PLAIN_COUNTING
    .union(ClassFlags::PLAIN_ALLOC)
    .union(ClassFlags::PLAIN_INIT)
    .union(ClassFlags::PLAIN_DEALLOC)
    .union(ClassFlags::PLAIN_CORE);

fn shortcut_for(selector: Known, on_metaclass: bool) -> ClassFlags {
    use Known::*;
    match selector {
        Retain | Release | Autorelease | RetainCount | TryRetain | IsDeallocating | AllowsWeakReference
        | RetainWeakReference => ClassFlags::PLAIN_COUNTING,
        Alloc | AllocWithZone if on_metaclass => ClassFlags::PLAIN_ALLOC,
        Init => ClassFlags::PLAIN_INIT,
        Dealloc => ClassFlags::PLAIN_DEALLOC,
        New | SelfItself | Class | IsKindOfClass | RespondsToSelector => ClassFlags::PLAIN_CORE,
        _ => ClassFlags::empty(),
    }
}

impl Class {
    /// Takes note that the class has gained `method`, or that the method's implementation changed.
    #[inline]
    pub(super) fn note_method(self, lock: &mut Locked, method: Method) {
        if let Some(selector) = Known::of(method.selector()) {
            self.note_known_method(lock, selector, method);
        }
    }

    fn note_known_method(self, lock: &mut Locked, selector: Known, method: Method) {
        let (entry, flag) = match selector {
            Known::CxxConstruct => (&self.rw().cxx_construct, ClassFlags::HAS_CXX_CTOR),
            Known::CxxDestruct => (&self.rw().cxx_destruct, ClassFlags::HAS_CXX_DTOR),
            _ => return self.forbid_shortcuts(lock, shortcut_for(selector, self.is_metaclass())),
        };
        entry.set(Some(method));
        self.family(lock).for_each(|class| class.set(flag));
    }

    fn forbid_shortcuts(self, lock: &mut Locked, shortcuts: ClassFlags) {
        self.guarded_mut(lock).overridden |= shortcuts;
        // A subclass never has a shortcut that its superclass lacks.
        if self.flags().intersects(shortcuts) {
            self.family(lock).for_each(|class| class.clear(shortcuts));
        }
    }

    /// Declares that the class's methods so far are the ones that the shortcuts stand in for.
    pub fn define_plain_behaviour(self, lock: &mut Locked) {
        self.guarded_mut(lock).overridden = ClassFlags::empty();
    }

    /// The shortcuts that the class may have now that its superclass is initialized.
    pub fn allowed_shortcuts(self, lock: &Locked) -> ClassFlags {
        let inherited = match self.superclass() {
            None if self.has(ClassFlags::BUILT_IN) => ALL - ClassFlags::PLAIN_ALLOC,
            None => ClassFlags::empty(),
            // Only a class object can be allocated from, and none is initialized or deallocated.
            Some(root) if self.is_metaclass() && !root.is_metaclass() && root.has(ClassFlags::BUILT_IN) => {
                root.flags() & (ClassFlags::PLAIN_COUNTING | ClassFlags::PLAIN_CORE) | ClassFlags::PLAIN_ALLOC
            }
            Some(superclass) => superclass.flags() & ALL,
        };
        inherited - self.guarded(lock).overridden
    }

    /// Drops the shortcuts that a new superclass rules out.
    pub(super) fn recheck_shortcuts(self, lock: &Locked) {
        self.clear(ALL - self.allowed_shortcuts(lock));
    }

    /// The class's own `.cxx_construct`.
    #[inline]
    pub fn cxx_constructor(self) -> Option<Method> {
        self.rw().cxx_construct.get()
    }

    /// The class's own `.cxx_destruct`.
    #[inline]
    pub fn cxx_destructor(self) -> Option<Method> {
        self.rw().cxx_destruct.get()
    }
}
