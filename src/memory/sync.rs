//! `@synchronized`: a recursive lock for any address, which costs no memory while it is not held.
//!
//! Each stripe has one thin slot, taken with a single atomic operation and given up with a plain
//! store. A thread that finds the slot in use joins the stripe's crowd: a table of held addresses
//! under a mutex. While there is a crowd, the slot is not taken again.
//!
//! | `thin`     | `crowded` | meaning                                                 |
//! | ---------- | --------- | ------------------------------------------------------- |
//! | 0          | no        | nothing in the stripe is locked                         |
//! | an address | no        | that address alone is locked, by `owner`                |
//! | any        | yes       | further addresses are locked, or threads wait: see crowd |
//!
//! With no fence after the plain store, a thread that starts to wait at that very moment may not be
//! woken. So it sleeps only briefly at first, and then sees the store for itself.

use std::num::NonZeroUsize;
use std::time::Duration;

use crate::arch;
use crate::sys::atomic::Ordering::{Relaxed, Release, SeqCst};
use crate::sys::atomic::{AtomicBool, AtomicUsize, compiler_fence};
use crate::sys::{self, Condvar, Guard, HeldLocks, LazyMap, Lock, Striped, sanitizer};

const FIRST_NAP: Duration = Duration::from_micros(100);
const LONGEST_NAP: Duration = Duration::from_secs(1);

struct Hold {
    owner: NonZeroUsize,
    depth: usize,
}

struct Crowd {
    holds: LazyMap<usize, Hold>,
    waiters: usize,
    /// The address that every waiter wants, if they agree. Waking one of them is then enough.
    awaited: Option<usize>,
    /// No waiter has woken or gone to sleep since the last signal, so another would add nothing.
    is_signalled: bool,
}

struct Stripe {
    thin: AtomicUsize,
    /// Written only by the thread that has the thin slot, as is `depth`.
    owner: AtomicUsize,
    depth: AtomicUsize,
    crowded: AtomicBool,
    crowd: Lock<Crowd>,
    released: Condvar,
}

static STRIPES: Striped<Stripe> = striped!(Stripe {
    thin: AtomicUsize::new(0),
    owner: AtomicUsize::new(0),
    depth: AtomicUsize::new(0),
    crowded: AtomicBool::new(false),
    crowd: Lock::new(Crowd { holds: LazyMap::new(), waiters: 0, awaited: None, is_signalled: false }),
    released: Condvar::new(),
});

/// A fork needs every crowd's lock, and locks are not fair: busy threads could keep it waiting for
/// ever. So they stop at this gate until it is over.
static FORK_GATE: Lock<()> = Lock::new(());
static IS_FORKING: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, PartialEq)]
pub enum Patience {
    Wait,
    GiveUp,
}

/// Returns whether the lock was taken.
#[inline]
pub fn enter(address: NonZeroUsize, patience: Patience) -> bool {
    let (address, stripe) = (address.get(), STRIPES.of(address.get()));
    if stripe.is_mine(address) {
        stripe.depth.store(stripe.depth.load(Relaxed) + 1, Relaxed);
        return true;
    }
    if !stripe.crowded.load(Relaxed) && stripe.thin.compare_exchange(0, address, SeqCst, Relaxed).is_ok() {
        if !stripe.crowded.load(SeqCst) {
            stripe.owner.store(arch::thread_pointer().get(), Relaxed);
            sanitizer::acquire(stripe.sanitizer_key());
            return true;
        }
        stripe.give_up_thin();
    }
    stripe.enter_crowd(address, patience)
}

/// Returns false if this thread does not hold the lock.
#[inline]
pub fn exit(address: NonZeroUsize) -> bool {
    let (address, stripe) = (address.get(), STRIPES.of(address.get()));
    sanitizer::release(stripe.sanitizer_key());
    if !stripe.is_mine(address) {
        return stripe.exit_crowd(address);
    }
    match stripe.depth.load(Relaxed) {
        0 => stripe.give_up_thin(),
        depth => stripe.depth.store(depth - 1, Relaxed),
    }
    true
}

impl Stripe {
    /// The locked address need not be memory, which the sanitizer wants.
    #[inline]
    fn sanitizer_key(&self) -> usize {
        self.thin.as_ptr().addr()
    }

    #[inline]
    fn is_mine(&self, address: usize) -> bool {
        self.owner.load(Relaxed) == arch::thread_pointer().get() && self.thin.load(Relaxed) == address
    }

    #[inline]
    fn give_up_thin(&self) {
        #[cold]
        fn tell_crowd(stripe: &Stripe) {
            stripe.leave(stripe.lock_crowd());
        }
        self.owner.store(0, Relaxed);
        self.thin.store(0, Release);
        compiler_fence(SeqCst);
        if self.crowded.load(Relaxed) {
            tell_crowd(self);
        }
    }

    fn lock_crowd(&self) -> Guard<'_, Crowd> {
        if IS_FORKING.load(Relaxed) {
            drop(FORK_GATE.lock());
        }
        self.crowd.lock()
    }

    #[cold]
    fn enter_crowd(&self, address: usize, patience: Patience) -> bool {
        let thread = arch::thread_pointer();
        let mut crowd = self.lock_crowd();
        self.crowded.store(true, SeqCst);
        let mut nap = FIRST_NAP;
        loop {
            let is_free = match crowd.holds.map().get(&address) {
                Some(hold) => hold.owner == thread,
                None => self.thin.load(SeqCst) != address,
            };
            if is_free {
                crowd.holds.map().entry(address).or_insert(Hold { owner: thread, depth: 0 }).depth += 1;
                sanitizer::acquire(self.sanitizer_key());
                return true;
            }
            if patience == Patience::GiveUp {
                self.leave(crowd);
                return false;
            }
            crowd.awaited = Some(address).filter(|&it| crowd.waiters == 0 || crowd.awaited == Some(it));
            crowd.is_signalled = false;
            crowd.waiters += 1;
            crowd = sys::wait_briefly(&self.released, crowd, nap);
            crowd.waiters -= 1;
            crowd.is_signalled = false;
            nap = (nap * 8).min(LONGEST_NAP);
        }
    }

    #[cold]
    fn exit_crowd(&self, address: usize) -> bool {
        let mut crowd = self.lock_crowd();
        let holds = crowd.holds.map();
        let Some(hold) = holds.get_mut(&address).filter(|hold| hold.owner == arch::thread_pointer()) else {
            return false;
        };
        hold.depth -= 1;
        if hold.depth == 0 {
            holds.remove(&address);
            self.leave(crowd);
        }
        true
    }

    /// Wakes waiters, or reopens the thin slot if the crowd has gone. It signals with the lock held,
    /// so that a newcomer who wants another address cannot take the signal.
    fn leave(&self, mut crowd: Guard<Crowd>) {
        if crowd.waiters == 0 {
            if crowd.holds.map().is_empty() {
                self.crowded.store(false, SeqCst);
            }
        } else if !std::mem::replace(&mut crowd.is_signalled, true) {
            if crowd.awaited.is_some() { self.released.notify_one() } else { self.released.notify_all() }
        }
    }
}

/// Holds an address's lock until it is dropped.
pub struct Synchronized(NonZeroUsize);

impl Synchronized {
    pub fn on(address: NonZeroUsize) -> Self {
        enter(address, Patience::Wait);
        Self(address)
    }
}

impl Drop for Synchronized {
    fn drop(&mut self) {
        exit(self.0);
    }
}

pub fn hold_locks(held: &mut HeldLocks) {
    struct Forking;
    impl Drop for Forking {
        fn drop(&mut self) {
            IS_FORKING.store(false, Relaxed);
        }
    }
    held.push(Box::new((Forking, FORK_GATE.lock())));
    IS_FORKING.store(true, Relaxed);
    held.push(Box::new(STRIPES.iter().map(|stripe| stripe.crowd.lock()).collect::<Vec<_>>()));
}

/// In a forked child, where this is the only thread left: what the others held is free.
pub fn abandon_other_threads() {
    let thread = arch::thread_pointer();
    for stripe in STRIPES.iter() {
        if stripe.owner.load(Relaxed) != thread.get() {
            [&stripe.thin, &stripe.owner, &stripe.depth].into_iter().for_each(|word| word.store(0, Relaxed));
        }
        let mut crowd = stripe.crowd.lock();
        crowd.waiters = 0;
        crowd.holds.map().retain(|_, hold| hold.owner == thread);
        stripe.leave(crowd);
    }
}
