//! `@synchronized` on two addresses that share a stripe, and so a thin slot.

use std::num::NonZeroUsize;

use super::{increment, plain_variable, together};
use crate::execution::Operation::{Load, Store, Update};
use crate::execution::Weakening;
use crate::memory::sync::{self, Synchronized};
use crate::runner::{RACE, Scenario};

const ADDRESS: NonZeroUsize = NonZeroUsize::new(16).unwrap();
const NEIGHBOUR: NonZeroUsize = NonZeroUsize::new(32).unwrap();

const UNORDERED: &[(Weakening, &str)] =
    &[(Weakening("sync", Store), RACE), (Weakening("sync", Update), RACE), (Weakening("sync", Load), RACE)];

pub const ALL: &[Scenario] = &[
    Scenario { name: "sync::excludes_and_recurses", body: excludes_and_recurses, broken_by: UNORDERED },
    Scenario {
        name: "sync::the_crowd_excludes_the_slot",
        body: the_crowd_excludes_the_slot,
        broken_by: UNORDERED,
    },
];

fn excludes_and_recurses() {
    let entries = plain_variable();
    let once = move || {
        let _held = Synchronized::on(ADDRESS);
        increment(entries);
    };
    together(once, || {
        let _held = Synchronized::on(ADDRESS);
        once();
        increment(entries);
    });
    assert_eq!(entries.get(), 3);
    assert!(!sync::exit(ADDRESS), "the lock is free");
}

/// One thread holds the address in the crowd, and frees the slot while it does.
fn the_crowd_excludes_the_slot() {
    let entries = plain_variable();
    let directly = move || {
        let _held = Synchronized::on(ADDRESS);
        increment(entries);
    };
    together(directly, || {
        let neighbour = Synchronized::on(NEIGHBOUR);
        let _held = Synchronized::on(ADDRESS);
        drop(neighbour);
        increment(entries);
    });
    assert_eq!(entries.get(), 2);
}
