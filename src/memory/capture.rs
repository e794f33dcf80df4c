//! What blocks capture: objects, other blocks, and `__block` variables, which move to the heap with
//! the first block that does.

use std::ffi::{c_int, c_void};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicUsize, fence};

use super::block::{Block, Flags, HeapCopy, Helpers};
use crate::model::Object;
use crate::sys::{Handle, Link, sanitizer};

/// Followed by the helpers if there are any, and then by the variable.
#[repr(C)]
pub struct SharedVariableHeader {
    /// The compiler's `isa`, which is null.
    count: AtomicUsize,
    /// Where the variable lives now.
    forwarding: Link<SharedVariable>,
    flags: Flags,
    size: u32,
}

handle! {
    /// A `__block` variable.
    SharedVariable => SharedVariableHeader
}

impl SharedVariable {
    fn current(self) -> Self {
        self.forwarding.get().unwrap_or(self)
    }

    fn helpers<'a>(self) -> Option<&'a Helpers<SharedVariable>> {
        // SAFETY: the flag says that they follow the header.
        self.flags.contains(Flags::HAS_HELPERS).then(|| unsafe { self.0.add(1).cast().as_ref() })
    }

    fn copy(self) -> Self {
        let current = self.current();
        if current.flags.contains(Flags::ON_HEAP) {
            current.count.fetch_add(1, Relaxed);
            return current;
        }
        // SAFETY: the header gives the size, and the helper takes the two variables.
        unsafe {
            let memory = HeapCopy::copy_of(self.0, self.size as usize);
            let copy = Self(memory.0);
            (*memory.0.as_ptr()).flags |= Flags::ON_HEAP;
            // One for the block, and one for the stack frame.
            copy.count.store(2, Relaxed);
            copy.forwarding.set(Some(copy));
            // Forwarded first: the variable may hold a block that refers to the variable.
            self.forwarding.set(Some(copy));
            memory.keep();
            if let Some(helpers) = self.helpers() {
                (helpers.copy)(copy, self);
            }
            copy
        }
    }

    fn release(self) {
        let current = self.current();
        sanitizer::release(current.address());
        if current.flags.contains(Flags::ON_HEAP) && current.count.fetch_sub(1, Release) == 1 {
            fence(Acquire);
            sanitizer::acquire(current.address());
            // SAFETY: the helper takes the variable, which is a `malloc` block that nothing refers to.
            unsafe {
                if let Some(helpers) = current.helpers() {
                    (helpers.dispose)(current);
                }
                libc::free(current.0.as_ptr().cast());
            }
        }
    }
}

/// A value that a block has captured, as its helpers describe it.
pub enum Captured {
    Object(Object),
    Block(Block),
    Variable(SharedVariable),
}

impl Captured {
    /// `None` for nil, and for what is held without ownership.
    ///
    /// # Safety
    ///
    /// `value` must be what `kind` says.
    #[inline]
    pub unsafe fn new(value: *const c_void, kind: c_int) -> Option<Self> {
        const OBJECT: c_int = 3;
        const BLOCK: c_int = 7;
        const VARIABLE: c_int = 8;
        const WEAK_VARIABLE: c_int = VARIABLE | 16;
        let value = value.cast_mut().cast();
        // SAFETY: the caller's contract.
        unsafe {
            match kind {
                OBJECT => Object::from_raw(value).map(Self::Object),
                BLOCK => Block::from_raw(value).map(Self::Block),
                VARIABLE | WEAK_VARIABLE => SharedVariable::from_raw(value).map(Self::Variable),
                _ => None,
            }
        }
    }

    /// Takes a share, and returns the pointer that the copy of the block is to hold.
    #[inline]
    pub fn acquire(self) -> *mut () {
        match self {
            Self::Object(object) => {
                super::retain(Some(object));
                object.as_ptr().as_ptr()
            }
            Self::Block(block) => Handle::to_raw(Some(block.copy())),
            Self::Variable(variable) => Handle::to_raw(Some(variable.copy())),
        }
    }

    #[inline]
    pub fn release(self) {
        match self {
            Self::Object(object) => super::release(Some(object)),
            Self::Block(block) => block.release(),
            Self::Variable(variable) => variable.release(),
        }
    }
}
