//! Blocks, laid out as clang's block ABI specifies.
//!
//! A block starts on the stack and moves to the heap when first copied. A heap copy keeps its count in
//! a word that the compiler leaves unused, so unlike the 15 bits in `flags` it cannot overflow.

use std::ffi::{c_ulong, c_void};
use std::mem::offset_of;
use std::ptr::NonNull;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, fence};

use bitflags::bitflags;

use super::instance;
use crate::model::{Class, Imp, Mark, Object};
use crate::sys::{Handle, Link, Text, sanitizer};

/// The class of heap blocks, which the ABI supplies.
pub static HEAP_BLOCK_CLASS: Link<Class> = Link::none();

pub const INVOKE_OFFSET: usize = offset_of!(BlockObject, invoke);

bitflags! {
    #[derive(Clone, Copy)]
    #[repr(transparent)]
    pub(super) struct Flags: u32 {
        const ON_HEAP = 1 << 24;
        const HAS_HELPERS = 1 << 25;
        const GLOBAL = 1 << 28;
        const RETURNS_STRUCT = 1 << 29;
        const HAS_SIGNATURE = 1 << 30;
    }
}

/// What a block, or a `__block` variable, must do to copy and to drop what it holds.
#[repr(C)]
pub(super) struct Helpers<T> {
    pub(super) copy: unsafe extern "C-unwind" fn(to: T, from: T),
    pub(super) dispose: unsafe extern "C-unwind" fn(T),
}

/// Followed by the helpers if there are any, and then by the signature if there is one.
#[repr(C)]
struct Descriptor {
    _reserved: c_ulong,
    size: c_ulong,
}

#[repr(C)]
pub struct BlockObject {
    isa: Link<Class>,
    flags: Flags,
    count: AtomicU32,
    pub invoke: Imp,
    descriptor: NonNull<Descriptor>,
}

handle! {
    /// A block.
    Block => BlockObject
}

#[inline]
pub fn is_on_heap(object: Object) -> bool {
    object.try_class() == HEAP_BLOCK_CLASS.get()
}

/// A `malloc` block that is freed when this is dropped, as it is if the helper that fills it throws.
pub(super) struct HeapCopy<T>(pub(super) NonNull<T>);

impl<T> HeapCopy<T> {
    /// Keeps the original's alignment, which is all that tells what its captured values need.
    ///
    /// # Safety
    ///
    /// `original` must have `size` bytes.
    #[inline]
    pub(super) unsafe fn copy_of(original: NonNull<T>, size: usize) -> Self {
        let alignment = 1 << (original.addr().get() | 64).trailing_zeros();
        // SAFETY: both have `size` bytes.
        unsafe {
            // A value that needs 32 bytes of alignment ends no earlier than byte 64.
            let copy =
                if alignment > 16 && size >= 64 { aligned(alignment, size) } else { libc::malloc(size) };
            let Some(copy) = NonNull::new(copy) else {
                fatal!("out of memory: cannot copy a block of {size} bytes")
            };
            copy.cast::<u8>().copy_from_nonoverlapping(original.cast(), size);
            Self(copy.cast())
        }
    }

    #[inline]
    pub(super) fn keep(self) {
        std::mem::forget(self);
    }
}

/// `memalign` is several times slower than `malloc`, whose result often happens to be aligned.
unsafe fn aligned(alignment: usize, size: usize) -> *mut c_void {
    // SAFETY: plain allocation.
    unsafe {
        let block = libc::malloc(size);
        if block.addr().is_multiple_of(alignment) {
            return block;
        }
        let better = libc::memalign(alignment, size);
        libc::free(block);
        better
    }
}

impl<T> Drop for HeapCopy<T> {
    fn drop(&mut self) {
        // SAFETY: the block is from `malloc`, and nothing refers to it.
        unsafe { libc::free(self.0.as_ptr().cast()) };
    }
}

impl Block {
    #[inline]
    pub fn as_object(self) -> Object {
        // SAFETY: a block starts with an isa.
        unsafe { Object::from_ptr(self.0.cast()) }
    }

    #[inline]
    pub fn is_counted(self) -> bool {
        self.flags.contains(Flags::ON_HEAP)
    }

    #[inline]
    fn helpers<'a>(self) -> Option<&'a Helpers<Block>> {
        // SAFETY: the flag says that they follow the descriptor.
        self.flags.contains(Flags::HAS_HELPERS).then(|| unsafe { self.descriptor.add(1).cast().as_ref() })
    }

    pub fn signature(self) -> Option<Text> {
        let helpers = self.helpers().map_or(0, size_of_val);
        // SAFETY: the flag says that it comes next.
        let read = || unsafe { self.descriptor.add(1).byte_add(helpers).cast::<Option<Text>>().read() };
        self.flags.contains(Flags::HAS_SIGNATURE).then(read).flatten()
    }

    pub fn returns_struct(self) -> bool {
        self.flags.contains(Flags::HAS_SIGNATURE | Flags::RETURNS_STRUCT)
    }

    /// Moves a stack block to the heap, and retains any other.
    #[inline]
    pub fn copy(self) -> Self {
        if self.flags.intersects(Flags::ON_HEAP | Flags::GLOBAL) {
            self.retain()
        } else {
            self.move_to_heap()
        }
    }

    fn move_to_heap(self) -> Self {
        // SAFETY: the descriptor gives the block's size, and the helper takes the two blocks.
        unsafe {
            let memory = HeapCopy::copy_of(self.0, self.descriptor.as_ref().size as usize);
            let copy = Self(memory.0);
            (*memory.0.as_ptr()).flags |= Flags::ON_HEAP;
            copy.count.store(1, Relaxed);
            copy.isa.set(HEAP_BLOCK_CLASS.get());
            if let Some(helpers) = self.helpers() {
                (helpers.copy)(copy, self);
            }
            memory.keep();
            copy
        }
    }

    #[inline]
    pub fn retain(self) -> Self {
        if self.is_counted() && !self.is_deallocating() {
            self.count.fetch_add(1, Relaxed);
        }
        self
    }

    pub fn try_retain(self) -> bool {
        !self.is_counted()
            || self.count.fetch_update(Relaxed, Relaxed, |count| (count > 0).then(|| count + 1)).is_ok()
    }

    #[inline]
    pub fn is_deallocating(self) -> bool {
        self.is_counted() && self.count.load(Relaxed) == 0
    }

    pub fn retain_count(self) -> usize {
        if self.is_counted() { self.count.load(Relaxed) as usize } else { 1 }
    }

    #[inline]
    pub fn release(self) {
        if !self.is_counted() {
            return;
        }
        sanitizer::release(self.address());
        match self.count.load(Acquire) {
            0 => return,
            // Only a weak reference could give another thread a share now.
            1 if !self.as_object().has(Mark::WeakReferences) => self.count.store(0, Relaxed),
            _ if self.count.fetch_sub(1, Release) == 1 => fence(Acquire),
            _ => return,
        }
        sanitizer::acquire(self.address());
        if let Some(helpers) = self.helpers() {
            // SAFETY: the helper takes the block.
            unsafe { (helpers.dispose)(self) };
        }
        instance::detach(self.as_object());
        drop(HeapCopy(self.0));
    }
}
