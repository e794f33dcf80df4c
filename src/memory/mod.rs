//! The life of an object: allocation, ownership, and what hangs on it until it is destroyed.

pub mod accessor;
pub mod allocation;
pub mod association;
pub mod block;
pub mod block_imp;
pub mod capture;
pub mod count;
pub mod instance;
pub mod ownership;
pub mod pin;
pub mod pool;
pub mod root;
pub mod sync;
pub mod weak;

pub use ownership::{autorelease, release, retain};
