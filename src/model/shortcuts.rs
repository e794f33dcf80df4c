//! Which messages the runtime may skip.
//!
//! `objc_retain`, `objc_alloc` and their kin do the root class's work themselves when the class
//! has a `PLAIN_*` flag. A class inherits the flags, less those whose methods it overrides, however
//! late. It gets most of them only when `+initialize` ends, so that its first message is a real one.

use super::{Class, ClassFlags, Known, Locked, Method};
use crate::dispatch::lookup;
use crate::flavor::{self, TRAITS};

const ALL: ClassFlags = ClassFlags::PLAIN_COUNTING
    .union(ClassFlags::PLAIN_ALLOC)
    .union(ClassFlags::PLAIN_INIT)
    .union(ClassFlags::PLAIN_DEALLOC)
    .union(ClassFlags::PLAIN_CORE);

/// What it means for a class to define one of the methods that the runtime watches for.
#[allow(dead_code, reason = "not every flavor has marker methods")]
pub enum Effect {
    Overrides(ClassFlags),
    /// A marker: the class says that these shortcuts do what its methods would.
    Claims(ClassFlags),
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
            _ => return self.apply(lock, flavor::effect_of(selector, self.is_metaclass())),
        };
        entry.set(Some(method));
        self.family(lock).for_each(|class| class.set(flag));
    }

    fn apply(self, lock: &mut Locked, effect: Effect) {
        let changed = match effect {
            Effect::Overrides(shortcuts) if shortcuts.is_empty() => return,
            Effect::Overrides(shortcuts) => {
                self.guarded_mut(lock).overridden |= shortcuts;
                self
            }
            Effect::Claims(shortcuts) => {
                // Allocation is the metaclass's business, and the rest is the class's.
                self.guarded_mut(lock).offered |= shortcuts & ClassFlags::PLAIN_ALLOC;
                self.non_meta().guarded_mut(lock).offered |= shortcuts - ClassFlags::PLAIN_ALLOC;
                self.non_meta()
            }
        };
        if changed.is_realized() {
            changed.refresh_family_shortcuts(lock);
        }
    }

    /// Declares that a root class's methods so far are the ones that the shortcuts stand in for.
    pub fn define_plain_behaviour(self, lock: &mut Locked) {
        for (half, offered) in
            [(self, ALL - ClassFlags::PLAIN_ALLOC), (self.metaclass(), ClassFlags::PLAIN_ALLOC)]
        {
            let own = half.guarded_mut(lock);
            (own.offered, own.overridden) = (offered, ClassFlags::empty());
        }
    }

    /// The shortcuts that the class may have, given those that its superclass has now.
    pub fn allowed_shortcuts(self, lock: &Locked) -> ClassFlags {
        let own = self.guarded(lock);
        let inherited = self.superclass().map_or(ClassFlags::empty(), |superclass| superclass.flags() & ALL);
        let claimed = if TRAITS.shortcuts_are_claimed { own.offered } else { ClassFlags::empty() };
        let allowed = ((inherited | own.offered) - own.overridden) | claimed;
        // An early shortcut is one that the class's own methods rely on.
        if lookup::is_watched() { allowed & TRAITS.early_shortcuts } else { allowed }
    }

    /// As `refresh_shortcuts`, for the class, its metaclass and all that inherit from them.
    pub fn refresh_family_shortcuts(self, lock: &Locked) {
        let metaclass = (!self.is_metaclass()).then(|| self.metaclass());
        for half in [self].into_iter().chain(metaclass.filter(|it| it.is_realized())) {
            half.family(lock).for_each(|class| class.refresh_shortcuts(lock));
        }
    }

    /// Brings the flags of a realized class up to date, after its superclass's.
    pub(super) fn refresh_shortcuts(self, lock: &Locked) {
        let due = if self.has(ClassFlags::INITIALIZED) { ALL } else { TRAITS.early_shortcuts };
        let allowed = self.allowed_shortcuts(lock) & due;
        if self.flags() & ALL != allowed {
            self.clear(ALL - allowed);
            self.set(allowed);
        }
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
