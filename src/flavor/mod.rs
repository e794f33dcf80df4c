//! The constants and representations that differ between ABIs. The core has no other ABI switch.

mod apple;

pub use apple::*;
