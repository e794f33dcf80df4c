//! What belongs to one ABI: reading its compiler's metadata, its own exports and its root classes.
//!
//! A build has exactly one of `apple`, `gcc` and `gnustep`. Its `set_up` runs once, and the core
//! then asks it three things:
//!
//! - `forward`: where a message goes that has no method. It may change the receiver.
//! - `missing_method`: what the API gives as the implementation of such a message.
//! - `is_weakly_loadable`: whether an object that counts for itself is still alive.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals, reason = "these are C's names")]

#[macro_use]
mod built_in;
mod common_methods;
mod foreign;

#[cfg(not(feature = "apple"))]
mod gnu;
#[cfg(not(feature = "gcc"))]
mod managed;
mod start;

#[cfg(feature = "apple")]
mod apple;
#[cfg(feature = "gcc")]
mod gcc;
#[cfg(feature = "gnustep")]
mod gnustep;

#[cfg(feature = "apple")]
pub use apple::*;
#[cfg(feature = "gcc")]
pub use gcc::*;
#[cfg(feature = "gnustep")]
pub use gnustep::*;
