//! From a receiver and a selector to an implementation.
//!
//! A send probes the class's [`cache`] in assembly. On a miss, [`lookup`] runs `+initialize`,
//! searches the method lists, asks the resolver and fills the cache; a selector that is still
//! unknown goes to the [`forward`] handler. [`query`] answers introspection in the same way.

pub mod cache;
pub mod forward;
pub mod initialize;
pub mod lookup;
pub mod query;
mod send;
mod table_memory;

#[allow(unused_imports, reason = "not every ABI forwards through the messenger")]
pub use send::{call, messenger, send};
