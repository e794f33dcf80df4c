//! Objects whose memory loom watches: every use reads it, and freeing writes it.

use std::fmt;
use std::ptr::NonNull;

use loom::cell::Cell;

use super::Class;
use super::isa::{self, Isa};
use crate::sys::atomic::{AtomicUsize, Ordering};
use crate::sys::{Handle, Link};

pub struct Instance {
    class: Class,
    state: AtomicUsize,
    is_freed: Cell<bool>,
}

handle! {
    Object => Instance
}

pub type Variable = Link<Object>;

#[derive(Clone, Copy)]
#[repr(u64)]
pub enum Mark {
    WeakReferences = isa::WEAKLY_REFERENCED as u64,
    SideCount = isa::HAS_SIDETABLE_RC as u64,
}

impl Object {
    pub fn new(class: Class) -> Self {
        let state = AtomicUsize::new(class.address() | isa::COUNT_ONE);
        Self(NonNull::from_mut(Box::leak(Box::new(Instance { class, state, is_freed: Cell::new(false) }))))
    }

    pub fn touch(self) {
        assert!(!self.is_freed(), "an object is used after it was freed");
    }

    pub fn free(self) {
        assert!(!self.is_freed.replace(true), "an object is freed twice");
    }

    pub fn is_freed(self) -> bool {
        self.is_freed.get()
    }

    pub fn is_tagged(self) -> bool {
        false
    }

    pub fn in_memory(self) -> Option<Self> {
        Some(self)
    }

    pub fn class(self) -> Class {
        self.touch();
        self.class
    }

    pub fn state_word(&self) -> &AtomicUsize {
        self.touch();
        &self.state
    }

    pub fn state(self) -> Isa {
        Isa(self.state_word().load(Ordering::Relaxed))
    }

    pub fn has(self, mark: Mark) -> bool {
        self.state().has(mark as usize)
    }

    pub fn set(self, mark: Mark) {
        if !self.has(mark) {
            self.state_word().fetch_or(mark as usize, Ordering::Relaxed);
        }
    }

    pub fn method_name(self, selector: &str) -> String {
        format!("-[{self} {selector}]")
    }
}

impl fmt::Display for Object {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:p}", self.0)
    }
}
