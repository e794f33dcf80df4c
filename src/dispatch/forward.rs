//! Where a message goes when no method answers it. The ABI supplies the handlers, and a program
//! may replace them.

use crate::arch::Convention;
use crate::model::{Imp, Object, Sel};
use crate::sys::{Handle, Link, elf};

/// Indexed by [`Convention`]. A handler is jumped to with the message's own arguments.
pub static HANDLERS: [Link<Imp>; 2] = [Link::none(), Link::none()];

pub fn set_handler(convention: Convention, handler: Imp) {
    HANDLERS[convention as usize].set(Some(handler));
}

pub fn handler(convention: Convention) -> Imp {
    HANDLERS[convention as usize].get().expect("the ABI sets the handlers at start-up")
}

/// The end of the forwarding chain.
#[cold]
pub fn unrecognized(receiver: Object, selector: Sel) -> ! {
    let name = receiver.method_name(selector);
    if !selector.is_registered() {
        let image = elf::describe_address(selector.address());
        fatal!("{name}: the selector in {image} was never registered: link that image with -lobjc-rt");
    }
    let kind = if receiver.class().is_metaclass() { "class" } else { "instance" };
    fatal!("{name}: unrecognized selector sent to {kind} {:#x}", receiver.address())
}
