//! Where the runtime's own tables come from: a static buffer at first, and `malloc` after that.
//!
//! The runtime's own classes fit in the buffer, so a program that makes nothing has nothing on the
//! heap for a leak checker to doubt. Instances never come from here.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::UnsafeCell;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

const BUFFER_SIZE: usize = 96 * 1024;

/// A larger block would use up the buffer by itself.
const LARGEST: usize = BUFFER_SIZE / 8;

#[repr(C, align(16))]
struct Allocator {
    buffer: UnsafeCell<[u8; BUFFER_SIZE]>,
    used: AtomicUsize,
}

// SAFETY: each byte of the buffer is handed out once, by an atomic operation.
unsafe impl Sync for Allocator {}

#[global_allocator]
static ALLOCATOR: Allocator = Allocator { buffer: UnsafeCell::new([0; _]), used: AtomicUsize::new(0) };

impl Allocator {
    #[inline]
    fn holds(&self, block: *mut u8) -> bool {
        block.addr().wrapping_sub(self.buffer.get().addr()) < BUFFER_SIZE
    }
}

/// Rust's own report would not say whose memory it was.
#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        super::out_of_memory(size);
    }
    block
}

// SAFETY: blocks of the buffer are aligned and never overlap, and all others are the system's.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let size = layout.size().next_multiple_of(align_of::<Self>());
        let fits = size <= LARGEST && layout.align() <= align_of::<Self>();
        match self.used.fetch_update(Relaxed, Relaxed, |used| {
            (fits && used <= BUFFER_SIZE - LARGEST).then_some(used + size)
        }) {
            Ok(offset) => self.buffer.get().cast::<u8>().wrapping_add(offset),
            // SAFETY: the caller's contract is the system allocator's.
            Err(_) => checked(unsafe { System.alloc(layout) }, layout.size()),
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !self.holds(block) {
            // SAFETY: the block is the system's.
            unsafe { System.dealloc(block, layout) }
        }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's contract, and the new block is another one.
        unsafe {
            if !self.holds(block) {
                return checked(System.realloc(block, layout, size), size);
            }
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            moved.copy_from_nonoverlapping(block, layout.size().min(size));
            moved
        }
    }
}
