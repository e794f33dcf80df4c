//! What the gcc and gnustep ABIs have in common.

pub mod classes;
mod encodings;
pub mod hooks;
pub mod linker;
pub mod literal_names;
pub mod lookup;
pub mod selectors;
mod struct_layout;
mod struct_properties;
