//! The real cache and `+initialize`, and stand-ins for running methods.

#[path = "../../../src/dispatch/cache.rs"]
pub mod cache;
#[path = "../../../src/dispatch/initialize.rs"]
pub mod initialize;

#[path = "../../../src/dispatch/table_memory.rs"]
mod table_memory;

use crate::model::{Class, Imp, Known, Object};

pub mod query {
    /// No class here implements the weak-reference methods.
    pub fn responds_without_resolver(_: crate::model::Class, _: crate::model::Sel) -> bool {
        false
    }
}

pub unsafe fn send<A, R>(_: Object, _: Known, _: A) -> R {
    unreachable!("only methods that a class responds to are sent")
}

/// Runs `+initialize`.
pub unsafe fn call<A, R: Default>(_: Imp, receiver: Object, _: Known, _: A) -> R {
    // SAFETY: the receiver of `+initialize` is a class.
    unsafe { Class::from_ptr(receiver.as_ptr().cast()) }.run_initializer();
    R::default()
}
