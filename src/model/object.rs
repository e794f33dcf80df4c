//! Objects: anything that can receive a message.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::isa::{self, Isa};
use super::{Class, ClassFlags, tagged};
use crate::flavor::{StatePlace, TRAITS};
use crate::sys::{Handle, Link, unlikely};

handle! {
    /// `id`: the address of an isa, or a tagged pointer.
    Object
}

/// A variable that holds an object: what C calls `id *`.
pub type Variable = Link<Object>;

/// A note that some side table has an entry for an object, so that destroying other objects can
/// skip that table. A packed isa has a bit for each. For a raw isa the note goes on the class, and
/// covers all its instances.
#[derive(Clone, Copy)]
pub enum Mark {
    Associations,
    WeakReferences,
    SideCount,
}

impl Mark {
    #[inline]
    fn bits(self) -> (usize, ClassFlags) {
        match self {
            Self::Associations => (isa::HAS_ASSOC, ClassFlags::RAW_ASSOCIATIONS),
            Self::WeakReferences => (isa::WEAKLY_REFERENCED, ClassFlags::RAW_WEAK_REFERENCES),
            Self::SideCount => (isa::HAS_SIDETABLE_RC, ClassFlags::RAW_SIDE_COUNTS),
        }
    }
}

impl Object {
    #[inline]
    pub fn is_tagged(self) -> bool {
        let mask = TRAITS.tag_mask;
        unlikely(self.address() & mask != 0)
    }

    /// The object, unless it is a tagged pointer and so has no memory.
    #[inline]
    pub fn in_memory(self) -> Option<Self> {
        (!self.is_tagged()).then_some(self)
    }

    /// The isa word. The object must not be tagged.
    #[inline]
    pub fn isa_word<'a>(self) -> &'a AtomicUsize {
        debug_assert!(!self.is_tagged());
        // SAFETY: an object in memory starts with its isa.
        unsafe { self.0.cast().as_ref() }
    }

    /// The word that has the count and the marks, if [`state`](Self::state) is packed.
    #[inline]
    pub fn state_word<'a>(self) -> &'a AtomicUsize {
        match TRAITS.state_place {
            // SAFETY: an object whose state is packed has this word before it.
            StatePlace::Header => unsafe { self.0.cast().sub(1).as_ref() },
            _ => self.isa_word(),
        }
    }

    /// The count and the marks. It is not packed, and its count is zero, if the object has no room
    /// for them. The object must not be tagged.
    #[inline]
    pub fn state(self) -> Isa {
        let has_word = match TRAITS.state_place {
            StatePlace::Isa => true,
            StatePlace::Header => {
                self.isa_class().is_some_and(|class| class.has_unordered(ClassFlags::HAS_HEADERS))
            }
            StatePlace::Nowhere => false,
        };
        Isa(if has_word { self.state_word().load(Ordering::Relaxed) } else { 0 })
    }

    /// The class of an object that is not tagged.
    #[inline]
    pub fn isa_class(self) -> Option<Class> {
        let isa = self.isa_word().load(Ordering::Relaxed);
        // SAFETY: an isa that is not packed is a class, or zero before the object is constructed.
        if TRAITS.packs_isa() { Isa(isa).class() } else { unsafe { Class::from_address(isa) } }
    }

    /// `None` for an unregistered tag, and for memory that is not an object yet.
    #[inline]
    pub fn try_class(self) -> Option<Class> {
        if self.is_tagged() { tagged::class_of(self) } else { self.isa_class() }
    }

    #[inline]
    pub fn class(self) -> Class {
        self.try_class().unwrap_or_else(|| self.has_no_class())
    }

    #[cold]
    pub fn has_no_class(self) -> ! {
        fatal!("{:#x} is used as an object but has no class", self.address())
    }

    pub fn as_class(self) -> Option<Class> {
        let is_class = !self.is_tagged() && self.try_class()?.is_metaclass();
        // SAFETY: the instances of a metaclass are classes.
        is_class.then(|| unsafe { Class::from_ptr(self.0.cast()) })
    }

    /// Returns the previous class. The count and the marks stay as they are.
    pub fn set_class(self, class: Class) -> Option<Class> {
        if self.is_tagged() {
            fatal!("cannot change the class of {self} to {class}: it is a tagged pointer");
        }
        // GNUstep poisons a dead object by giving it a class that is not an aligned address.
        if let Some(old) = self.class_if_valid().filter(|_| class.as_ptr().is_aligned()) {
            let carried = old.flags() & ClassFlags::ABOUT_INSTANCES;
            if !class.realize().has(carried) && !Isa(self.isa_word().load(Ordering::Relaxed)).is_packed() {
                class.set(carried);
            }
        }
        if !TRAITS.packs_isa() {
            let old = self.isa_class();
            self.isa_word().store(class.address(), Ordering::Release);
            return old;
        }
        class.realize();
        let change = |isa| Some(if isa == 0 { Isa::configured(class) } else { Isa(isa).with_class(class) }.0);
        let (Ok(old) | Err(old)) = self.isa_word().fetch_update(Ordering::AcqRel, Ordering::Relaxed, change);
        Isa(old).class()
    }

    /// The class, where the runtime has anything to learn from it. GNUstep sets the class of
    /// uninitialized memory, so there the isa is not followed unless it is known to be a class.
    pub fn class_if_valid(self) -> Option<Class> {
        match TRAITS.state_place {
            StatePlace::Isa => self.try_class(),
            StatePlace::Header => self.try_class().filter(|&class| class.is_known_to_be_realized()),
            StatePlace::Nowhere => None,
        }
    }

    #[inline]
    pub fn has(self, mark: Mark) -> bool {
        let (isa_bit, class_flag) = mark.bits();
        match self.in_memory().map(Self::state) {
            Some(state) if state.is_packed() && TRAITS.packs_isa() => state.has(isa_bit),
            state => {
                state.is_some_and(|state| state.is_packed() && state.has(isa_bit))
                    || self.class().has(class_flag)
            }
        }
    }

    #[inline]
    pub fn set(self, mark: Mark) {
        let (isa_bit, class_flag) = mark.bits();
        if self.has(mark) {
            return;
        }
        // A class that counts for itself may also allocate for itself, with no header.
        let is_trusted = || TRAITS.packs_isa() || self.class().has(ClassFlags::PLAIN_COUNTING);
        if !self.is_tagged() && self.state().is_packed() && is_trusted() {
            self.state_word().fetch_or(isa_bit, Ordering::Relaxed);
        } else {
            self.class().set(class_flag);
        }
    }

    /// Takes a mark off an object that is being destroyed, whose isa no other thread changes.
    /// A mark on the class stays.
    #[inline]
    pub fn clear(self, mark: Mark) {
        let state = self.state();
        if state.is_packed() && state.has(mark.bits().0) {
            self.state_word().store(state.0 & !mark.bits().0, Ordering::Relaxed);
        }
    }

    /// The address `offset` bytes into the object.
    #[inline]
    pub fn field<T>(self, offset: usize) -> *mut T {
        self.0.as_ptr().wrapping_byte_add(offset).cast()
    }

    /// The object-valued ivar at `offset`.
    ///
    /// # Safety
    ///
    /// The object must have a pointer-sized ivar there.
    #[inline]
    pub unsafe fn variable<'a>(self, offset: usize) -> &'a Variable {
        // SAFETY: the caller's contract.
        unsafe { &*self.field(offset) }
    }

    /// `-[Class selector]`, for messages.
    pub fn method_name(self, selector: impl fmt::Display) -> String {
        let class = self.class();
        format!("{}[{class} {selector}]", if class.is_metaclass() { '+' } else { '-' })
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "<{}: {:#x}>", self.class(), self.address())
    }
}
