//! Weak variables against the last release, and against each other.

use super::together;
use crate::execution::Operation::{Fence, Load, Store, Update};
use crate::execution::Weakening;
use crate::memory::{self, weak};
use crate::model::{Class, ClassFlags, Object, Variable};
use crate::runner::{RACE, Scenario};

pub const ALL: &[Scenario] = &[
    Scenario {
        name: "weak::a_load_meets_the_last_release",
        body: || a_load_meets_the_last_release(ClassFlags::PLAIN_COUNTING),
        broken_by: &[(Weakening("count", Update), RACE), (Weakening("count", Fence), RACE)],
    },
    Scenario {
        name: "weak::a_load_by_message_meets_the_last_release",
        body: || a_load_meets_the_last_release(ClassFlags::empty()),
        broken_by: &[(Weakening("pin", Load), RACE), (Weakening("pin", Store), RACE)],
    },
    Scenario {
        name: "weak::a_copy_meets_the_last_release",
        body: a_copy_meets_the_last_release,
        broken_by: &[],
    },
    Scenario { name: "weak::a_move_meets_a_store", body: a_move_meets_a_store, broken_by: &[] },
];

fn new_object(shortcuts: ClassFlags) -> Object {
    Object::new(Class::new(None, shortcuts | ClassFlags::PLAIN_DEALLOC))
}

fn weak_variable(value: Option<Object>) -> &'static Variable {
    let variable = Box::leak(Box::default());
    weak::init(variable, value);
    variable
}

fn a_load_meets_the_last_release(shortcuts: ClassFlags) {
    let object = new_object(shortcuts);
    let variable = weak_variable(Some(object));
    let load = move || memory::release(weak::load_retained(variable).inspect(|loaded| loaded.touch()));
    together(load, || memory::release(Some(object)));
    assert!(object.is_freed());
    assert_eq!(variable.get(), None);
}

fn a_copy_meets_the_last_release() {
    let object = new_object(ClassFlags::PLAIN_COUNTING);
    let (from, to) = (weak_variable(Some(object)), weak_variable(None));
    together(move || weak::copy(to, from), || memory::release(Some(object)));
    assert!(object.is_freed());
    assert_eq!([from.get(), to.get()], [None, None]);
}

/// ARC requires a move to be atomic with respect to a store to its source.
fn a_move_meets_a_store() {
    let object = new_object(ClassFlags::PLAIN_COUNTING);
    let (from, to) = (weak_variable(None), weak_variable(None));
    together(move || weak::transfer(to, from), || _ = weak::store(from, Some(object)));
    let holders = [from, to].into_iter().filter(|it| it.get() == Some(object)).map(Variable::address);
    assert_eq!(weak::variables_of(object), holders.collect::<Vec<_>>());
    memory::release(Some(object));
}
