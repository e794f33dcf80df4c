//! Declared in `<objc/objc-internal.h>`.

use crate::model::Class;
use crate::sys::Link;

/// The class for each value of a tagged pointer's low four bits.
#[unsafe(export_name = "objc_debug_taggedpointer_classes")]
pub static TAG_CLASSES: [Link<Class>; 16] = [const { Link::none() }; _];

/// The class for each extended tag.
#[unsafe(export_name = "objc_debug_taggedpointer_ext_classes")]
pub static EXTENDED_TAG_CLASSES: [Link<Class>; 256] = [const { Link::none() }; _];
