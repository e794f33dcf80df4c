//! Classes and metaclasses: the five words that the compiler emits, and the handle to them.

use std::fmt;
use std::mem::offset_of;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use bitflags::bitflags;

use super::class_data::{ClassRw, Data};
use super::{ClassRo, Object, RoFlags, registry};
use crate::dispatch::cache::{AnswerCache, MethodCache};
use crate::flavor::{ClassInfo, StatePlace, TRAITS};
use crate::sys::{Link, Text, unlikely};

#[repr(C)]
pub struct ClassObject {
    pub(super) isa: Link<Class>,
    pub(super) superclass: Link<Class>,
    pub cache: MethodCache,
    /// A copy of the cache's mask, which saves the x86_64 messenger one dependent load.
    pub cache_mask: AtomicU32,
    /// [`ClassFlags`], and the depth in the top byte. Zero until the class is realized.
    state: AtomicU32,
    pub info: ClassInfo,
    pub(super) bits: Link<Data>,
}

pub const SUPERCLASS_OFFSET: usize = offset_of!(ClassObject, superclass);
pub const CACHE_OFFSET: usize = offset_of!(ClassObject, cache);
#[allow(dead_code, reason = "some messengers read the mask from the table")]
pub const CACHE_MASK_OFFSET: usize = offset_of!(ClassObject, cache_mask);

/// The way from a realized class to its name, for debuggers.
pub const NAME_OFFSETS: [usize; 3] =
    [offset_of!(ClassObject, bits), offset_of!(ClassRw, ro), offset_of!(ClassRo, name)];

const DEPTH_SHIFT: u32 = 24;

/// The greatest depth that a class records.
pub(super) const MAX_RECORDED_DEPTH: usize = 255;

/// A chain of superclasses longer than this is taken to be a cycle.
const MAX_DEPTH: usize = 1 << 20;

impl ClassObject {
    /// Room for a class that is made at run time.
    pub const fn blank() -> Self {
        Self {
            isa: Link::none(),
            superclass: Link::none(),
            cache: MethodCache::empty(),
            cache_mask: AtomicU32::new(0),
            state: AtomicU32::new(0),
            info: ClassInfo::BLANK,
            bits: Link::none(),
        }
    }

    /// What an ABI's loader turns its compiler's class into. It is not realized yet.
    #[allow(dead_code, reason = "one compiler emits this layout itself")]
    pub fn unrealized(isa: Option<Class>, ro: &'static ClassRo) -> Self {
        // SAFETY: a `ClassRo` starts with its flags.
        let data = unsafe { Data::from_ptr(NonNull::from_ref(ro).cast()) };
        Self { isa: Link::new(isa), bits: Link::new(Some(data)), ..Self::blank() }
    }

    pub fn is_blank(&self) -> bool {
        self.bits.get().is_none()
    }
}

bitflags! {
    /// What the fast paths need to know, kept in the class itself.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub struct ClassFlags: u32 {
        const REALIZED = 1 << 0;
        const META = 1 << 1;
        const INITIALIZED = 1 << 2;
        /// This class or a superclass has `.cxx_construct`.
        const HAS_CXX_CTOR = 1 << 3;
        /// This class or a superclass has `.cxx_destruct`.
        const HAS_CXX_DTOR = 1 << 4;
        /// An ivar needs more alignment than `malloc` gives.
        const OVERALIGNED = 1 << 5;
        const FORBIDS_ASSOCIATIONS = 1 << 6;
        /// The recorded depth is of no use: the class is too deep, or it or a superclass has moved.
        const DEPTH_UNKNOWN = 1 << 7;

        // The methods that still behave as the root class's do; see `shortcuts`.
        const PLAIN_COUNTING = 1 << 8;
        const PLAIN_ALLOC = 1 << 9;
        const PLAIN_INIT = 1 << 10;
        const PLAIN_DEALLOC = 1 << 11;
        const PLAIN_CORE = 1 << 12;

        // The marks of instances that have a raw isa; see `Mark`.
        const RAW_ASSOCIATIONS = 1 << 13;
        const RAW_WEAK_REFERENCES = 1 << 14;
        const RAW_SIDE_COUNTS = 1 << 15;

        const LOAD_SCHEDULED = 1 << 16;
        /// Made at run time and not registered yet.
        const UNDER_CONSTRUCTION = 1 << 17;
        /// Made at run time by the program, which may dispose of it.
        const DYNAMIC = 1 << 18;
        /// One of the runtime's own.
        const BUILT_IN = 1 << 19;
        /// Instances have a state word before them; see `StatePlace::Header`.
        const HAS_HEADERS = 1 << 20;
        /// Some instances are part of an image, and so have no header.
        const HAS_STATIC_INSTANCES = 1 << 21;
        /// Made for a single object, to hold methods of its own. The API does not show it.
        const HIDDEN = 1 << 22;
        /// A debugging switch has a hand in making or freeing instances; see `debug::class_flags`.
        const INSTRUMENTED = 1 << 23;

        /// What must go with an object when its class is changed.
        const ABOUT_INSTANCES = Self::RAW_ASSOCIATIONS.bits() | Self::RAW_WEAK_REFERENCES.bits()
            | Self::RAW_SIDE_COUNTS.bits() | Self::HAS_HEADERS.bits();
    }
}

handle! {
    /// `Class`.
    Class => ClassObject
}

impl Class {
    #[inline]
    pub const fn at(storage: &'static ClassObject) -> Self {
        Self(NonNull::from_ref(storage))
    }

    #[inline]
    pub fn as_object(self) -> Object {
        // SAFETY: a class starts with an isa.
        unsafe { Object::from_ptr(self.0.cast()) }
    }

    #[inline]
    pub fn flags(self) -> ClassFlags {
        ClassFlags::from_bits_retain(self.state.load(Ordering::Acquire))
    }

    #[inline]
    pub fn has(self, flags: ClassFlags) -> bool {
        self.flags().contains(flags)
    }

    #[inline]
    pub fn is_realized(self) -> bool {
        self.has(ClassFlags::REALIZED)
    }

    /// As [`has`](Self::has), for a caller that reads nothing else about the class.
    #[inline]
    pub fn has_unordered(self, flags: ClassFlags) -> bool {
        ClassFlags::from_bits_retain(self.state.load(Ordering::Relaxed)).contains(flags)
    }

    pub fn set(self, flags: ClassFlags) {
        self.state.fetch_or(flags.bits(), Ordering::Release);
    }

    pub fn clear(self, flags: ClassFlags) {
        self.state.fetch_and(!flags.bits(), Ordering::Release);
    }

    /// How many superclasses the class had when it was realized.
    #[inline]
    pub(super) fn depth(self) -> usize {
        (self.state.load(Ordering::Relaxed) >> DEPTH_SHIFT) as usize
    }

    /// Ends realization: from here on, other threads use the class without the lock.
    pub(super) fn publish(self, flags: ClassFlags, depth: usize) {
        let state = (flags | ClassFlags::REALIZED).bits() | (depth as u32) << DEPTH_SHIFT;
        self.state.fetch_or(state, Ordering::Release);
    }

    #[inline]
    pub fn metaclass(self) -> Class {
        self.isa.get().unwrap_or_else(|| self.as_object().has_no_class())
    }

    #[inline]
    pub fn superclass(self) -> Option<Class> {
        self.superclass.get()
    }

    /// Fills in the links of a class and its metaclass, neither of which is realized.
    pub fn link_pair(self, superclass: Option<Class>) {
        let metaclass = self.metaclass();
        self.superclass.set(superclass);
        metaclass
            .isa
            .set(Some(superclass.map_or(metaclass, |superclass| superclass.metaclass().metaclass())));
        metaclass.superclass.set(Some(superclass.map_or(self, Class::metaclass)));
    }

    /// The class, or the one that it stands in for if it is hidden.
    #[inline]
    pub fn shown(self) -> Class {
        let is_hidden = TRAITS.state_place == StatePlace::Header && self.has(ClassFlags::HIDDEN);
        if unlikely(is_hidden) { self.superclass().unwrap_or(self) } else { self }
    }

    /// The class and its superclasses, nearest first.
    #[inline]
    pub fn lineage(self) -> impl Iterator<Item = Class> {
        let mut steps = 0;
        std::iter::successors(Some(self), move |class| {
            steps += 1;
            if steps > MAX_DEPTH {
                fatal!("class {self} is corrupt: its chain of superclasses does not end");
            }
            class.superclass()
        })
    }

    #[inline]
    pub fn ro<'a>(self) -> &'a ClassRo {
        self.bits.get().unwrap_or_else(|| self.is_no_class()).ro()
    }

    /// Stops on what a corrupt isa is likely to lead to: a class has data, and the data agrees with
    /// the class on whether it is realized.
    pub fn check(self) {
        let is_realized = self.is_realized();
        let data = self.bits.get().filter(|data| data.as_ptr().cast::<usize>().is_aligned());
        if data.is_none_or(|data| is_realized && !data.contains(RoFlags::IS_RW)) {
            self.is_no_class();
        }
    }

    #[cold]
    fn is_no_class(self) -> ! {
        fatal!("{:p} is used as a class but is not one", self.0)
    }

    /// The class must be realized, or be in the middle of it on this thread.
    #[inline]
    pub(super) fn rw<'a>(self) -> &'a ClassRw {
        // SAFETY: realizing a class points `bits` at its `ClassRw`.
        unsafe { self.bits.get().unwrap_unchecked().as_ptr().cast().as_ref() }
    }

    #[inline]
    pub fn is_metaclass(self) -> bool {
        let flags = self.flags();
        if unlikely(!flags.contains(ClassFlags::REALIZED)) {
            return self.ro().flags.contains(RoFlags::META);
        }
        flags.contains(ClassFlags::META)
    }

    /// For a realized metaclass, the class that it describes; a class is returned as it is.
    #[inline]
    pub fn non_meta(self) -> Class {
        self.rw().non_meta
    }

    #[inline]
    pub fn name(self) -> Text {
        self.ro().name.get().unwrap_or_else(|| registry::name_lazily(self))
    }

    /// The size of a realized class's instances, rounded up to whole words.
    #[inline]
    pub fn instance_size(self) -> usize {
        (self.rw().instance_end.load(Ordering::Relaxed) as usize).next_multiple_of(size_of::<usize>())
    }

    /// The alignment that a realized class's instances need.
    pub fn instance_alignment(self) -> usize {
        1 << self.rw().alignment_log2.load(Ordering::Relaxed)
    }

    /// The cache of what introspection has found out about a realized class.
    #[inline]
    pub fn answers<'a>(self) -> &'a AnswerCache {
        &self.rw().answers
    }
}

impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.ro().label().fmt(formatter)
    }
}
