//! Autorelease pools: one stack for each thread, of objects and of the markers that open pools.

use std::cell::Cell;
use std::ffi::c_void;
use std::num::NonZeroUsize;
use std::ptr;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};

use crate::arch::HAND_OFF_DISTANCE;
use crate::flavor::TRAITS;
use crate::model::Object;
use crate::sys::Handle;

const FIRST_CAPACITY: usize = 512;

/// An empty stack gives back its memory if it has grown past this many entries.
const KEPT_CAPACITY: usize = 1 << 18;

/// A marker is also its pool's token: its own index, a serial number and a set low bit, which no
/// object in memory has. A token that has been popped therefore matches nothing.
const SERIAL_BITS: u32 = 24;

struct Stack {
    entries: Cell<*mut usize>,
    length: Cell<usize>,
    capacity: Cell<usize>,
    /// Odd, once the thread has opened a pool.
    serial: Cell<Option<NonZeroUsize>>,
    offered: Cell<Option<Object>>,
    offered_to: Cell<usize>,
}

zeroed_thread_local!(pool_stack: Stack);

/// The key whose destructor drains a thread's stack when the thread exits.
static EXIT_KEY: AtomicU32 = AtomicU32::new(0);

pub fn start() {
    let mut key = 0;
    // SAFETY: the destructor ignores its argument. It may not unwind, and nor may any other.
    let failed = unsafe { libc::pthread_key_create(&mut key, Some(drain_at_exit)) } != 0;
    if failed {
        fatal!("cannot start: the process has no thread-specific key left");
    }
    EXIT_KEY.store(key, Ordering::Relaxed);
}

extern "C" fn drain_at_exit(_: *mut c_void) {
    pool_stack().drain_and_free();
}

impl Stack {
    fn drain_and_free(&self) {
        self.drain_to(0);
        self.capacity.set(0);
        // SAFETY: `entries` is from `realloc`, and the stack is empty.
        unsafe { libc::free(self.entries.replace(ptr::null_mut()).cast()) };
    }

    #[inline]
    fn push(&self, entry: usize) {
        if self.length.get() == self.capacity.get() {
            return self.grow_and_push(entry);
        }
        // SAFETY: the length is below the capacity.
        unsafe { self.entries.get().add(self.length.get()).write(entry) };
        self.length.set(self.length.get() + 1);
    }

    #[cold]
    fn grow_and_push(&self, entry: usize) {
        self.grow();
        self.push(entry);
    }

    #[cold]
    fn grow(&self) {
        if self.capacity.get() == 0 {
            // SAFETY: the key is valid, and any value but null arms its destructor.
            unsafe { libc::pthread_setspecific(EXIT_KEY.load(Ordering::Relaxed), ptr::dangling()) };
        }
        self.resize((self.capacity.get() * 2).max(FIRST_CAPACITY));
    }

    fn resize(&self, capacity: usize) {
        // SAFETY: `entries` is null or from `realloc`.
        let entries = unsafe { libc::realloc(self.entries.get().cast(), capacity * size_of::<usize>()) };
        if entries.is_null() {
            fatal!("out of memory: the autorelease pool cannot grow to {capacity} objects");
        }
        self.entries.set(entries.cast());
        self.capacity.set(capacity);
    }

    #[inline]
    fn entry(&self, index: usize) -> Option<usize> {
        // SAFETY: entries below the length have been written.
        (index < self.length.get()).then(|| unsafe { self.entries.get().add(index).read() })
    }

    /// Autoreleases an offered object that nobody took.
    #[inline]
    fn settle_offer(&self) {
        #[inline(never)]
        fn settle(stack: &Stack) {
            // An overridden `-autorelease` may leave an offer of its own.
            while let Some(object) = stack.offered.take() {
                super::autorelease(Some(object));
            }
        }
        if self.offered.get().is_some() {
            settle(self);
        }
    }

    /// A release may autorelease more objects, and move the stack, so nothing is kept across one.
    #[inline]
    fn drain_to(&self, length: usize) {
        loop {
            self.settle_offer();
            let top = self.length.get().wrapping_sub(1);
            let Some(entry) = self.entry(top).filter(|_| top >= length) else { return };
            self.length.set(top);
            super::release(object_in(entry));
        }
    }
}

/// `None` for a marker.
#[inline]
fn object_in(entry: usize) -> Option<Object> {
    // SAFETY: an entry that is not a marker is an object that the pool keeps alive.
    if entry & 1 == 0 { unsafe { Object::from_address(entry) } } else { None }
}

#[inline]
pub fn add(object: Object) {
    pool_stack().push(object.address());
}

/// Opens a pool that lasts until the thread exits, unless one is open. Returns whether one was.
#[inline]
pub fn ensure_open() -> bool {
    let was_open = pool_stack().length.get() > 0;
    if !was_open {
        push();
    }
    was_open
}

/// Each thread counts from a different place, so that another thread's token does not match.
#[cold]
fn first_serial() -> NonZeroUsize {
    static NEXT: AtomicUsize = AtomicUsize::new(0);
    NonZeroUsize::MIN | NEXT.fetch_add(0x9e_3778, Ordering::Relaxed)
}

/// Opens a pool and returns its token.
#[inline]
pub fn push() -> usize {
    let stack = pool_stack();
    stack.settle_offer();
    // Markers that stay behind must not pile up, so an empty pool stands in for a new one.
    if TRAITS.pools_are_reusable
        && let Some(marker) = stack.entry(stack.length.get().wrapping_sub(1)).filter(|top| top & 1 != 0)
    {
        return marker;
    }
    let serial = stack.serial.get().unwrap_or_else(first_serial).get();
    stack.serial.set(NonZeroUsize::new(serial.wrapping_add(2)));
    let token = stack.length.get() << SERIAL_BITS | serial & ((1 << SERIAL_BITS) - 1);
    stack.push(token);
    token
}

/// Closes the pool that has `token`, and every pool inside it.
#[inline]
pub fn pop(token: usize) {
    let stack = pool_stack();
    let index = token >> SERIAL_BITS;
    if token & 1 == 0 || stack.entry(index) != Some(token) {
        fatal!("autorelease pool {token:#x} is stale: it has been popped already, or is not this thread's");
    }
    stack.drain_to(index + usize::from(TRAITS.pools_are_reusable));
    if index == 0 && stack.capacity.get() > KEPT_CAPACITY {
        stack.resize(KEPT_CAPACITY);
    }
}

pub fn with_pool(body: impl FnOnce()) {
    let stack = pool_stack();
    stack.settle_offer();
    let length = stack.length.get();
    push();
    body();
    // A program that opens no pool of its own then leaves nothing for a leak checker.
    if length == 0 { stack.drain_and_free() } else { stack.drain_to(length) }
}

/// Autoreleases a result, unless the code at `return_address` goes straight on to [`take_offer`].
/// Comparing return addresses works through the PLT and the GOT alike, and reads no code.
#[inline]
pub fn offer(object: Object, return_address: usize) {
    let stack = pool_stack();
    stack.settle_offer();
    if stack.capacity.get() == 0 {
        // Arms the thread's destructor, which settles an offer that is still open.
        stack.grow();
    }
    stack.offered.set(Some(object));
    stack.offered_to.set(return_address);
}

/// True if the caller has taken over the reference that was offered with `object`.
#[inline]
pub fn take_offer(object: Option<Object>, return_address: usize) -> bool {
    let stack = pool_stack();
    let is_meant = stack.offered.get() == object
        && return_address.wrapping_sub(stack.offered_to.get()) <= HAND_OFF_DISTANCE;
    if is_meant {
        stack.offered.set(None);
    } else {
        stack.settle_offer();
    }
    is_meant
}

/// This thread's stack from the bottom: each object, and `None` where a pool opens.
pub fn contents() -> Vec<Option<Object>> {
    let stack = pool_stack();
    (0..).map_while(|index| stack.entry(index)).map(object_in).chain(stack.offered.get().map(Some)).collect()
}
