//! Two threads that send first messages.

use loom::cell::Cell;

use super::{increment, plain_variable, together};
use crate::dispatch::initialize::ensure;
use crate::execution::Operation::{Load, Update};
use crate::execution::Weakening;
use crate::model::{Class, ClassFlags};
use crate::runner::{RACE, Scenario};

const UNORDERED: &[(Weakening, &str)] =
    &[(Weakening("class", Load), RACE), (Weakening("class", Update), RACE)];

pub const ALL: &[Scenario] = &[
    Scenario { name: "initialize::runs_once_and_is_seen", body: runs_once_and_is_seen, broken_by: UNORDERED },
    Scenario {
        name: "initialize::a_subclass_waits_for_its_superclass",
        body: a_subclass_waits_for_its_superclass,
        broken_by: UNORDERED,
    },
    Scenario { name: "initialize::a_cycle_goes_ahead", body: a_cycle_goes_ahead, broken_by: UNORDERED },
];

/// A class, and how often its `+initialize` has run.
#[derive(Clone, Copy)]
struct Counted(Class, &'static Cell<usize>);

impl Counted {
    fn new(superclass: Option<Class>) -> Self {
        Self(Class::new(superclass, ClassFlags::empty()), plain_variable())
    }

    fn initializes_after(self, first: impl Fn() + 'static) {
        self.0.define_initializer(move || {
            first();
            increment(self.1);
        });
    }

    fn message(self) {
        ensure(self.0);
        assert_eq!(self.1.get(), 1);
    }
}

fn runs_once_and_is_seen() {
    let class = Counted::new(None);
    class.initializes_after(move || ensure(class.0));
    together(move || class.message(), || class.message());
}

/// The subclass's method returns first, inside the superclass's.
fn a_subclass_waits_for_its_superclass() {
    let above = Counted::new(None);
    let below = Counted::new(Some(above.0));
    above.initializes_after(move || below.message());
    below.initializes_after(|| ());
    let message_subclass = move || {
        below.message();
        assert_eq!(above.1.get(), 1);
    };
    together(message_subclass, || above.message());
}

/// Each class's method messages the other class. loom fails if the threads deadlock.
fn a_cycle_goes_ahead() {
    let (first, second) = (Counted::new(None), Counted::new(None));
    first.initializes_after(move || ensure(second.0));
    second.initializes_after(move || ensure(first.0));
    together(move || first.message(), || second.message());
    assert!(first.0.has(ClassFlags::INITIALIZED) && second.0.has(ClassFlags::INITIALIZED));
}
