//! Hash maps keyed by addresses and handles.

use std::hash::{BuildHasher, Hash};

use foldhash::SharedSeed;
use foldhash::fast::FoldHasher;
use smallvec::SmallVec;

/// A fixed seed takes no room in a map and lets a `static` hold one.
#[derive(Clone, Copy, Default)]
pub struct FixedSeed;

impl BuildHasher for FixedSeed {
    type Hasher = FoldHasher<'static>;

    #[inline]
    fn build_hasher(&self) -> Self::Hasher {
        FoldHasher::with_seed(0x243f_6a88_85a3_08d3, SharedSeed::global_fixed())
    }
}

pub type AddressMap<K, V> = hashbrown::HashMap<K, V, FixedSeed>;

pub const fn address_map<K, V>() -> AddressMap<K, V> {
    AddressMap::with_hasher(FixedSeed)
}

/// A map that starts as zero bytes, for [`Striped`](super::Striped) tables.
pub struct LazyMap<K, V>(Option<AddressMap<K, V>>);

impl<K: Hash + Eq, V> LazyMap<K, V> {
    pub const fn new() -> Self {
        Self(None)
    }

    #[inline]
    pub fn map(&mut self) -> &mut AddressMap<K, V> {
        self.0.get_or_insert_default()
    }
}

const LINEAR_LIMIT: usize = 8;

/// A map from addresses that usually has `INLINE` entries or fewer, and then needs no allocation,
/// but may have millions.
pub enum SmallMap<V, const INLINE: usize> {
    Few(SmallVec<[(usize, V); INLINE]>),
    Many(Box<AddressMap<usize, V>>),
}

impl<V: Copy, const INLINE: usize> SmallMap<V, INLINE> {
    #[inline]
    pub fn get(&self, key: usize) -> Option<V> {
        match self {
            Self::Few(entries) => entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1),
            Self::Many(map) => map.get(&key).copied(),
        }
    }

    #[inline]
    pub fn insert(&mut self, key: usize, value: V) -> Option<V> {
        match self {
            Self::Few(entries) => {
                if let Some(entry) = entries.iter_mut().find(|entry| entry.0 == key) {
                    return Some(std::mem::replace(&mut entry.1, value));
                }
                entries.push((key, value));
                if entries.len() > LINEAR_LIMIT {
                    *self = Self::Many(Box::new(entries.iter().copied().collect()));
                }
                None
            }
            Self::Many(map) => map.insert(key, value),
        }
    }

    #[inline]
    pub fn remove(&mut self, key: usize) -> Option<V> {
        match self {
            Self::Few(entries) => {
                let index = entries.iter().position(|entry| entry.0 == key)?;
                Some(entries.swap_remove(index).1)
            }
            Self::Many(map) => map.remove(&key),
        }
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Few(entries) => entries.is_empty(),
            Self::Many(map) => map.is_empty(),
        }
    }

    #[inline]
    pub fn for_each(&self, mut visit: impl FnMut(usize, V)) {
        match self {
            Self::Few(entries) => entries.iter().for_each(|&(key, value)| visit(key, value)),
            Self::Many(map) => map.iter().for_each(|(&key, &value)| visit(key, value)),
        }
    }
}

impl<V, const INLINE: usize> Default for SmallMap<V, INLINE> {
    fn default() -> Self {
        Self::Few(SmallVec::new())
    }
}
