//! What the tools know about the project: its ABIs, and where its files are.

mod abi;

use std::path::{Path, PathBuf};

pub use abi::Abi;

/// A path given from the top of the checkout.
pub fn in_checkout(path: &str) -> PathBuf {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2);
    top.expect("this crate lives in tools/project").join(path)
}
