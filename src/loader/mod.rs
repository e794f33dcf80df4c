//! Bringing compiled code into the runtime, in a form that no ABI owns.
//!
//! An ABI reads its compiler's metadata and hands the classes to [`images`]; when an image's
//! constructors run, it hands those with a `+load` to [`load_methods`].

pub mod images;
pub mod load_methods;
pub mod lookup_hooks;

use crate::{arch, fork, memory, sys};

/// Prepares the core. The ABI calls this once, before anything else.
pub fn start() {
    sys::abort_on_panic();
    arch::detect_features();
    memory::pool::start();
    fork::install_handlers();
}
