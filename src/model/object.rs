//! Objects: anything that can receive a message.

use std::fmt;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::isa::{self, Isa};
use super::{Class, ClassFlags, tagged};
use crate::flavor;
use crate::sys::{Handle, Link};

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
    const ALL: [Self; 3] = [Self::Associations, Self::WeakReferences, Self::SideCount];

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
        self.address() & flavor::TAG_MASK != 0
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

    #[inline]
    pub fn isa(self) -> Isa {
        Isa(self.isa_word().load(Ordering::Relaxed))
    }

    /// `None` for an unregistered tag, and for memory that is not an object yet.
    #[inline]
    pub fn try_class(self) -> Option<Class> {
        if self.is_tagged() { tagged::class_of(self) } else { self.isa().class() }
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
        if self.isa().class().is_some() && !self.isa().is_packed() {
            Mark::ALL.into_iter().filter(|&mark| self.has(mark)).for_each(|mark| class.set(mark.bits().1));
        }
        let change = |isa| Some(if isa == 0 { Isa::fresh(class) } else { Isa(isa).with_class(class) }.0);
        let (Ok(old) | Err(old)) = self.isa_word().fetch_update(Ordering::AcqRel, Ordering::Relaxed, change);
        Isa(old).class()
    }

    #[inline]
    pub fn has(self, mark: Mark) -> bool {
        let (isa_bit, class_flag) = mark.bits();
        match self.in_memory().map(Self::isa) {
            Some(isa) if isa.is_packed() => isa.has(isa_bit),
            _ => self.class().has(class_flag),
        }
    }

    #[inline]
    pub fn set(self, mark: Mark) {
        let (isa_bit, class_flag) = mark.bits();
        if self.has(mark) {
            return;
        }
        if !self.is_tagged() && self.isa().is_packed() {
            self.isa_word().fetch_or(isa_bit, Ordering::Relaxed);
        } else {
            self.class().set(class_flag);
        }
    }

    /// Takes a mark off an object that is being destroyed, whose isa no other thread changes.
    /// A mark on the class stays.
    #[inline]
    pub fn clear(self, mark: Mark) {
        if self.isa().is_packed() {
            self.isa_word().store(self.isa().0 & !mark.bits().0, Ordering::Relaxed);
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
