//! What belongs to one ABI: reading its compiler's metadata, its own exports and its root classes.
//! A build has exactly one. The shared exports ask it for [`forwarding_imp`] and nothing else.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals, reason = "these are C's names")]

#[macro_use]
mod built_in;

mod apple;

pub use apple::forwarding_imp;
