//! Locks that can be statics, and pass every operation on to loom's.

use std::any::Any;
use std::cell::UnsafeCell;
use std::ops::{Deref, DerefMut};
use std::ptr;
use std::time::Duration;

use loom::sync::{Mutex, MutexGuard};

use crate::execution;

pub type HeldLocks = Vec<Box<dyn Any>>;
pub type SpinLock<T> = Lock<T>;
pub type SpinGuard<'a, T> = Guard<'a, T>;

/// The byte gives even a `Lock<()>` an address of its own.
pub struct Lock<T>(UnsafeCell<T>, u8);

// SAFETY: the value is reached only through a guard.
unsafe impl<T: Send> Sync for Lock<T> {}

pub struct Guard<'a, T>(&'a Lock<T>, MutexGuard<'a, ()>);

impl<T> Lock<T> {
    pub const fn new(value: T) -> Self {
        Self(UnsafeCell::new(value), 0)
    }

    fn counterpart(&self) -> &Mutex<()> {
        // SAFETY: the execution keeps the mutex until it ends, and no guard outlives that.
        unsafe { &*ptr::from_ref(&*execution::mutex_at(ptr::from_ref(self).addr())) }
    }

    pub fn lock(&self) -> Guard<'_, T> {
        Guard(self, self.counterpart().lock().unwrap())
    }

    pub fn is_locked(&self) -> bool {
        self.counterpart().try_lock().is_err()
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the lock is held.
        unsafe { &*self.0.0.get() }
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the lock is held.
        unsafe { &mut *self.0.0.get() }
    }
}

pub struct Condvar(u8);

impl Condvar {
    pub const fn new() -> Self {
        Self(0)
    }

    pub fn notify_one(&self) {
        execution::condition_at(ptr::from_ref(self).addr()).notify_one();
    }

    pub fn notify_all(&self) {
        execution::condition_at(ptr::from_ref(self).addr()).notify_all();
    }
}

pub fn wait<'a, T>(condition: &Condvar, Guard(lock, held): Guard<'a, T>) -> Guard<'a, T> {
    Guard(lock, execution::condition_at(ptr::from_ref(condition).addr()).wait(held).unwrap())
}

/// loom has no clock, so this always times out, once the other threads have had a turn.
pub fn wait_briefly<'a, T>(_: &Condvar, Guard(lock, held): Guard<'a, T>, _: Duration) -> Guard<'a, T> {
    drop(held);
    loom::thread::yield_now();
    lock.lock()
}

pub const STRIPES: usize = 8;

pub struct Striped<T>(pub [T; STRIPES]);

macro_rules! striped {
    ($stripe:expr) => {
        $crate::sys::Striped([const { $stripe }; $crate::sys::STRIPES])
    };
}

impl<T> Striped<T> {
    pub fn of(&self, address: usize) -> &T {
        &self.0[execution::stripe_number(address)]
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter()
    }
}

impl<T> Striped<Lock<T>> {
    pub fn lock_pair(&self, first: usize, second: usize) -> (Guard<'_, T>, Option<Guard<'_, T>>) {
        let (first, second) = (self.of(first), self.of(second));
        if ptr::from_ref(first) > ptr::from_ref(second) {
            let second = second.lock();
            return (first.lock(), Some(second));
        }
        (first.lock(), (!ptr::eq(first, second)).then(|| second.lock()))
    }
}
