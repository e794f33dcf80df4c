//! The method cache: open addressing over `{key, value}` buckets.
//!
//! Writers hold the runtime lock. Readers hold nothing, and nothing tracks them, because of four
//! rules:
//!
//! 1. A bucket's key is set once, after its value.
//! 2. To forget an entry, its value is set to the miss entry. Empty buckets hold that too, so any
//!    pairing of a bucket's key and value is safe to jump to.
//! 3. A table is replaced only to grow, and is complete before it is published.
//! 4. A replaced table is kept until its class is disposed of. Sizes double, so all of them together
//!    are smaller than the live one.
//!
//! A key, masked, is the byte offset of its first bucket. Selector names are packed into units the
//! size of a bucket, so those registered together, as a class's usually are, share cache lines and
//! do not collide. At least a quarter of the buckets stay empty, so every probe ends.

use std::alloc::Layout;
use std::mem::offset_of;
use std::ptr::{self, NonNull};

use super::table_memory;
use crate::model::{Class, Imp, Locked, Sel};
use crate::sys::atomic::Ordering::{Acquire, Relaxed, Release};
use crate::sys::atomic::{AtomicPtr, AtomicUsize};
use crate::sys::unlikely;
use crate::{arch, flavor};

pub const BUCKET_SIZE: usize = size_of::<Bucket>();
pub const KEY_OFFSET: usize = offset_of!(Table, first) + offset_of!(Bucket, key);
pub const VALUE_OFFSET: usize = offset_of!(Table, first) + offset_of!(Bucket, value);
#[allow(dead_code, reason = "some messengers read the class's copy")]
pub const MASK_OFFSET: usize = offset_of!(Table, mask);

/// How far a probe moves on after a collision. An odd number of buckets visits them all. This one is
/// far from any simple fraction of any table's size, so a probe soon leaves a run of full buckets.
pub const STEP: usize = 0x229_128b * BUCKET_SIZE;

const EMPTY_KEY: usize = 0;
const SMALLEST: usize = 4;
const SPARSE_FROM: usize = 16;

/// The mask must fit the class's 32-bit copy.
const LARGEST: usize = 1 << 27;

const MISS_ENTRY: *mut () = arch::miss_entry as *mut ();

#[repr(C, align(16))]
struct Bucket {
    key: AtomicUsize,
    value: AtomicPtr<()>,
}

impl Bucket {
    const fn empty(miss: *mut ()) -> Self {
        Self { key: AtomicUsize::new(EMPTY_KEY), value: AtomicPtr::new(miss) }
    }
}

#[repr(C)]
pub struct Table {
    /// The table that this one replaced.
    retired: AtomicPtr<Table>,
    occupied: AtomicUsize,
    /// The byte offset of the last bucket.
    mask: usize,
    first: Bucket,
}

impl Table {
    /// For the one table that every class starts with.
    pub const fn empty() -> Self {
        Self::header(1, ptr::null_mut(), MISS_ENTRY)
    }

    const fn header(capacity: usize, retired: *mut Table, miss: *mut ()) -> Self {
        Self {
            retired: AtomicPtr::new(retired),
            occupied: AtomicUsize::new(0),
            mask: (capacity - 1) * BUCKET_SIZE,
            first: Bucket::empty(miss),
        }
    }

    fn layout(capacity: usize) -> Layout {
        let size = offset_of!(Table, first) + capacity * BUCKET_SIZE;
        Layout::from_size_align(size, align_of::<Table>()).expect("capacities are bounded")
    }
}

handle! {
    TableRef => Table
}

impl TableRef {
    fn allocate(lock: &mut Locked, capacity: usize, retired: TableRef, miss: *mut ()) -> Self {
        let table = table_memory::allocate(lock, Table::layout(capacity)).cast::<Table>();
        // SAFETY: the layout covers the header and every bucket.
        unsafe {
            table.write(Table::header(capacity, retired.0.as_ptr(), miss));
            let buckets = table.byte_add(offset_of!(Table, first)).cast::<Bucket>();
            (1..capacity).for_each(|index| buckets.add(index).write(Bucket::empty(miss)));
            Self(table)
        }
    }

    fn capacity(self) -> usize {
        self.mask / BUCKET_SIZE + 1
    }

    /// Most classes have small tables, which are packed for memory's sake. The larger ones take most of
    /// the sends, and have keys from all over, so they are kept sparse.
    fn room(self) -> usize {
        if self.capacity() < SPARSE_FROM { self.capacity() * 3 / 4 } else { self.capacity() / 2 }
    }

    #[inline]
    fn bucket<'a>(self, offset: usize) -> &'a Bucket {
        // SAFETY: the mask keeps the offset on one of the buckets that follow the header.
        unsafe { self.0.byte_add(offset_of!(Table, first) + (offset & self.mask)).cast().as_ref() }
    }

    fn occupied_buckets<'a>(self) -> impl Iterator<Item = &'a Bucket> {
        let buckets = (0..self.capacity()).map(move |index| self.bucket(index * BUCKET_SIZE));
        buckets.filter(|bucket| bucket.key.load(Acquire) != EMPTY_KEY)
    }

    /// The bucket that has `key`, or else the empty one where it belongs.
    #[inline]
    fn probe<'a>(self, key: usize) -> Result<&'a Bucket, &'a Bucket> {
        let mut offset = key;
        loop {
            let bucket = self.bucket(offset);
            match bucket.key.load(Relaxed) {
                found if found == key => return Ok(bucket),
                EMPTY_KEY => return Err(bucket),
                _ => offset = offset.wrapping_add(STEP),
            }
        }
    }

    fn put(self, key: usize, value: *mut ()) {
        match self.probe(key) {
            Ok(bucket) => bucket.value.store(value, Release),
            Err(bucket) => {
                bucket.value.store(value, Release);
                bucket.key.store(key, Release);
                self.occupied.store(self.occupied.load(Relaxed) + 1, Relaxed);
            }
        }
    }
}

#[repr(transparent)]
pub struct Cache<const FOR_SENDS: bool>(AtomicPtr<Table>);

/// From selectors to implementations: what the messengers probe.
pub type MethodCache = Cache<true>;

/// What introspection has found out; see [`query`](super::query).
pub type AnswerCache = Cache<false>;

impl<const FOR_SENDS: bool> Cache<FOR_SENDS> {
    /// Nothing jumps to an answer, so there null will do, and is quicker to test for.
    const MISS: *mut () = if FOR_SENDS { MISS_ENTRY } else { ptr::null_mut() };

    pub const fn empty() -> Self {
        Self(AtomicPtr::new((&raw const flavor::EMPTY_CACHE).cast_mut()))
    }

    #[inline]
    fn table(&self) -> TableRef {
        // SAFETY: a cache always has a table.
        TableRef(unsafe { NonNull::new_unchecked(self.0.load(Acquire)) })
    }

    #[inline]
    pub fn get(&self, key: usize) -> Option<*mut ()> {
        Some(self.table().probe(key).ok()?.value.load(Acquire)).filter(|&value| value != Self::MISS)
    }

    /// The value in the key's first bucket, or the miss value if that has another key. This leaves a
    /// fast path with no loop in it.
    #[inline]
    pub fn get_at_once(&self, key: usize) -> *mut () {
        let bucket = self.table().bucket(key);
        if bucket.key.load(Relaxed) == key { bucket.value.load(Acquire) } else { Self::MISS }
    }

    /// `value` must not be null.
    pub fn insert(&self, lock: &mut Locked, key: usize, value: *mut ()) {
        let table = self.table();
        if table.occupied.load(Relaxed) < table.room() || table.probe(key).is_ok() {
            table.put(key, value);
        } else if table.capacity() < LARGEST {
            let larger = TableRef::allocate(lock, (table.capacity() * 2).max(SMALLEST), table, Self::MISS);
            // Who has a first bucket keeps it. Related classes, which meet their selectors in much the
            // same order, then have the same collisions, and the processor can predict those.
            let is_first = |&(key, _): &(usize, _)| table.bucket(key).key.load(Relaxed) == key;
            let entries =
                self.entries().filter(is_first).chain(self.entries().filter(|entry| !is_first(entry)));
            entries.chain([(key, value)]).for_each(|(key, value)| larger.put(key, value));
            self.0.store(larger.0.as_ptr(), Release);
        }
    }

    #[inline]
    pub fn forget(&self, lock: &Locked, key: usize) {
        self.replace_if(lock, key, None, || true);
    }

    /// Changes an entry that is there, or forgets it for `None`.
    #[inline]
    pub fn replace_if(
        &self,
        _: &Locked,
        key: usize,
        value: Option<*mut ()>,
        is_stale: impl FnOnce() -> bool,
    ) {
        if let Ok(bucket) = self.table().probe(key)
            && bucket.value.load(Relaxed) != Self::MISS
            && is_stale()
        {
            bucket.value.store(value.unwrap_or(Self::MISS), Release);
        }
    }

    pub fn forget_all(&self, _: &Locked) {
        self.table().occupied_buckets().for_each(|bucket| bucket.value.store(Self::MISS, Release));
    }

    pub fn entries(&self) -> impl Iterator<Item = (usize, *mut ())> {
        self.buckets().filter_map(|(key, value)| Some((key, value?))).filter(|&(key, _)| key != EMPTY_KEY)
    }

    /// Every bucket in order: its key, and its value unless it is empty or has been forgotten.
    pub fn buckets(&self) -> impl Iterator<Item = (usize, Option<*mut ()>)> {
        let table = self.table();
        (0..table.capacity()).map(move |index| {
            let bucket = table.bucket(index * BUCKET_SIZE);
            (bucket.key.load(Acquire), Some(bucket.value.load(Acquire)).filter(|&value| value != Self::MISS))
        })
    }

    /// The live table and then each retired one. The shared empty table is left out.
    fn tables(&self) -> impl Iterator<Item = TableRef> {
        let retired = |table: &TableRef| NonNull::new(table.retired.load(Relaxed)).map(TableRef);
        std::iter::successors(Some(self.table()), retired).filter(|table| table.capacity() >= SMALLEST)
    }

    /// The bytes that the tables take, the live one first.
    pub fn table_sizes(&self) -> impl Iterator<Item = usize> {
        self.tables().map(|table| Table::layout(table.capacity()).size())
    }

    /// # Safety
    ///
    /// No thread may use the cache again.
    pub unsafe fn free(&self, lock: &mut Locked) {
        // The iterator has read a table's link by the time that it yields the table.
        for table in self.tables() {
            // SAFETY: `allocate` made the table with this layout.
            unsafe { table_memory::free(lock, table.0.cast(), Table::layout(table.capacity())) };
        }
    }
}

/// The class must be initialized: a send that hits does not check.
pub fn remember_imp(lock: &mut Locked, class: Class, selector: Sel, imp: Imp) {
    class.cache.insert(lock, selector.key(), imp.as_ptr().as_ptr());
    class.cache_mask.store(class.cache.table().mask as u32, Release);
}

/// The first two steps of a messenger's probe, for an ABI whose callers look up and then call.
#[allow(dead_code, reason = "not every ABI has such callers")]
#[inline(always)]
pub fn imp_at_once<T: From<Imp>>(class: Class, selector: Sel, otherwise: impl FnOnce() -> T) -> T {
    let key = selector.key();
    // The mask is stored after its table, so read before it, it is never too large.
    let offset = key & class.cache_mask.load(Acquire) as usize;
    let table = class.cache.table();
    // SAFETY: as above. A value of the method cache is the miss entry or an implementation.
    unsafe {
        let mut bucket = table.0.byte_add(offset_of!(Table, first) + offset).cast::<Bucket>().as_ref();
        if unlikely(bucket.key.load(Relaxed) != key) {
            bucket = table.bucket(key.wrapping_add(STEP));
            if bucket.key.load(Relaxed) != key {
                return otherwise();
            }
        }
        let value = bucket.value.load(Acquire);
        if value == MISS_ENTRY { otherwise() } else { Imp::from_ptr(NonNull::new_unchecked(value)).into() }
    }
}

/// Empties both caches of a realized class.
pub fn flush(lock: &Locked, class: Class) {
    class.cache.forget_all(lock);
    class.answers().forget_all(lock);
}
