//! Stands in for the runtime's `sys`.

macro_rules! fatal {
    ($($message:tt)*) => { panic!($($message)*) };
}

macro_rules! report {
    ($($message:tt)*) => { panic!($($message)*) };
}

#[macro_use]
#[path = "../../../../src/sys/handle.rs"]
mod handle;
#[macro_use]
mod lock;

#[path = "../../../../src/sys/address_map.rs"]
mod address_map;
pub mod atomic;
#[path = "../../../../src/sys/hint.rs"]
mod hint;

pub use address_map::{LazyMap, SmallMap};
pub use handle::{Handle, Link};
pub use hint::unlikely;
pub use lock::*;
pub use loom::thread::yield_now;

pub mod sanitizer {
    pub fn acquire(_: usize) {}
    pub fn release(_: usize) {}
}
