//! GCC's ABI: a replacement for `libobjc.so.4`. Programs use GCC's own headers.

mod classes;
mod exceptions;
mod exports;
mod module;
mod mutexes;
mod threads;

pub use exports::unknown_class;

use super::foreign;
use super::gnu::{hooks, lookup};
use crate::arch::Convention;
use crate::model::{Imp, Object, Sel, runtime_lock};

pub const LIBRARY: &str = foreign::GCC.library;

/// As GNU C's `sizeof (void)`.
pub const VOID_SIZE: usize = 1;

/// GCC's `objc_layout_structure_get_info` gives the alignment of the struct so far instead.
pub const REPORTS_MEMBER_ALIGNMENT: bool = false;

pub fn set_up() {
    hooks::install_class_hook();
    classes::define_all(&mut runtime_lock::lock());
}

fn ask_hooks(receiver: Option<Object>, selector: Sel) -> Option<Imp> {
    hooks::forwarder(receiver, selector).or_else(|| exports::old_forwarder(selector))
}

/// For a message to `super`, about which GCC tells the hooks only the selector.
pub fn hooked_forwarder(_receiver: Option<Object>, selector: Sel) -> Option<Imp> {
    ask_hooks(None, selector)
}

pub fn forward_in_place(receiver: Object, selector: Sel) -> Imp {
    ask_hooks(Some(receiver), selector).unwrap_or_else(|| lookup::unrecognized(selector))
}

pub fn forward(receiver: &mut Option<Object>, selector: Sel, convention: Convention) -> Imp {
    ask_hooks(*receiver, selector).unwrap_or_else(|| lookup::reporter(convention))
}

pub fn missing_method(selector: Sel) -> Option<Imp> {
    ask_hooks(None, selector).or_else(|| Some(lookup::unrecognized(selector)))
}

pub fn is_weakly_loadable(_: Object) -> bool {
    true
}
