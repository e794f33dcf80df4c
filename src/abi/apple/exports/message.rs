//! Declared in `<objc/message.h>`.

use crate::model::Imp;

/// Sends a message: `(id self, SEL _cmd, ...)`. A message to nil returns zero.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_msgSend() {
    messenger!(Receiver, Direct)
}

/// Sends a message to a superclass's method: `(struct objc_super *, SEL _cmd, ...)`.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_msgSendSuper() {
    messenger!(Super, Direct)
}

/// As `objc_msgSendSuper`, but the search starts at the superclass of `super_class`. This is what
/// `[super ...]` compiles to.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_msgSendSuper2() {
    messenger!(Super2, Direct)
}

/// Calls a method without a lookup: `(id self, Method, ...)`.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn method_invoke() {
    invoke_method!(Direct)
}

/// The implementation of a method that does not exist: it forwards the message.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn _objc_msgForward() {
    jump_to_forward_handler!(Direct)
}

with_struct_return_forms! {
    /// `objc_msgSend` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn objc_msgSend_stret() {
        messenger!(Receiver, StructReturn)
    }

    /// `objc_msgSend` for a method that returns `long double`.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn objc_msgSend_fpret() {
        messenger!(Receiver, Direct, "fldz")
    }

    /// `objc_msgSend` for a method that returns `long double _Complex`.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn objc_msgSend_fp2ret() {
        messenger!(Receiver, Direct, "fldz\n fldz")
    }

    /// `objc_msgSendSuper` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn objc_msgSendSuper_stret() {
        messenger!(Super, StructReturn)
    }

    /// `objc_msgSendSuper2` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn objc_msgSendSuper2_stret() {
        messenger!(Super2, StructReturn)
    }

    /// `method_invoke` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn method_invoke_stret() {
        invoke_method!(StructReturn)
    }

    /// `_objc_msgForward` for a method that returns a struct in memory.
    #[unsafe(no_mangle)]
    #[unsafe(naked)]
    pub unsafe extern "C-unwind" fn _objc_msgForward_stret() {
        jump_to_forward_handler!(StructReturn)
    }
}

/// What the API returns for a method that does not exist. Programs compare it with the symbol.
pub fn forwarding_imp() -> Imp {
    Imp::new(_objc_msgForward)
}
