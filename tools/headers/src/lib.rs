//! Reads the runtime's C API out of its Rust sources.
//!
//! cbindgen cannot see that `Option<Class>` is a pointer, or into a macro. So [`read`] first restates
//! each export in plain C-like types, which both cbindgen and the layout check then work from.

pub mod model;

mod abi;
mod gnustep;
mod lower;
mod scan;
mod table;

pub use abi::Abi;
pub use objc_rt_project::in_checkout;
pub use scan::read;
