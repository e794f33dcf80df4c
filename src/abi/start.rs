//! Starting the runtime, once.

use std::sync::Once;

use crate::loader;

/// Runs when the library is loaded. An image's own constructor may come first, in a static link or when
/// the library is preloaded, so each calls [`start`] too.
#[used]
#[unsafe(link_section = ".init_array.00100")]
static CONSTRUCTOR: extern "C" fn() = start;

pub extern "C" fn start() {
    static STARTED: Once = Once::new();
    STARTED.call_once(|| {
        loader::start();
        super::set_up();
    });
}
