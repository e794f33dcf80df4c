//! Atomics with the layout and the `const` constructors of the standard ones, which pass every
//! operation on to loom, weakened if the test says so.
//!
//! Each holds only its first value. Its counterpart starts at zero, and holds the difference.

use std::ptr;
use std::rc::Rc;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
pub use std::sync::atomic::{Ordering, compiler_fence};

use crate::execution::{self, Operation};

pub trait Word: Copy {
    fn to_word(self) -> usize;
    fn from_word(word: usize) -> Self;
}

macro_rules! word {
    ($(<$parameter:ident>)? for $type:ty, $to:expr, $from:expr) => {
        impl$(<$parameter>)? Word for $type {
            fn to_word(self) -> usize {
                $to(self)
            }

            fn from_word(word: usize) -> Self {
                $from(word)
            }
        }
    };
}

word!(for usize, std::convert::identity, std::convert::identity);
word!(for u32, |value| value as usize, |word| word as u32);
word!(for bool, usize::from, |word| word != 0);
word!(<T> for *mut T, <*mut T>::expose_provenance, ptr::with_exposed_provenance_mut);

#[repr(transparent)]
pub struct Atomic<T>(T);

// SAFETY: the value is never written, and a pointer is not followed.
unsafe impl<T> Sync for Atomic<T> {}
// SAFETY: as for `Sync`.
unsafe impl<T> Send for Atomic<T> {}

pub type AtomicBool = Atomic<bool>;
pub type AtomicPtr<T> = Atomic<*mut T>;
pub type AtomicU32 = Atomic<u32>;
pub type AtomicUsize = Atomic<usize>;

#[track_caller]
fn effective(operation: Operation, order: Ordering) -> Ordering {
    if execution::is_weakened(operation) { Relaxed } else { order }
}

/// loom gives sequential consistency only to fences. One after each such write is how x86_64 gets it.
fn after_write(order: Ordering) {
    if order == SeqCst {
        loom::sync::atomic::fence(SeqCst);
    }
}

#[track_caller]
pub fn fence(order: Ordering) {
    if !execution::is_weakened(Operation::Fence) {
        loom::sync::atomic::fence(order);
    }
}

impl<T: Word> Atomic<T> {
    pub const fn new(value: T) -> Self {
        Self(value)
    }

    pub fn as_ptr(&self) -> *const T {
        &self.0
    }

    fn counterpart(&self) -> Rc<loom::sync::atomic::AtomicUsize> {
        execution::atomic_at(self.as_ptr().addr())
    }

    fn encode(&self, value: T) -> usize {
        value.to_word().wrapping_sub(self.0.to_word())
    }

    fn decode(&self, difference: usize) -> T {
        T::from_word(difference.wrapping_add(self.0.to_word()))
    }

    #[track_caller]
    pub fn load(&self, order: Ordering) -> T {
        self.decode(self.counterpart().load(effective(Operation::Load, order)))
    }

    #[track_caller]
    pub fn store(&self, value: T, order: Ordering) {
        let order = effective(Operation::Store, order);
        self.counterpart().store(self.encode(value), order);
        after_write(order);
    }

    #[track_caller]
    pub fn swap(&self, value: T, order: Ordering) -> T {
        let order = effective(Operation::Update, order);
        let previous = self.counterpart().swap(self.encode(value), order);
        after_write(order);
        self.decode(previous)
    }

    #[track_caller]
    pub fn compare_exchange(&self, old: T, new: T, success: Ordering, failure: Ordering) -> Result<T, T> {
        let success = effective(Operation::Update, success);
        let result =
            self.counterpart().compare_exchange(self.encode(old), self.encode(new), success, failure);
        result.inspect(|_| after_write(success)).map(|it| self.decode(it)).map_err(|it| self.decode(it))
    }

    #[track_caller]
    pub fn fetch_update(
        &self,
        success: Ordering,
        failure: Ordering,
        mut change: impl FnMut(T) -> Option<T>,
    ) -> Result<T, T> {
        let mut seen = self.load(failure);
        while let Some(new) = change(seen) {
            match self.compare_exchange(seen, new, success, failure) {
                Ok(old) => return Ok(old),
                Err(current) => seen = current,
            }
        }
        Err(seen)
    }
}

impl AtomicUsize {
    #[track_caller]
    pub fn fetch_add(&self, amount: usize, order: Ordering) -> usize {
        let order = effective(Operation::Update, order);
        let previous = self.counterpart().fetch_add(amount, order);
        after_write(order);
        self.decode(previous)
    }

    #[track_caller]
    pub fn fetch_sub(&self, amount: usize, order: Ordering) -> usize {
        self.fetch_add(amount.wrapping_neg(), order)
    }

    #[track_caller]
    pub fn fetch_or(&self, bits: usize, order: Ordering) -> usize {
        let (Ok(old) | Err(old)) = self.fetch_update(order, Relaxed, |word| Some(word | bits));
        old
    }
}
