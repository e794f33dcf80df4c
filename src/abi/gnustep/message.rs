//! Declared in `<objc/message.h>`.

/// Sends a message. Cast it to the method's type first. A message to nil returns zero.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_msgSend() {
    messenger!(Receiver, Direct)
}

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
