//! The runtime lock, which every change to a class holds. No user code runs under it.
//!
//! A function that needs the lock takes a [`Locked`], so the compiler checks the contract.

use std::cell::UnsafeCell;

use crate::sys::{self, Condvar, Guard, Lock};

static RUNTIME: Lock<()> = Lock::new(());

/// Proof that this thread holds the runtime lock.
pub struct Locked(Guard<'static, ()>);

#[inline]
pub fn lock() -> Locked {
    Locked(RUNTIME.lock())
}

/// A debugger asks before it calls in, since the holder may be a thread that it has stopped.
pub fn is_held() -> bool {
    RUNTIME.is_locked()
}

impl Locked {
    /// Releases the lock until `condition` is signalled.
    pub fn wait(self, condition: &Condvar) -> Self {
        Self(sys::wait(condition, self.0))
    }
}

/// A value that belongs to the runtime lock.
#[derive(Default)]
pub struct Guarded<T>(UnsafeCell<T>);

// SAFETY: the value is reached only through the one `Locked` that can exist.
unsafe impl<T: Send> Sync for Guarded<T> {}

impl<T> Guarded<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value))
    }

    #[inline]
    pub fn get<'a>(&'a self, _: &'a Locked) -> &'a T {
        // SAFETY: while the proof is shared, no guarded value is borrowed mutably.
        unsafe { &*self.0.get() }
    }

    #[inline]
    pub fn get_mut<'a>(&'a self, _: &'a mut Locked) -> &'a mut T {
        // SAFETY: while the proof is borrowed mutably, no other guarded value is borrowed.
        unsafe { &mut *self.0.get() }
    }
}
