//! Seeing inside a running program.

use crate::model::Class;

/// Called with no lock held, just before a class's `+initialize`.
pub fn will_initialize(_class: Class) {}
