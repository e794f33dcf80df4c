//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_char, c_uint};

use crate::flavor::TRAITS;
use crate::model::{Imp, Method, Sel, edit, encoding, runtime_lock};
use crate::sys::{Text, heap};

/// A method's name and type encoding.
#[repr(C)]
pub struct objc_method_description {
    pub name: Option<Sel>,
    pub types: *mut c_char,
}

impl objc_method_description {
    pub fn new(name: Option<Sel>, types: Option<Text>) -> Self {
        Self { name, types: types.map_or(std::ptr::null_mut(), |types| types.as_ptr().cast_mut()) }
    }
}

/// Returns the method's selector.
#[unsafe(no_mangle)]
pub extern "C" fn method_getName(method: Option<Method>) -> Option<Sel> {
    method.map(Method::selector)
}

/// Returns the method's implementation.
#[unsafe(no_mangle)]
pub extern "C" fn method_getImplementation(method: Option<Method>) -> Option<Imp> {
    method?.imp()
}

/// Returns the encoding of the method's result and arguments, such as "v16@0:8".
#[unsafe(no_mangle)]
pub extern "C" fn method_getTypeEncoding(method: Option<Method>) -> Option<Text> {
    method?.types()
}

/// Changes the method's implementation and returns the previous one. Once this has returned, no new
/// message runs the old one.
#[unsafe(no_mangle)]
pub extern "C" fn method_setImplementation(method: Option<Method>, imp: Option<Imp>) -> Option<Imp> {
    edit::set_implementation(&mut runtime_lock::lock(), method?, imp?)
}

/// Swaps the implementations of two methods.
#[unsafe(no_mangle)]
pub extern "C" fn method_exchangeImplementations(first: Option<Method>, second: Option<Method>) {
    if let Some((first, second)) = first.zip(second) {
        edit::exchange_implementations(&mut runtime_lock::lock(), first, second);
    }
}

/// The encodings of the result and the arguments, as far as they are well formed.
fn parts<'a>(method: Option<Method>) -> impl Iterator<Item = &'a [u8]> {
    let types = method.and_then(Method::types).map_or(&[][..], Text::bytes);
    encoding::method_parts(types).map_while(|part| {
        part.ok().map(|part| if TRAITS.argument_types_keep_offsets { part.with_offset } else { part.text })
    })
}

/// Returns how many arguments the method takes, `self` and `_cmd` included.
#[unsafe(no_mangle)]
pub extern "C" fn method_getNumberOfArguments(method: Option<Method>) -> c_uint {
    parts(method).skip(1).count() as c_uint
}

/// Returns the encoding of the method's result.
#[unsafe(no_mangle)]
pub extern "C" fn method_copyReturnType(method: Option<Method>) -> *mut c_char {
    heap::string(parts(method).next())
}

/// Returns the encoding of an argument, or NULL if there is none at `index`. `self` is at 0.
#[unsafe(no_mangle)]
pub extern "C" fn method_copyArgumentType(method: Option<Method>, index: c_uint) -> *mut c_char {
    heap::string(parts(method).nth(index as usize + 1))
}

/// As `strncpy` does: the rest is zeroed, and a text that fills the buffer has no terminator.
unsafe fn fill(buffer: *mut c_char, size: usize, text: Option<&[u8]>) {
    let text = text.unwrap_or_default();
    if !buffer.is_null() {
        // SAFETY: the caller's buffer has `size` bytes.
        unsafe {
            buffer.write_bytes(0, size);
            buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len().min(size));
        }
    }
}

/// Writes the encoding of the method's result to `buffer`, as `strncpy` would.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn method_getReturnType(method: Option<Method>, buffer: *mut c_char, size: usize) {
    // SAFETY: the caller's buffer has `size` bytes.
    unsafe { fill(buffer, size, parts(method).next()) }
}

/// Writes the encoding of an argument to `buffer`, as `strncpy` would. It is empty if there is no
/// argument at `index`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn method_getArgumentType(
    method: Option<Method>,
    index: c_uint,
    buffer: *mut c_char,
    size: usize,
) {
    // SAFETY: the caller's buffer has `size` bytes.
    unsafe { fill(buffer, size, parts(method).nth(index as usize + 1)) }
}

/// Returns the method's name and types. The result belongs to the method.
#[unsafe(no_mangle)]
pub extern "C" fn method_getDescription(method: Option<Method>) -> *mut objc_method_description {
    method.map_or(std::ptr::null_mut(), |method| method.description().cast_mut().cast())
}
