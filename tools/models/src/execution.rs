//! What belongs to one of loom's executions.
//!
//! The runtime keeps atomics and locks in statics, and loom's last for one execution only. So a
//! stand-in holds nothing of loom's, and finds its counterpart here by its own address. Scenarios
//! leak what they allocate, so that an address never has two meanings.

use std::cell::RefCell;
use std::fmt;
use std::ops::Range;
use std::panic::Location;
use std::rc::Rc;

use loom::sync::atomic::AtomicUsize;
use loom::sync::{Condvar, Mutex};
use loom::thread::{self, ThreadId};

/// The most atomics that a scenario may touch.
const ATOMICS: usize = 32;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Operation {
    Load,
    Store,
    /// Any read-modify-write.
    Update,
    Fence,
}

/// Makes one kind of operation relaxed, in the source file of this name.
#[derive(Clone, Copy)]
pub struct Weakening(pub &'static str, pub Operation);

impl fmt::Display for Weakening {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self(file, operation) = self;
        write!(formatter, "relaxed_{}_in_{file}", format!("{operation:?}").to_lowercase())
    }
}

/// Numbers keys in the order in which they are first seen. Unlike an address, such a number is the
/// same when loom replays an execution.
struct Numbering<K>(Vec<K>);

impl<K> Default for Numbering<K> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<K: PartialEq> Numbering<K> {
    fn of(&mut self, key: K) -> usize {
        self.0.iter().position(|seen| *seen == key).unwrap_or_else(|| {
            self.0.push(key);
            self.0.len() - 1
        })
    }
}

#[derive(Default)]
struct Execution {
    weakening: Option<Weakening>,
    /// Made before any thread starts, since loom counts making an atomic as a write to it.
    atomics: Vec<Rc<AtomicUsize>>,
    atomic_addresses: Numbering<usize>,
    mutexes: Vec<(usize, Rc<Mutex<()>>)>,
    conditions: Vec<(usize, Rc<Condvar>)>,
    striped_addresses: Numbering<usize>,
    threads: Numbering<ThreadId>,
    out_of_bounds: Range<usize>,
}

thread_local! {
    /// All of loom's threads run on one real thread.
    static CURRENT: RefCell<Execution> = RefCell::default();
}

pub fn begin(weakening: Option<Weakening>) {
    let atomics = (0..ATOMICS).map(|_| Rc::new(AtomicUsize::new(0))).collect();
    CURRENT.set(Execution { weakening, atomics, ..Execution::default() });
}

#[track_caller]
pub fn is_weakened(operation: Operation) -> bool {
    let caller = Location::caller().file().rsplit('/').next().and_then(|name| name.strip_suffix(".rs"));
    let applies = |Weakening(file, weakened)| weakened == operation && caller == Some(file);
    CURRENT.with_borrow(|execution| execution.weakening.is_some_and(applies))
}

/// Makes it a failure to use an atomic at any of these addresses.
pub fn forbid(addresses: Range<usize>) {
    CURRENT.with_borrow_mut(|execution| execution.out_of_bounds = addresses);
}

/// Starts at zero.
pub fn atomic_at(address: usize) -> Rc<AtomicUsize> {
    CURRENT.with_borrow_mut(|execution| {
        assert!(!execution.out_of_bounds.contains(&address), "an access is out of bounds");
        execution.atomics[execution.atomic_addresses.of(address)].clone()
    })
}

fn find_or_make<T: Default>(known: &mut Vec<(usize, Rc<T>)>, address: usize) -> Rc<T> {
    known.iter().find(|entry| entry.0 == address).map(|entry| entry.1.clone()).unwrap_or_else(|| {
        let made = Rc::<T>::default();
        known.push((address, made.clone()));
        made
    })
}

pub fn mutex_at(address: usize) -> Rc<Mutex<()>> {
    CURRENT.with_borrow_mut(|execution| find_or_make(&mut execution.mutexes, address))
}

pub fn condition_at(address: usize) -> Rc<Condvar> {
    CURRENT.with_borrow_mut(|execution| find_or_make(&mut execution.conditions, address))
}

/// Each address has a stripe to itself, except that those in the first page share one.
pub fn stripe_number(address: usize) -> usize {
    const FIRST_PAGE: usize = 4096;
    let key = if address < FIRST_PAGE { 0 } else { address };
    CURRENT.with_borrow_mut(|execution| execution.striped_addresses.of(key))
}

pub fn thread_number() -> usize {
    let id = thread::current().id();
    CURRENT.with_borrow_mut(|execution| execution.threads.of(id))
}
