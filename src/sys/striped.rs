//! Tables that are split by address, so that threads seldom want the same part.

use std::ptr;

use super::{HeldLocks, SpinGuard, SpinLock};

const STRIPE_BITS: u32 = 8;

pub const STRIPES: usize = 1 << STRIPE_BITS;

#[repr(align(64))]
pub struct CacheLine<T>(pub T);

/// Many `T`s, picked by address and a cache line apart, so that unrelated objects share nothing.
pub struct Striped<T>(pub [CacheLine<T>; STRIPES]);

/// A [`Striped`] with each stripe set to `$stripe`. Untouched stripes that start as zero bytes
/// take no memory.
macro_rules! striped {
    ($stripe:expr) => {
        $crate::sys::Striped([const { $crate::sys::CacheLine($stripe) }; $crate::sys::STRIPES])
    };
}

impl<T> Striped<T> {
    #[inline]
    pub fn of(&self, address: usize) -> &T {
        &self.0[address.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (usize::BITS - STRIPE_BITS)].0
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().map(|line| &line.0)
    }
}

impl<T> Striped<SpinLock<T>> {
    /// Locks the stripes of two addresses, in an order that all threads agree on. The second guard
    /// is `None` if the two share a stripe.
    #[inline]
    pub fn lock_pair(&self, first: usize, second: usize) -> (SpinGuard<'_, T>, Option<SpinGuard<'_, T>>) {
        let (first, second) = (self.of(first), self.of(second));
        match ptr::from_ref(first).cmp(&ptr::from_ref(second)) {
            std::cmp::Ordering::Equal => (first.lock(), None),
            std::cmp::Ordering::Less => (first.lock(), Some(second.lock())),
            std::cmp::Ordering::Greater => {
                let second = second.lock();
                (first.lock(), Some(second))
            }
        }
    }

    pub fn hold_all(&'static self, held: &mut HeldLocks) {
        held.push(Box::new(self.iter().map(SpinLock::lock).collect::<Vec<_>>()));
    }
}
