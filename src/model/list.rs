//! The variable-length lists that the compiler emits.

use std::marker::PhantomData;
use std::ptr::NonNull;

use super::Protocol;
use crate::flavor::PROTOCOL_COUNT_OFFSET;
use crate::sys::Handle;

#[derive(Clone, Copy)]
pub struct ListShape {
    pub header_size: usize,
    pub entry_size: usize,
    pub count: usize,
}

impl ListShape {
    pub const EMPTY: Self = Self { header_size: 0, entry_size: 0, count: 0 };
}

/// A handle to an entry of a [`List`].
pub trait Listed: Handle {
    /// Reads the header of a list of these, which each ABI lays out in its own way.
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape;
}

/// A nullable pointer to a header and its entries; `H` is the handle to one entry.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct List<H>(Option<NonNull<u8>>, PhantomData<H>);

// SAFETY: the header never changes, and the entries are reached through handles.
unsafe impl<H> Send for List<H> {}
// SAFETY: as for `Send`.
unsafe impl<H> Sync for List<H> {}

impl<H: Listed> List<H> {
    pub const EMPTY: Self = Self(None, PhantomData);

    #[inline]
    pub fn iter(self) -> impl DoubleEndedIterator<Item = H> + ExactSizeIterator {
        // SAFETY: a list that is not null starts with its header.
        let shape = self.0.map_or(ListShape::EMPTY, |list| unsafe { H::SHAPE(list) });
        let first = self.0.map_or(0, |list| list.expose_provenance().get()) + shape.header_size;
        // SAFETY: `count` entries follow the header.
        (0..shape.count)
            .map(move |n| unsafe { H::from_address(first + n * shape.entry_size).unwrap_unchecked() })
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

    /// The image's own copies.
    pub fn as_compiled(self) -> &'static [Protocol] {
        // SAFETY: the protocols follow their count.
        self.0.map_or(&[], |list| unsafe {
            let count = list.byte_add(PROTOCOL_COUNT_OFFSET);
            std::slice::from_raw_parts(count.add(1).cast().as_ptr(), count.read())
        })
    }

    /// The copies that the runtime uses.
    pub fn iter(self) -> impl DoubleEndedIterator<Item = Protocol> {
        self.as_compiled().iter().map(|protocol| protocol.canonical())
    }
}
