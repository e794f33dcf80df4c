//! Apple's ABI, as stock clang emits it for ELF.

mod classes;
mod exceptions;
mod exports;
mod forwarding;
mod image;

use std::ffi::CStr;

use exports::message::forwarding_imp;

use super::foreign;
use crate::arch::Convention;
use crate::dispatch;
use crate::model::{Imp, Object, Sel, runtime_lock};

pub const LIBRARY: &str = foreign::APPLE.library;

/// C declares the block classes as arrays of 32 pointers.
pub const BLOCK_CLASS_SIZE: usize = 32 * size_of::<usize>();
pub const BLOCK_CLASS_NAMES: [&CStr; 4] =
    [c"NSBlock", c"__NSStackBlock__", c"__NSMallocBlock__", c"__NSGlobalBlock__"];

pub fn forward(_receiver: &mut Option<Object>, _: Sel, convention: Convention) -> Imp {
    dispatch::forward::handler(convention)
}

pub fn missing_method(_: Sel) -> Option<Imp> {
    Some(forwarding_imp())
}

pub fn is_weakly_loadable(_: Object) -> bool {
    true
}

pub fn set_up() {
    foreign::refuse_other_runtime();
    forwarding::set_handlers(None, None);
    classes::define_all(&mut runtime_lock::lock());
    image::map_new_images();
}
