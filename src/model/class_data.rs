//! What a class's `bits` leads to, in three tiers by how many classes need them.
//!
//! - [`ClassRo`]: what the compiler emitted. Every class has one.
//! - [`ClassRw`]: made when the class is first used.
//! - [`ClassRwExt`]: made when the class's lists change, or are too long to scan.

use std::sync::atomic::{AtomicU8, AtomicU32};

use bitflags::bitflags;
use bumpalo::Bump;
use smallvec::SmallVec;

use super::members::MethodIndex;
use super::subclass_test::Ancestors;
use super::{
    Category, Class, ClassFlags, Guarded, Ivar, List, Locked, Method, Property, Protocol, ProtocolList,
};
use crate::dispatch::cache::AnswerCache;
use crate::flavor::TRAITS;
use crate::sys::{Link, Text};

bitflags! {
    #[derive(Clone, Copy)]
    #[repr(transparent)]
    pub struct RoFlags: u32 {
        const META = 1 << 0;
        const ROOT = 1 << 1;
        const COMPILED_WITH_ARC = 1 << 7;
        const HAS_WEAK_IVARS_WITHOUT_ARC = 1 << 9;
        const FORBIDS_ASSOCIATIONS = 1 << 10;
        /// Never set by the compiler: marks a `ClassRw`, which starts with the same field.
        const IS_RW = 1 << 31;
    }
}

/// objc4's `class_ro_t`.
#[repr(C)]
pub struct ClassRo {
    pub flags: RoFlags,
    pub instance_start: u32,
    pub instance_end: u32,
    pub strong_layout: Option<Text>,
    pub name: Link<Text>,
    pub methods: List<Method>,
    pub protocols: ProtocolList,
    pub ivars: List<Ivar>,
    pub weak_layout: Option<Text>,
    pub properties: List<Property>,
}

impl ClassRo {
    /// The name for a message. Those are written under the lock, where the hook that names classes
    /// must not run.
    pub fn label(&self) -> Text {
        self.name.get().unwrap_or(Text::new(c"(unnamed)"))
    }

    pub fn empty(name: Text, flags: RoFlags) -> Self {
        Self {
            flags,
            instance_start: 0,
            instance_end: 0,
            strong_layout: None,
            name: Link::new(Some(name)),
            methods: List::EMPTY,
            protocols: ProtocolList::EMPTY,
            ivars: List::EMPTY,
            weak_layout: None,
            properties: List::EMPTY,
        }
    }
}

/// objc4's `class_rw_t`.
#[repr(C)]
pub struct ClassRw {
    pub flags: RoFlags,
    /// Where this class's own ivars start and end, after sliding.
    pub instance_start: AtomicU32,
    pub instance_end: AtomicU32,
    pub alignment_log2: AtomicU8,
    pub ro: &'static ClassRo,
    pub answers: AnswerCache,
    /// The class and its superclasses, root first; made by the first subclass test.
    pub ancestors: Link<Ancestors>,
    pub cxx_construct: Link<Method>,
    pub cxx_destruct: Link<Method>,
    pub non_meta: Class,
    pub guarded: Guarded<GuardedRw>,
}

pub struct GuardedRw {
    #[allow(clippy::box_collection, reason = "most classes have none, and then it takes one word")]
    pub subclasses: Option<Box<Vec<Class>>>,
    /// The class's place among its superclass's subclasses.
    pub sibling_index: usize,
    pub ext: Option<Box<ClassRwExt>>,
    /// The shortcuts that this class's own methods rule out.
    pub overridden: ClassFlags,
    /// The shortcuts that this class offers of its own accord.
    pub offered: ClassFlags,
}

/// objc4's `class_rw_ext_t`. Each list is oldest first and comes on top of the `ClassRo`'s.
#[derive(Default)]
pub struct ClassRwExt {
    pub methods: Vec<Method>,
    pub method_index: Option<Box<MethodIndex>>,
    pub properties: Vec<Property>,
    pub protocols: Vec<Protocol>,
    pub ivars: Vec<Ivar>,
    /// Those that added to the lists above.
    pub categories: SmallVec<[Category; 2]>,
    pub strong_layout: Option<Text>,
    pub weak_layout: Option<Text>,
    pub version: Option<i32>,
    /// Holds the entries and strings that were added at run time.
    pub arena: Bump,
}

impl ClassRw {
    pub fn new(ro: &'static ClassRo, non_meta: Class) -> Self {
        Self {
            flags: RoFlags::IS_RW,
            instance_start: ro.instance_start.into(),
            instance_end: ro.instance_end.into(),
            alignment_log2: AtomicU8::new(0),
            ro,
            answers: AnswerCache::empty(),
            ancestors: Link::none(),
            cxx_construct: Link::none(),
            cxx_destruct: Link::none(),
            non_meta,
            guarded: Guarded::new(GuardedRw {
                subclasses: None,
                sibling_index: 0,
                ext: None,
                overridden: ClassFlags::empty(),
                offered: ClassFlags::empty(),
            }),
        }
    }
}

handle! {
    /// A `ClassRo` or a `ClassRw`, told apart by their first field.
    Data => RoFlags
}

impl Data {
    #[inline]
    pub fn ro<'a>(self) -> &'a ClassRo {
        // SAFETY: the flag says which of the two this is.
        unsafe {
            if self.contains(RoFlags::IS_RW) {
                self.0.cast::<ClassRw>().as_ref().ro
            } else {
                self.0.cast().as_ref()
            }
        }
    }
}

impl Class {
    #[inline]
    pub(super) fn guarded(self, lock: &Locked) -> &GuardedRw {
        self.rw().guarded.get(lock)
    }

    #[inline]
    pub(super) fn guarded_mut(self, lock: &mut Locked) -> &mut GuardedRw {
        self.rw().guarded.get_mut(lock)
    }

    #[inline]
    pub(super) fn ext(self, lock: &Locked) -> Option<&ClassRwExt> {
        self.guarded(lock).ext.as_deref()
    }

    pub(super) fn ext_mut(self, lock: &mut Locked) -> &mut ClassRwExt {
        self.guarded_mut(lock).ext.get_or_insert_default()
    }

    pub fn version(self, lock: &Locked) -> i32 {
        self.ext(lock).and_then(|ext| ext.version).unwrap_or(if self.is_metaclass() {
            TRAITS.metaclass_version
        } else {
            0
        })
    }

    pub fn set_version(self, lock: &mut Locked, version: i32) {
        self.ext_mut(lock).version = Some(version);
    }
}
