//! C strings.

use std::alloc::Layout;
use std::ffi::{CStr, c_char};
use std::fmt;
use std::ptr::NonNull;

use bumpalo::Bump;

use super::Handle;

/// A borrowed `const char *`. `==` compares addresses; [`Text::reads_as`] compares contents.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(transparent)]
pub struct Text(NonNull<c_char>);

// SAFETY: the text is never written to.
unsafe impl Send for Text {}
// SAFETY: as for `Send`.
unsafe impl Sync for Text {}
// SAFETY: a transparent `NonNull`.
unsafe impl Handle for Text {}

impl Text {
    pub const fn new(text: &'static CStr) -> Self {
        Self(NonNull::from_ref(text).cast())
    }

    /// # Safety
    ///
    /// `pointer` must lead to a NUL-terminated string that outlives every use of the result.
    #[inline]
    pub const unsafe fn from_ptr(pointer: NonNull<c_char>) -> Self {
        Self(pointer)
    }

    /// Copies `bytes` into `arena`, which must outlive every use of the result.
    pub fn copy_in(arena: &Bump, bytes: &[u8]) -> Self {
        Self::aligned_copy_in(arena, bytes, 1)
    }

    #[inline]
    pub fn aligned_copy_in(arena: &Bump, bytes: &[u8], alignment: usize) -> Self {
        let copy =
            arena.alloc_layout(Layout::from_size_align(bytes.len() + 1, alignment).expect("a string's size"));
        // SAFETY: the copy has room for the bytes and the terminator.
        unsafe {
            copy.as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            copy.add(bytes.len()).write(0);
        }
        Self(copy.cast())
    }

    #[inline]
    pub const fn as_non_null(self) -> NonNull<c_char> {
        self.0
    }

    #[inline]
    pub const fn as_ptr(self) -> *const c_char {
        self.0.as_ptr()
    }

    /// The bytes before the terminator.
    #[inline]
    pub fn bytes<'a>(self) -> &'a [u8] {
        // SAFETY: a `Text` is a live, terminated string.
        unsafe { CStr::from_ptr(self.as_ptr()) }.to_bytes()
    }

    /// Does not measure the text first. `prefix` must have no NUL.
    #[allow(dead_code, reason = "for typed selectors")]
    #[inline]
    pub fn starts_with(self, prefix: &[u8]) -> bool {
        // SAFETY: the comparison stops at the first difference, which the terminator is.
        prefix
            .iter()
            .enumerate()
            .all(|(index, &byte)| unsafe { self.0.cast::<u8>().add(index).read() } == byte)
    }

    #[inline]
    pub fn reads_as(self, other: Text) -> bool {
        // SAFETY: both are live, terminated strings.
        self == other || unsafe { libc::strcmp(self.as_ptr(), other.as_ptr()) } == 0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        String::from_utf8_lossy(self.bytes()).fmt(formatter)
    }
}
