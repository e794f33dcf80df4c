//! A set of named things that only grows, and that readers search without a lock.
//!
//! A slot changes once, from empty to an entry. A full table is replaced by a larger copy and then
//! kept, because a reader may still be in it; the kept tables total less than the live one.

use std::hash::{BuildHasher, Hasher};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicUsize, Ordering};

use bumpalo::Bump;

use super::address_map::FixedSeed;
use super::{Guard, Handle, HeldLocks, Link, Lock, Permanent, Text};

/// An entry of a [`NameTable`]. It and its name must live for ever.
pub trait Named: Handle {
    fn name(self) -> Text;
}

/// A slot holds an entry's address and, in the bits above it, part of its name's hash. That spares
/// reading the names of the entries that a probe passes.
const HASH_BITS: usize = !0 << 48;

const SMALLEST: usize = 512;
const CHEAP: usize = 8192;

struct Slots {
    slots: Box<[AtomicUsize]>,
    _retired: Option<&'static Slots>,
}

impl Permanent for Slots {}

impl Slots {
    #[inline]
    fn find<E: Named>(&self, name: Text, hash: usize) -> Result<E, &AtomicUsize> {
        let mut index = hash;
        loop {
            let slot = &self.slots[index & (self.slots.len() - 1)];
            let word = slot.load(Ordering::Acquire);
            let entry = entry_in::<E>(word).ok_or(slot)?;
            if (word ^ hash) & HASH_BITS == 0 && entry.name().reads_as(name) {
                return Ok(entry);
            }
            index = index.wrapping_add(1);
        }
    }

    fn entries<E: Named>(&self) -> impl Iterator<Item = E> {
        self.slots.iter().filter_map(|slot| entry_in(slot.load(Ordering::Acquire)))
    }

    fn find_or_insert<E: Named>(&self, name: Text, make: impl FnOnce() -> E) -> E {
        let hash = hash(name);
        self.find(name, hash).unwrap_or_else(|vacant| {
            let entry = make();
            vacant.store(entry.address() | hash & HASH_BITS, Ordering::Release);
            entry
        })
    }
}

#[inline]
fn entry_in<E: Named>(word: usize) -> Option<E> {
    // SAFETY: below the hash bits, a slot is zero or the address of an entry.
    unsafe { E::from_address(word & !HASH_BITS) }
}

#[inline]
fn hash(name: Text) -> usize {
    let mut hasher = FixedSeed.build_hasher();
    hasher.write(name.bytes());
    hasher.finish() as usize
}

/// Memory that is never freed. Names lie together, with nothing between them.
#[derive(Default)]
pub struct Arenas {
    pub names: Bump,
    pub entries: Bump,
}

struct Growth {
    count: usize,
    arenas: Option<Arenas>,
}

pub struct NameTable<E> {
    current: Link<&'static Slots>,
    growth: Lock<Growth>,
    entry: PhantomData<fn() -> E>,
}

impl<E: Named> NameTable<E> {
    pub const fn new() -> Self {
        Self {
            current: Link::none(),
            growth: Lock::new(Growth { count: 0, arenas: None }),
            entry: PhantomData,
        }
    }

    #[inline]
    pub fn find(&self, name: Text) -> Option<E> {
        self.current.get()?.find(name, hash(name)).ok()
    }

    pub fn entries(&self) -> impl Iterator<Item = E> {
        self.current.get().into_iter().flat_map(Slots::entries)
    }

    pub fn writer(&self) -> NameWriter<'_, E> {
        NameWriter { table: self, growth: self.growth.lock() }
    }

    pub fn hold(&'static self, held: &mut HeldLocks) {
        held.push(Box::new(self.growth.lock()));
    }
}

/// The right to add to a [`NameTable`]; it holds the table's lock.
pub struct NameWriter<'a, E> {
    table: &'a NameTable<E>,
    growth: Guard<'a, Growth>,
}

impl<E: Named> NameWriter<'_, E> {
    pub fn is_empty(&self) -> bool {
        self.growth.count == 0
    }

    pub fn arenas(&mut self) -> &Arenas {
        self.growth.arenas.get_or_insert_default()
    }

    /// Makes room for `additional` entries in one step, which leaves fewer retired tables behind.
    pub fn reserve(&mut self, additional: usize) {
        self.slots_with_room(additional);
    }

    /// The entry called `name`. If there is none, `make` supplies it, and may allocate it in the
    /// arenas that it is given.
    #[inline]
    pub fn find_or_insert(&mut self, name: Text, make: impl FnOnce(&Arenas) -> E) -> E {
        self.slots_with_room(1).find_or_insert(name, || {
            self.growth.count += 1;
            make(self.arenas())
        })
    }

    #[inline]
    fn slots_with_room(&mut self, additional: usize) -> &'static Slots {
        let needed = (self.growth.count + additional) * 4 / 3 + 1;
        match self.table.current.get() {
            Some(current) if current.slots.len() >= needed => current,
            _ => self.grow(needed),
        }
    }

    /// Growing reads every name again, so a table that is still cheap to keep grows fourfold.
    fn next_size(&self) -> usize {
        self.table.current.get().map_or(SMALLEST, |current| (current.slots.len() * 4).min(CHEAP))
    }

    #[cold]
    fn grow(&mut self, needed: usize) -> &'static Slots {
        let slots =
            (0..needed.next_power_of_two().max(self.next_size())).map(|_| AtomicUsize::new(0)).collect();
        let larger: &Slots = Box::leak(Box::new(Slots { slots, _retired: self.table.current.get() }));
        for entry in self.table.entries() {
            larger.find_or_insert(entry.name(), || entry);
        }
        self.table.current.set(Some(larger));
        larger
    }
}
