//! The C exports that only this ABI has.

mod compiler;
mod debugger;
mod exceptions;
mod images;
mod internal;
pub mod message;
mod root;
mod runtime;
mod tagged;
