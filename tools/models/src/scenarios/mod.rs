//! What the threads do, one file for each part of the runtime.

mod cache;
mod count;
mod initialize;
mod sync;
mod weak;

use loom::cell::Cell;

use crate::runner::Scenario;

pub const ALL: [&[Scenario]; 5] = [cache::ALL, count::ALL, initialize::ALL, sync::ALL, weak::ALL];

/// Runs both at once, and waits for them.
fn together(first: impl FnOnce() + 'static, second: impl FnOnce()) {
    let thread = loom::thread::spawn(first);
    second();
    thread.join().unwrap();
}

/// A variable of the program's: loom fails if two accesses to it are not ordered.
fn plain_variable() -> &'static Cell<usize> {
    Box::leak(Box::new(Cell::new(0)))
}

fn increment(variable: &Cell<usize>) {
    variable.set(variable.get() + 1);
}
