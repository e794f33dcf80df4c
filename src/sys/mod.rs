//! What the runtime needs from Linux and from Rust, with nothing of Objective-C in it.

#[macro_use]
mod fatal;
#[macro_use]
mod handle;
#[macro_use]
mod striped;

mod address_map;
mod allocator;
mod cancellation;
pub mod elf;
mod growing_list;
pub mod heap;
mod hint;
mod lock;
mod name_table;
pub mod pages;
pub mod sanitizer;
mod text;

// Lock-free code takes these from here, so that `tools/models` can check it with loom's instead.
pub use std::sync::{Condvar, atomic};
pub use std::thread::yield_now;

pub use address_map::{AddressMap, LazyMap, SmallMap, address_map};
pub use cancellation::uncancellable;
pub use fatal::{abort_on_panic, die, out_of_memory, print_backtrace, report};
use growing_list::GrowingList;
pub use handle::{Handle, Link, Permanent};
pub use hint::unlikely;
pub use lock::{Guard, HeldLocks, Lock, SpinGuard, SpinLock, wait, wait_briefly};
pub use name_table::{Arenas, NameTable, NameWriter, Named};
pub use striped::{CacheLine, STRIPES, Striped};
pub use text::Text;
