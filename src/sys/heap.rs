//! Results that the caller releases with `free`.

use std::ffi::{c_char, c_uint};
use std::ptr::{self, NonNull};

/// `size` zeroed bytes from `malloc`'s heap.
pub fn zeroed(size: usize) -> NonNull<u8> {
    // SAFETY: `calloc` takes any size.
    NonNull::new(unsafe { libc::calloc(1, size) }.cast()).unwrap_or_else(|| super::out_of_memory(size))
}

/// Copies `items` into an array that ends in a zeroed element, and reports how many there are.
/// An empty list is null.
pub fn list<T>(items: impl IntoIterator<Item = T>, count: Option<&mut c_uint>) -> *mut T {
    let items: Vec<T> = items.into_iter().collect();
    if let Some(count) = count {
        *count = items.len() as c_uint;
    }
    if items.is_empty() {
        return ptr::null_mut();
    }
    let array = zeroed((items.len() + 1) * size_of::<T>()).cast::<T>();
    for (index, item) in items.into_iter().enumerate() {
        // SAFETY: the array has room for every item.
        unsafe { array.add(index).write(item) };
    }
    array.as_ptr()
}

/// A terminated copy of `bytes`; null for `None`.
pub fn string(bytes: Option<&[u8]>) -> *mut c_char {
    bytes.map_or(ptr::null_mut(), |bytes| {
        let copy = zeroed(bytes.len() + 1);
        // SAFETY: the copy has room for the bytes and the terminator.
        unsafe { copy.as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len()) };
        copy.as_ptr().cast()
    })
}
