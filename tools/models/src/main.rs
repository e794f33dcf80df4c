//! Model-checks the runtime's own lock-free files with loom.
//!
//! This crate has the runtime's module tree. A module with a `#[path]` is the real file, and the
//! others are small stand-ins for what surrounds it. `scenarios` says what the threads do, and which
//! orderings each scenario depends on: every one of those is weakened in turn, and must then fail.

#[macro_use]
#[allow(dead_code, unused_macros, reason = "the scenarios use only part of the real files")]
mod sys;

#[allow(dead_code, reason = "as above")]
mod dispatch;
#[allow(dead_code, reason = "as above")]
mod memory;
#[allow(dead_code, reason = "as above")]
mod model;
mod surroundings;

mod execution;
mod runner;
mod scenarios;

use surroundings::{abi, arch, debug, flavor};

fn main() {
    runner::run(&scenarios::ALL.concat());
}
