//! A reader against a writer that fills, grows and invalidates the cache.

use std::ptr::{self, NonNull};

use super::{increment, plain_variable, together};
use crate::dispatch::cache::{self, BUCKET_SIZE};
use crate::execution::Operation::{Load, Store};
use crate::execution::{self, Weakening};
use crate::flavor::EMPTY_CACHE;
use crate::model::{Class, ClassFlags, Imp, Sel, runtime_lock};
use crate::runner::{RACE, Scenario};
use crate::sys::atomic::{AtomicBool, Ordering};

const LOST: &str = "an entry was lost";
const STALE: &str = "an old implementation is still cached";
const LOADS: Weakening = Weakening("cache", Load);
const STORES: Weakening = Weakening("cache", Store);

pub const ALL: &[Scenario] = &[
    Scenario {
        name: "cache::a_hit_sees_what_preceded_the_entry",
        body: a_hit_sees_what_preceded_the_entry,
        broken_by: &[(LOADS, RACE), (STORES, RACE)],
    },
    Scenario {
        name: "cache::growth_keeps_every_entry",
        body: growth_keeps_every_entry,
        broken_by: &[(LOADS, LOST), (STORES, LOST)],
    },
    Scenario {
        name: "cache::the_mask_never_outgrows_the_table",
        body: the_mask_never_outgrows_the_table,
        broken_by: &[(LOADS, "out of bounds"), (STORES, "out of bounds")],
    },
    Scenario {
        name: "cache::invalidation_outlasts_growth",
        body: invalidation_outlasts_growth,
        broken_by: &[(LOADS, RACE), (STORES, RACE)],
    },
];

fn selector(number: usize) -> Sel {
    Sel(number * BUCKET_SIZE)
}

fn imp(number: usize) -> Imp {
    // SAFETY: nothing calls it.
    unsafe { Imp::from_ptr(NonNull::without_provenance(number.try_into().unwrap())) }
}

/// A class that has cached `imp(n)` for each `selector(n)` up to `count`. Three fill a table.
fn class_with_entries(count: usize) -> Class {
    let class = Class::new(None, ClassFlags::empty());
    (1..=count).for_each(|number| remember(class, number, imp(number)));
    class
}

fn remember(class: Class, number: usize, imp: Imp) {
    cache::remember_imp(&mut runtime_lock::lock(), class, selector(number), imp);
}

fn look_up(class: Class, number: usize) -> Option<Imp> {
    // SAFETY: only implementations are cached.
    class.cache.get(selector(number).key()).and_then(NonNull::new).map(|it| unsafe { Imp::from_ptr(it) })
}

/// A send that hits takes no other notice of `+initialize`.
fn a_hit_sees_what_preceded_the_entry() {
    let (class, prepared) = (class_with_entries(1), plain_variable());
    let write = move || {
        increment(prepared);
        remember(class, 2, imp(2));
    };
    let read = move || {
        for found in [cache::imp_at_once::<Option<_>>(class, selector(2), || None), look_up(class, 2)]
            .into_iter()
            .flatten()
        {
            assert_eq!((found, prepared.get()), (imp(2), 1));
        }
    };
    together(read, write);
}

fn growth_keeps_every_entry() {
    let class = class_with_entries(3);
    let read = move || {
        assert_eq!(look_up(class, 3), Some(imp(3)), "{LOST}");
        assert!(
            cache::imp_at_once::<Option<_>>(class, selector(4), || None).is_none_or(|found| found == imp(4))
        );
    };
    together(read, || remember(class, 4, imp(4)));
    assert_eq!(class.cache.table_sizes().count(), 2, "the table has grown");
}

/// `imp_at_once` reads the mask and then the table, as the x86_64 messenger does.
fn the_mask_never_outgrows_the_table() {
    let class = class_with_entries(0);
    let end = ptr::from_ref(&EMPTY_CACHE).addr() + size_of_val(&EMPTY_CACHE);
    execution::forbid(end..end + 3 * BUCKET_SIZE);
    let read = move || {
        assert!(
            cache::imp_at_once::<Option<_>>(class, selector(1), || None).is_none_or(|found| found == imp(1))
        )
    };
    together(read, || remember(class, 1, imp(1)));
}

/// The retired table keeps the old implementation, and no send that starts later may find it there.
fn invalidation_outlasts_growth() {
    let (class, prepared) = (class_with_entries(3), plain_variable());
    let has_returned = &*Box::leak(Box::new(AtomicBool::new(false)));
    let swizzle = move || {
        remember(class, 4, imp(4));
        increment(prepared);
        class.cache.forget(&runtime_lock::lock(), selector(1).key());
        has_returned.store(true, Ordering::Release);
    };
    let read = move || {
        let is_late = has_returned.load(Ordering::Acquire);
        match cache::imp_at_once::<Option<_>>(class, selector(1), || None) {
            Some(found) if found == imp(1) => assert!(!is_late, "{STALE}"),
            Some(found) => assert_eq!((found, prepared.get()), (imp(9), 1)),
            None => {}
        }
    };
    together(read, || {
        swizzle();
        remember(class, 1, imp(9));
    });
}
