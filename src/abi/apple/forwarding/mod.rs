//! The forwarding chain that CoreFoundation supplies on macOS: `-forwardingTargetForSelector:`,
//! then `-methodSignatureForSelector:` with `-forwardInvocation:`, then `-doesNotRecognizeSelector:`.

mod c_type;
pub mod invocation;
pub mod signature;

use signature::Signature;

use crate::arch::{Convention, Resume};
use crate::dispatch::{forward, messenger, query, send};
use crate::model::{Imp, Known, Object, Sel};

per_convention!(fn default_handler = intercept!(_, route));

/// `None` stands for the chain in this module.
pub fn set_handlers(direct: Option<Imp>, struct_return: Option<Imp>) {
    for (convention, handler) in [(Convention::Direct, direct), (Convention::StructReturn, struct_return)] {
        forward::set_handler(convention, handler.unwrap_or_else(|| default_handler(convention)));
    }
}

/// Sends one of the chain's messages, if the receiver has a method for it.
///
/// # Safety
///
/// The method must take a selector and return an `R`.
unsafe fn ask<R>(receiver: Object, question: Known, selector: Sel) -> Option<R> {
    // SAFETY: the caller's contract.
    query::responds_without_resolver(receiver.class(), question.into())
        .then(|| unsafe { send(receiver, question, (selector,)) })
}

/// Decides where a message goes, while its arguments wait in their registers.
extern "C-unwind" fn route(
    slot: &mut Option<Object>,
    selector: Sel,
    _: usize,
    convention: Convention,
) -> Resume {
    let Some(receiver) = *slot else { return messenger(convention).into() };
    // SAFETY: both methods take a selector and return an object.
    let ask_for_object = |question| unsafe { ask::<Option<Object>>(receiver, question, selector) }.flatten();

    if let Some(target) =
        ask_for_object(Known::ForwardingTargetForSelector).filter(|&target| target != receiver)
    {
        *slot = Some(target);
        return messenger(convention).into();
    }
    if let Some(answer) = ask_for_object(Known::MethodSignatureForSelector) {
        let name = || receiver.method_name(selector);
        let Some(signature) = Signature::of(answer) else {
            fatal!(
                "cannot forward {}: {answer} is not the runtime's NSMethodSignature; see objc_setForwardHandler",
                name()
            )
        };
        if signature.convention != convention || !signature.describes_a_method() {
            fatal!(
                "cannot forward {}: the signature {} does not fit the message",
                name(),
                signature.encoding
            );
        }
        if query::responds_without_resolver(receiver.class(), Known::ForwardInvocation.into()) {
            return signature.capture();
        }
    }
    // SAFETY: `-doesNotRecognizeSelector:` takes a selector and returns nothing.
    unsafe { ask::<()>(receiver, Known::DoesNotRecognizeSelector, selector) };
    forward::unrecognized(receiver, selector)
}
