//! The recursive mutexes and the conditions of `<objc/thr.h>`. Each call returns -1 on failure.

use std::cell::UnsafeCell;
use std::ffi::c_int;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicI32, AtomicU64};

use super::threads::objc_thread_id;

/// Programs can see the first two fields.
#[repr(C)]
pub struct Mutex {
    owner: AtomicU64,
    depth: AtomicI32,
    inner: UnsafeCell<libc::pthread_mutex_t>,
}

pub struct Condition(UnsafeCell<libc::pthread_cond_t>);

impl Mutex {
    fn is_mine(&self) -> bool {
        self.owner.load(Relaxed) == objc_thread_id()
    }

    fn set(&self, owner: libc::pthread_t, depth: c_int) -> c_int {
        self.owner.store(owner, Relaxed);
        self.depth.store(depth, Relaxed);
        depth
    }

    /// Returns how many times this thread now holds the mutex.
    fn acquire(&self, lock: unsafe extern "C" fn(*mut libc::pthread_mutex_t) -> c_int) -> c_int {
        // SAFETY: the mutex is initialized, and stays where it is.
        if !self.is_mine() && unsafe { lock(self.inner.get()) } != 0 {
            return -1;
        }
        self.set(objc_thread_id(), self.depth.load(Relaxed) + 1)
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_allocate() -> Box<Mutex> {
    Box::new(Mutex { owner: 0.into(), depth: 0.into(), inner: libc::PTHREAD_MUTEX_INITIALIZER.into() })
}

/// Takes the mutex first, and returns the depth that this reached.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_mutex_deallocate(mutex: *mut Mutex) -> c_int {
    // SAFETY: the caller passes null or a mutex that no thread will use again.
    unsafe {
        let depth = objc_mutex_lock(mutex.as_ref());
        if depth > 0 {
            libc::pthread_mutex_unlock(Box::from_raw(mutex).inner.get());
        }
        depth
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_lock(mutex: Option<&Mutex>) -> c_int {
    mutex.map_or(-1, |mutex| mutex.acquire(libc::pthread_mutex_lock))
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_trylock(mutex: Option<&Mutex>) -> c_int {
    mutex.map_or(-1, |mutex| mutex.acquire(libc::pthread_mutex_trylock))
}

/// Returns how many times this thread still holds the mutex.
#[unsafe(no_mangle)]
pub extern "C" fn objc_mutex_unlock(mutex: Option<&Mutex>) -> c_int {
    let Some(mutex) = mutex.filter(|mutex| mutex.is_mine()) else { return -1 };
    let depth = mutex.depth.load(Relaxed) - 1;
    if depth > 0 {
        return mutex.set(objc_thread_id(), depth);
    }
    mutex.set(0, 0);
    // SAFETY: this thread holds it.
    unsafe { libc::pthread_mutex_unlock(mutex.inner.get()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_allocate() -> Box<Condition> {
    Box::new(Condition(libc::PTHREAD_COND_INITIALIZER.into()))
}

/// Wakes any waiters first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_condition_deallocate(condition: *mut Condition) -> c_int {
    // SAFETY: the caller passes null or a condition that no thread will use again.
    unsafe {
        if objc_condition_broadcast(condition.as_ref()) != 0 {
            return -1;
        }
        let result = libc::pthread_cond_destroy((*condition).0.get());
        drop(Box::from_raw(condition));
        result
    }
}

// The `libc` crate's declaration does not let a cancelled thread unwind.
unsafe extern "C-unwind" {
    fn pthread_cond_wait(condition: *mut libc::pthread_cond_t, mutex: *mut libc::pthread_mutex_t) -> c_int;
}

/// A mutex that this thread has again when it leaves a wait.
struct Retaken<'a>(&'a Mutex);

impl Drop for Retaken<'_> {
    fn drop(&mut self) {
        self.0.set(objc_thread_id(), 1);
    }
}

/// This thread must hold the mutex exactly once.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_condition_wait(condition: Option<&Condition>, mutex: Option<&Mutex>) -> c_int {
    let mutex = mutex.filter(|mutex| mutex.is_mine() && mutex.depth.load(Relaxed) == 1);
    let Some((condition, mutex)) = condition.zip(mutex) else { return -1 };
    mutex.set(0, 0);
    let _even_if_cancelled = Retaken(mutex);
    // SAFETY: both are initialized, and this thread holds the mutex.
    unsafe { pthread_cond_wait(condition.0.get(), mutex.inner.get()) }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_signal(condition: Option<&Condition>) -> c_int {
    // SAFETY: it is initialized.
    condition.map_or(-1, |condition| unsafe { libc::pthread_cond_signal(condition.0.get()) })
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_condition_broadcast(condition: Option<&Condition>) -> c_int {
    // SAFETY: it is initialized.
    condition.map_or(-1, |condition| unsafe { libc::pthread_cond_broadcast(condition.0.get()) })
}
