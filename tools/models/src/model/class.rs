//! Classes, each of which is its own metaclass. Their flags are ordered as the real ones are.

use std::cell::OnceCell;
use std::fmt;
use std::ptr::NonNull;

use super::{Imp, Locked, Object, Sel};
use crate::dispatch::cache::{AnswerCache, MethodCache};
use crate::sys::atomic::{AtomicU32, AtomicUsize, Ordering};

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct ClassFlags: usize {
        const INITIALIZED = 1 << 0;
        const PLAIN_COUNTING = 1 << 1;
        const PLAIN_DEALLOC = 1 << 2;
        const HAS_STATIC_INSTANCES = 1 << 3;
    }
}

pub struct ClassInfo;

impl ClassInfo {
    pub fn mark_initialized(&self) {}
}

pub struct ClassObject {
    pub cache: MethodCache,
    pub cache_mask: AtomicU32,
    pub info: ClassInfo,
    answers: AnswerCache,
    superclass: Option<Class>,
    state: AtomicUsize,
    /// No scenario changes these.
    shortcuts: ClassFlags,
    initializer: OnceCell<Box<dyn Fn()>>,
}

handle! {
    Class => ClassObject
}

pub struct Method;

impl Method {
    pub fn imp(self) -> Option<Imp> {
        // SAFETY: `call` does not follow it.
        Some(unsafe { Imp::from_ptr(NonNull::dangling()) })
    }
}

impl Class {
    pub fn new(superclass: Option<Class>, shortcuts: ClassFlags) -> Self {
        Self(NonNull::from_mut(Box::leak(Box::new(ClassObject {
            cache: MethodCache::empty(),
            cache_mask: AtomicU32::new(0),
            info: ClassInfo,
            answers: AnswerCache::empty(),
            superclass,
            state: AtomicUsize::new(0),
            shortcuts,
            initializer: OnceCell::new(),
        }))))
    }

    pub fn define_initializer(self, body: impl Fn() + 'static) {
        assert!(self.initializer.set(Box::new(body)).is_ok(), "a class has one +initialize");
    }

    pub fn run_initializer(self) {
        self.initializer.get().expect("only a method that was found is called")();
    }

    pub fn inherited_method(self, _: &Locked, _: Sel) -> Option<(Method, Class)> {
        self.initializer.get().map(|_| (Method, self))
    }

    pub fn has(self, flags: ClassFlags) -> bool {
        ClassFlags::from_bits_retain(self.state.load(Ordering::Acquire)).contains(flags)
    }

    pub fn set(self, flags: ClassFlags) {
        self.state.fetch_or(flags.bits(), Ordering::Release);
    }

    pub fn has_unordered(self, flags: ClassFlags) -> bool {
        self.shortcuts.contains(flags)
    }

    pub fn allowed_shortcuts(self, _: &Locked) -> ClassFlags {
        self.shortcuts
    }

    pub fn answers(&self) -> &AnswerCache {
        &self.answers
    }

    pub fn superclass(self) -> Option<Class> {
        self.superclass
    }

    pub fn lineage(self) -> impl Iterator<Item = Class> {
        std::iter::successors(Some(self), |class| class.superclass)
    }

    pub fn as_object(self) -> Object {
        // SAFETY: `call` only turns it back.
        unsafe { Object::from_ptr(self.0.cast()) }
    }

    pub fn is_metaclass(self) -> bool {
        false
    }

    pub fn metaclass(self) -> Self {
        self
    }

    pub fn non_meta(self) -> Self {
        self
    }

    pub fn realize(self) -> Self {
        self
    }
}

impl fmt::Display for Class {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:p}", self.0)
    }
}
