//! Surviving `fork`, and the order of the runtime's locks.
//!
//! Every lock is taken before the fork and released on both sides of it, so the child inherits
//! consistent tables. It then frees whatever the threads that it has lost were holding.

use std::cell::Cell;
use std::mem::ManuallyDrop;

use crate::dispatch::initialize;
use crate::memory::{accessor, association, count, pin, sync, weak};
use crate::model::protocol::PROTOCOLS;
use crate::model::registry::CLASSES;
use crate::model::{SELECTORS, runtime_lock};
use crate::sys::HeldLocks;

thread_local! {
    static HELD: Cell<Option<ManuallyDrop<HeldLocks>>> = const { Cell::new(None) };
}

pub fn install_handlers() {
    // SAFETY: the library is never unloaded, so the handlers stay valid.
    unsafe { libc::pthread_atfork(Some(lock_everything), Some(unlock_everything), Some(resume_in_child)) };
}

/// **This is the lock order**: a thread that holds one of these takes only later ones.
/// Two stripes of one table are taken in the order of their addresses.
extern "C" fn lock_everything() {
    // A thread's first use of the slot can wait for the dynamic loader, so it comes before any lock.
    HELD.set(None);
    let mut held: HeldLocks = vec![Box::new(runtime_lock::lock())];
    CLASSES.hold(&mut held);
    PROTOCOLS.hold(&mut held);
    SELECTORS.hold(&mut held);
    sync::hold_locks(&mut held);
    accessor::LOCKS.hold_all(&mut held);
    association::TABLE.hold_all(&mut held);
    weak::TABLE.hold_all(&mut held);
    count::SIDE_TABLE.hold_all(&mut held);
    pin::hold_locks(&mut held);
    HELD.set(Some(ManuallyDrop::new(held)));
}

extern "C" fn unlock_everything() {
    drop(HELD.take().map(ManuallyDrop::into_inner));
}

extern "C" fn resume_in_child() {
    unlock_everything();
    initialize::abandon_other_threads(&mut runtime_lock::lock());
    sync::abandon_other_threads();
    pin::abandon_other_threads();
}
