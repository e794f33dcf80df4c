//! Bringing compiled code into the runtime, in a form that no ABI owns.
//!
//! An ABI reads its compiler's metadata and hands the classes to [`images`]; when an image's
//! constructors run, it hands those with a `+load` to [`load_methods`].

pub mod images;
pub mod load_methods;
pub mod lookup_hooks;

use crate::{arch, debug, dispatch, fork, memory, sys};

/// Prepares the core. The ABI calls this once, before anything else.
pub fn start() {
    sys::abort_on_panic();
    arch::detect_features();
    if sys::sanitizer::connect() {
        // A send that hits the cache could not tell it that `+initialize` came first.
        dispatch::lookup::watch_every_send();
    }
    memory::pool::start();
    fork::install_handlers();
    debug::start();
}
