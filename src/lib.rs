//! objc-rt: Apple's Objective-C runtime design, for Linux.
//!
//! The modules are layers, each importing from those listed before it wherever it can.
//! `docs/architecture.md` is the guided tour.

// Apple's ABI uses all of the core, and is the build that finds dead code in it.
#![cfg_attr(not(feature = "apple"), allow(dead_code, unused_macros))]

#[macro_use]
mod sys;

mod flavor;
#[macro_use]
mod arch;

mod model;

mod dispatch;

mod memory;

mod exception;

mod loader;

mod debug;

mod fork;

mod api;

mod abi;
