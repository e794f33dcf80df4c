//! The C exports that do not depend on an ABI. Each is a thin wrapper over the core, and its doc
//! comment becomes its documentation in the header that its file names.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals, reason = "these are C's names")]

pub mod accessors;
mod class_building;
mod class_lookup;
mod classes;
mod debugger;
mod enumeration;
mod inspect;
mod ivars;
mod methods;
mod objects;
pub mod properties;
mod protocols;
mod selectors;
mod sync;

#[allow(clippy::upper_case_acronyms, reason = "C's name")]
pub type BOOL = i8;
