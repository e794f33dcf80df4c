//! Handles: the small pointer types at which raw pointers stop.
//!
//! A handle is trusted to be valid from the moment that C passes it in, so its methods are safe.
//! `Option<Handle>` has the layout of a nullable C pointer.

use std::marker::PhantomData;
use std::mem::transmute_copy;

use super::atomic::{AtomicPtr, Ordering};

/// # Safety
///
/// `Self` and `Option<Self>` must be one pointer wide, with `None` as null.
pub unsafe trait Handle: Copy {
    #[inline]
    fn to_raw(handle: Option<Self>) -> *mut () {
        // SAFETY: the trait's contract.
        unsafe { transmute_copy(&handle) }
    }

    /// # Safety
    ///
    /// `raw` must be null or a valid `Self`.
    #[inline]
    unsafe fn from_raw(raw: *mut ()) -> Option<Self> {
        // SAFETY: the trait's contract and the caller's.
        unsafe { transmute_copy(&raw) }
    }

    #[inline]
    fn address(self) -> usize {
        Self::to_raw(Some(self)).expose_provenance()
    }

    /// # Safety
    ///
    /// `address` must be zero or the address of a valid `Self`.
    #[inline]
    unsafe fn from_address(address: usize) -> Option<Self> {
        // SAFETY: the caller's contract.
        unsafe { Self::from_raw(std::ptr::with_exposed_provenance_mut(address)) }
    }
}

/// A type whose `&'static` references serve as handles. Opting in keeps `address` from being
/// called on a reference to a handle by mistake.
pub trait Permanent {}

// SAFETY: a reference to a sized type is one non-null pointer.
unsafe impl<T: Permanent> Handle for &'static T {}

/// Makes handles of function pointer types, so that a [`Link`] can hold a hook.
macro_rules! function_handles {
    ($($function:ty),+) => {
        // SAFETY: a function pointer is one non-null pointer.
        $(unsafe impl $crate::sys::Handle for $function {})+
    };
}

/// Declares a handle. With `=> Target`, the handle dereferences to what it points at.
macro_rules! handle {
    ($(#[$doc:meta])* $name:ident) => {
        handle!(@declare $(#[$doc])* $name, ());
    };
    ($(#[$doc:meta])* $name:ident => $target:ty) => {
        handle!(@declare $(#[$doc])* $name, $target);

        impl std::ops::Deref for $name {
            type Target = $target;

            #[inline]
            fn deref(&self) -> &$target {
                // SAFETY: a handle points at a live value.
                unsafe { self.0.as_ref() }
            }
        }
    };
    (@declare $(#[$doc:meta])* $name:ident, $target:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        #[repr(transparent)]
        pub struct $name(std::ptr::NonNull<$target>);

        // SAFETY: whatever can change behind a handle is atomic or guarded by a lock.
        unsafe impl Send for $name {}
        // SAFETY: as for `Send`.
        unsafe impl Sync for $name {}
        // SAFETY: a transparent `NonNull`.
        unsafe impl $crate::sys::Handle for $name {}

        #[allow(dead_code, reason = "not every handle is converted both ways")]
        impl $name {
            /// # Safety
            ///
            /// `pointer` must stay valid for as long as the handle is used.
            #[inline]
            pub const unsafe fn from_ptr(pointer: std::ptr::NonNull<$target>) -> Self {
                Self(pointer)
            }

            #[inline]
            pub const fn as_ptr(self) -> std::ptr::NonNull<$target> {
                self.0
            }
        }
    };
}

/// A nullable handle that threads may read and write at once; to C, a plain pointer.
/// Storing a handle publishes what it points at.
#[repr(transparent)]
pub struct Link<H>(AtomicPtr<()>, PhantomData<fn() -> H>);

impl<H: Handle> Link<H> {
    pub const fn none() -> Self {
        Self(AtomicPtr::new(std::ptr::null_mut()), PhantomData)
    }

    pub fn new(handle: Option<H>) -> Self {
        Self(AtomicPtr::new(H::to_raw(handle)), PhantomData)
    }

    #[inline]
    pub fn get(&self) -> Option<H> {
        // SAFETY: only handles are stored.
        unsafe { H::from_raw(self.0.load(Ordering::Acquire)) }
    }

    /// For a handle that leads to nothing that another thread has written.
    #[inline]
    pub fn get_unordered(&self) -> Option<H> {
        // SAFETY: only handles are stored.
        unsafe { H::from_raw(self.0.load(Ordering::Relaxed)) }
    }

    #[inline]
    pub fn set(&self, handle: Option<H>) {
        self.0.store(H::to_raw(handle), Ordering::Release);
    }

    pub fn swap(&self, handle: Option<H>) -> Option<H> {
        // SAFETY: only handles are stored.
        unsafe { H::from_raw(self.0.swap(H::to_raw(handle), Ordering::AcqRel)) }
    }

    #[inline]
    pub fn address(&self) -> usize {
        std::ptr::from_ref(self).expose_provenance()
    }
}

impl<H: Handle> Default for Link<H> {
    fn default() -> Self {
        Self::none()
    }
}
