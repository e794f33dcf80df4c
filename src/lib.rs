//! objc-rt: Apple's Objective-C runtime design, for Linux.
//!
//! The modules are layers, each importing from those listed before it wherever it can.
//! `docs/architecture.md` is the guided tour.

#[macro_use]
mod flavor;
#[macro_use]
mod sys;
#[macro_use]
mod arch;

mod model;

mod dispatch;

mod memory;

mod exception;

mod loader;

mod fork;

mod api;

mod abi;
