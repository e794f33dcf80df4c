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

use std::path::{Path, PathBuf};

pub use abi::Abi;
pub use scan::read;

/// A path given from the top of the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    top.expect("this tool lives in tools/headers").join(path)
}
