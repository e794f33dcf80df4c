//! Apple's ABI, as stock clang emits it for ELF.

mod classes;
mod exceptions;
mod exports;
mod forwarding;
mod image;

use std::sync::Once;

pub use exports::message::forwarding_imp;

use crate::loader;
use crate::model::runtime_lock;

/// Runs when the library is loaded. In a static link, the program's own entry may come first.
#[used]
#[unsafe(link_section = ".init_array.00100")]
static CONSTRUCTOR: extern "C" fn() = start;

extern "C" fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        loader::start();
        forwarding::set_handlers(None, None);
        classes::define_all(&mut runtime_lock::lock());
        image::map_new_images();
    });
}
