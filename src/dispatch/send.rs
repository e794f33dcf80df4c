//! Sending a message from Rust.

use crate::arch::Convention;
use crate::model::{Imp, Object, Sel};

per_convention! {
    /// The runtime's private `objc_msgSend`, which no other library can interpose.
    #[inline]
    pub fn messenger = messenger!(Receiver, _)
}

/// A tuple of the arguments that follow `self` and `_cmd`.
pub trait Arguments {
    /// # Safety
    ///
    /// `imp` must take these arguments and return an `R` in registers.
    unsafe fn pass_to<R>(self, imp: Imp, receiver: Object, selector: Sel) -> R;
}

macro_rules! arguments {
    ($($type:ident $index:tt),*) => {
        impl<$($type),*> Arguments for ($($type,)*) {
            #[inline]
            unsafe fn pass_to<R>(self, imp: Imp, receiver: Object, selector: Sel) -> R {
                // SAFETY: the caller's contract.
                unsafe {
                    let function: unsafe extern "C-unwind" fn(Object, Sel, $($type),*) -> R = imp.cast();
                    function(receiver, selector, $(self.$index),*)
                }
            }
        }
    };
}

arguments!();
arguments!(A 0);
arguments!(A 0, B 1);

/// Calls a method's implementation without a lookup.
///
/// # Safety
///
/// `imp` must take `arguments` and return an `R` in registers.
#[inline]
pub unsafe fn call<A: Arguments, R>(imp: Imp, receiver: Object, selector: impl Into<Sel>, arguments: A) -> R {
    // SAFETY: the caller's contract.
    unsafe { arguments.pass_to(imp, receiver, selector.into()) }
}

/// # Safety
///
/// The method must take `arguments` and return an `R` in registers.
#[inline]
pub unsafe fn send<A: Arguments, R>(receiver: Object, selector: impl Into<Sel>, arguments: A) -> R {
    // SAFETY: the caller's contract; the messenger passes the arguments on.
    unsafe { call(messenger(Convention::Direct), receiver, selector, arguments) }
}
