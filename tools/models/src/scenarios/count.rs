//! Two owners of an object whose inline count spills at six, two at a time.

use super::together;
use crate::execution::Operation::{Fence, Update};
use crate::execution::Weakening;
use crate::memory::{self, count};
use crate::model::{Class, ClassFlags, Mark, Object};
use crate::runner::{RACE, Scenario};

const UNORDERED: &[(Weakening, &str)] =
    &[(Weakening("count", Update), RACE), (Weakening("count", Fence), RACE)];

pub const ALL: &[Scenario] = &[
    Scenario { name: "count::retains_spill_exactly", body: retains_spill_exactly, broken_by: &[] },
    Scenario { name: "count::a_spill_meets_a_refill", body: a_spill_meets_a_refill, broken_by: &[] },
    Scenario {
        name: "count::releases_take_it_all_back",
        body: releases_take_it_all_back,
        broken_by: UNORDERED,
    },
    Scenario { name: "count::the_last_owner_frees", body: the_last_owner_frees, broken_by: UNORDERED },
];

fn retain(object: Object, times: usize) {
    (0..times).for_each(|_| _ = memory::retain(Some(object)));
}

fn release(object: Object, times: usize) {
    (0..times).for_each(|_| memory::release(Some(object)));
}

fn object_with_count(count: usize) -> Object {
    let object = Object::new(Class::new(None, ClassFlags::PLAIN_COUNTING | ClassFlags::PLAIN_DEALLOC));
    retain(object, count - 1);
    object
}

/// A count of `count`, two of which are in the side table.
fn spilled_object(count: usize) -> Object {
    let object = object_with_count(7);
    release(object, 7 - count);
    assert!(object.has(Mark::SideCount));
    object
}

fn expect_count(object: Object, count: usize) {
    assert_eq!(count::retain_count(object), count);
    release(object, count);
    assert!(object.is_freed());
}

fn retains_spill_exactly() {
    let object = object_with_count(5);
    together(move || retain(object, 2), || retain(object, 2));
    assert!(object.has(Mark::SideCount));
    expect_count(object, 9);
}

fn a_spill_meets_a_refill() {
    let object = spilled_object(4);
    together(move || release(object, 1), || retain(object, 4));
    expect_count(object, 7);
}

fn releases_take_it_all_back() {
    let object = spilled_object(5);
    together(move || release(object, 2), || release(object, 3));
    assert!(object.is_freed());
}

/// Whichever comes second may see a count of one, and free with no atomic operation.
fn the_last_owner_frees() {
    let object = object_with_count(2);
    together(move || release(object, 1), || release(object, 1));
    assert!(object.is_freed());
}
