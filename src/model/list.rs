//! The variable-length lists that the compiler emits.

use std::marker::PhantomData;
use std::ptr::NonNull;

use super::Protocol;
use crate::sys::Handle;

#[repr(C)]
struct Header {
    entry_size: u32,
    count: u32,
}

/// A nullable pointer to a header and its entries; `H` is the handle to one entry.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct List<H>(Option<NonNull<Header>>, PhantomData<H>);

// SAFETY: the header never changes, and the entries are reached through handles.
unsafe impl<H> Send for List<H> {}
// SAFETY: as for `Send`.
unsafe impl<H> Sync for List<H> {}

impl<H: Handle> List<H> {
    pub const EMPTY: Self = Self(None, PhantomData);

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = H> + ExactSizeIterator {
        // SAFETY: a list that is not null starts with its header.
        let header = self.0.map_or(&Header { entry_size: 0, count: 0 }, |header| unsafe { header.as_ref() });
        let first = self.0.map_or(0, |header| header.expose_provenance().get()) + size_of::<Header>();
        let entry_size = header.entry_size as usize;
        // SAFETY: `count` entries follow the header.
        (0..header.count as usize)
            .map(move |n| unsafe { H::from_address(first + n * entry_size).unwrap_unchecked() })
    }
}

/// A nullable pointer to a count and that many protocols.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct ProtocolList(Option<NonNull<usize>>);

// SAFETY: the list never changes.
unsafe impl Send for ProtocolList {}
// SAFETY: as for `Send`.
unsafe impl Sync for ProtocolList {}

impl ProtocolList {
    pub const EMPTY: Self = Self(None);

    /// Each image has its own copy of a protocol; this yields the copy that the runtime uses.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Protocol> {
        let protocols: &[Protocol] = self.0.map_or(&[], |count| {
            // SAFETY: the protocols follow their count.
            unsafe { std::slice::from_raw_parts(count.add(1).cast().as_ptr(), count.read()) }
        });
        protocols.iter().map(|protocol| protocol.canonical())
    }
}
