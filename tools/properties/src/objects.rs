//! Classes and messages, in whichever way the open library has them.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::library::{Abi, abi, export, text};

pub fn selector(name: &str) -> usize {
    call!(sel_registerName(text(name)))
}

/// A registered class with a name of its own. It is a root class if `superclass` is null.
pub fn new_class(superclass: usize) -> usize {
    static MADE: AtomicUsize = AtomicUsize::new(0);
    let name = format!("Class{}", MADE.fetch_add(1, Ordering::Relaxed));
    let class = call!(objc_allocateClassPair(superclass, text(name), 0));
    assert_ne!(class, 0);
    call!(objc_registerClassPair(class) -> ());
    class
}

pub fn metaclass(class: usize) -> usize {
    call!(objc_getMetaClass(call!(class_getName(class))))
}

pub fn send(receiver: usize, selector: usize, argument: usize) -> usize {
    let function =
        if abi() == Abi::Gcc { call!(objc_msg_lookup(receiver, selector)) } else { export("objc_msgSend") };
    call!([function](receiver, selector, argument))
}
