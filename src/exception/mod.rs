//! Exceptions, on the Itanium unwinder.
//!
//! This is the part that does not depend on an ABI: raising an object, the stack of caught
//! exceptions, reading a frame's tables, and the program's hooks.

pub mod bridge;
pub mod caught;
pub mod cxx;
pub mod hooks;
mod lsda;
pub mod native;
pub mod personality;
pub mod unwind;
