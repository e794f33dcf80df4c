//! Random changes to a family of classes, made to both the library and the naive model.

use std::collections::BTreeMap;

use proptest::collection::{btree_map, vec};
use proptest::prelude::*;

use crate::category::{self, METHOD_TYPES};
use crate::library::{Abi, abi, text};
use crate::naive::{Model, Place, Side};
use crate::{for_all, objects};

/// Enough to make a cache grow twice.
const SELECTORS: usize = 8;

extern "C" fn returning<const NUMBER: usize>() -> usize {
    NUMBER
}

/// Each returns its own index.
const IMPS: [extern "C" fn() -> usize; 6] =
    [returning::<0>, returning::<1>, returning::<2>, returning::<3>, returning::<4>, returning::<5>];

fn imp(number: usize) -> usize {
    IMPS[number] as usize
}

fn selector_name(number: usize) -> String {
    format!("method{number}")
}

/// A step names a class by any number, which [`World::pick`] turns into a live one.
#[derive(Clone, Debug)]
enum Step {
    AddClass {
        superclass: usize,
    },
    AddMethod(Place, usize),
    ReplaceMethod(Place, usize),
    LoadCategory(usize, BTreeMap<(Side, usize), usize>),
    Swizzle(Place, usize),
    Exchange(Place, Place),
    Reparent {
        class: usize,
        superclass: usize,
    },
    Dispose(usize),
    Send(Place),
    RespondsTo(Place),
    IsKindOf(usize, usize),
    /// Fills every cache, so that the next change has something to invalidate.
    AskEverything,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let (class, imp) = (|| 0..60_usize, || 0..IMPS.len());
    let method = || (prop_oneof![Just(Side::Instance), Just(Side::Class)], 0..SELECTORS);
    let place = || (class(), method()).prop_map(|(class, (side, selector))| Place { class, side, selector });
    let step = prop_oneof![
        3 => class().prop_map(|superclass| Step::AddClass { superclass }),
        3 => (place(), imp()).prop_map(|(place, imp)| Step::AddMethod(place, imp)),
        2 => (place(), imp()).prop_map(|(place, imp)| Step::ReplaceMethod(place, imp)),
        2 => (class(), btree_map(method(), imp(), 1..5)).prop_map(|(class, all)| Step::LoadCategory(class, all)),
        2 => (place(), imp()).prop_map(|(place, imp)| Step::Swizzle(place, imp)),
        3 => (place(), place()).prop_map(|(first, second)| Step::Exchange(first, second)),
        2 => (class(), class()).prop_map(|(class, superclass)| Step::Reparent { class, superclass }),
        1 => class().prop_map(Step::Dispose),
        3 => place().prop_map(Step::Send),
        2 => place().prop_map(Step::RespondsTo),
        1 => (class(), class()).prop_map(|(class, other)| Step::IsKindOf(class, other)),
        2 => Just(Step::AskEverything),
    ];
    vec(step, 1..80)
}

struct RealClass {
    class: usize,
    metaclass: usize,
    instance: usize,
}

impl RealClass {
    fn new(superclass: usize) -> Self {
        let class = objects::new_class(superclass);
        Self { class, metaclass: objects::metaclass(class), instance: call!(class_createInstance(class, 0)) }
    }
}

struct World {
    model: Model,
    real: Vec<RealClass>,
    selectors: [usize; SELECTORS],
}

impl World {
    fn new(top_is_root: bool) -> Self {
        let above = if top_is_root { 0 } else { call!(objc_getClass(text("NSObject"))) };
        Self {
            model: Model { superclasses: [(0, None)].into(), methods: BTreeMap::new(), top_is_root },
            real: vec![RealClass::new(above)],
            selectors: std::array::from_fn(|number| objects::selector(&selector_name(number))),
        }
    }

    fn pick(&self, number: usize) -> usize {
        *self.model.superclasses.keys().cycle().nth(number).expect("the top class stays")
    }

    fn live(&self, place: Place) -> Place {
        Place { class: self.pick(place.class), ..place }
    }

    /// The class or metaclass, and the selector.
    fn address(&self, place: Place) -> (usize, usize) {
        let real = &self.real[place.class];
        (if place.side == Side::Class { real.metaclass } else { real.class }, self.selectors[place.selector])
    }

    /// The method that a message runs, in the model and in the library.
    fn method(&self, message: Place) -> Option<(Place, usize)> {
        let (class, selector) = self.address(message);
        let (found, method) = (self.model.find(message), call!(class_getInstanceMethod(class, selector)));
        assert_eq!(method != 0, found.is_some(), "{message:?}");
        found.map(|place| (place, method))
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::AddClass { superclass } => self.add_class(self.pick(superclass)),
            Step::AddMethod(place, number) => self.add_method(self.live(place), number),
            Step::ReplaceMethod(place, number) => self.replace_method(self.live(place), number),
            Step::LoadCategory(class, methods) => self.load_category(self.pick(class), &methods),
            Step::Swizzle(place, number) => self.swizzle(self.live(place), number),
            Step::Exchange(first, second) => self.exchange(self.live(first), self.live(second)),
            Step::Reparent { class, superclass } => self.reparent(self.pick(class), self.pick(superclass)),
            Step::Dispose(class) => self.dispose(self.pick(class)),
            Step::Send(message) => self.check_send(self.live(message)),
            Step::RespondsTo(message) => self.check_responds(self.live(message)),
            Step::IsKindOf(class, other) => self.check_kind(self.pick(class), self.pick(other)),
            Step::AskEverything => self.check_everything(),
        }
    }

    fn add_class(&mut self, superclass: usize) {
        self.model.superclasses.insert(self.real.len(), Some(superclass));
        self.real.push(RealClass::new(self.real[superclass].class));
    }

    fn add_method(&mut self, place: Place, number: usize) {
        let (class, selector) = self.address(place);
        let is_added = call!(class_addMethod(class, selector, imp(number), text(METHOD_TYPES)) -> bool);
        assert_eq!(is_added, !self.model.methods.contains_key(&place));
        self.model.methods.entry(place).or_insert(number);
    }

    fn replace_method(&mut self, place: Place, number: usize) {
        let (class, selector) = self.address(place);
        let previous = call!(class_replaceMethod(class, selector, imp(number), text(METHOD_TYPES)));
        assert_eq!(previous, self.model.methods.insert(place, number).map_or(0, imp));
    }

    fn load_category(&mut self, class: usize, methods: &BTreeMap<(Side, usize), usize>) {
        let mut lists = [Vec::new(), Vec::new()];
        for (&(side, selector), &number) in methods {
            lists[side as usize].push((selector_name(selector), imp(number)));
            self.model.methods.insert(Place { class, side, selector }, number);
        }
        category::load(self.real[class].class, lists);
    }

    fn swizzle(&mut self, message: Place, number: usize) {
        let Some((place, method)) = self.method(message) else { return };
        let previous = call!(method_setImplementation(method, imp(number)));
        assert_eq!(Some(previous), self.model.methods.insert(place, number).map(imp));
    }

    fn exchange(&mut self, first: Place, second: Place) {
        let Some((first, second)) = self.method(first).zip(self.method(second)) else { return };
        call!(method_exchangeImplementations(first.1, second.1) -> ());
        let methods = &mut self.model.methods;
        methods.extend([(first.0, methods[&second.0]), (second.0, methods[&first.0])]);
    }

    fn reparent(&mut self, class: usize, superclass: usize) {
        if !self.model.inherits(superclass, class) {
            let previous = call!(class_setSuperclass(self.real[class].class, self.real[superclass].class));
            let expected = self.model.superclasses.insert(class, Some(superclass)).flatten();
            assert_eq!(Some(previous), expected.map(|class| self.real[class].class));
        }
    }

    /// GCC's ABI does not dispose of a registered class.
    fn dispose(&mut self, class: usize) {
        if class != 0 && !self.model.has_subclasses(class) && abi() != Abi::Gcc {
            let real = &self.real[class];
            let name = text(crate::library::read(call!(class_getName(real.class))).unwrap());
            call!(object_dispose(real.instance));
            call!(objc_disposeClassPair(real.class) -> ());
            assert_eq!(call!(objc_lookUpClass(name)), 0);
            self.model.superclasses.remove(&class);
        }
    }

    /// A message with no method is looked up but not sent, since forwarding it would be fatal.
    fn check_send(&self, message: Place) {
        let (expected, (class, selector)) = (self.model.result_of(message), self.address(message));
        let real = &self.real[message.class];
        let receiver = if message.side == Side::Class { real.class } else { real.instance };
        if let Some(number) = expected {
            assert_eq!(objects::send(receiver, selector, 0), number, "{message:?}");
        }
        let found = call!(class_getMethodImplementation(class, selector));
        assert_eq!((0..IMPS.len()).find(|&number| imp(number) == found), expected, "{message:?}");
    }

    fn check_responds(&self, message: Place) {
        let (class, selector) = self.address(message);
        let responds = call!(class_respondsToSelector(class, selector) -> bool);
        assert_eq!(responds, self.model.find(message).is_some(), "{message:?}");
    }

    /// Only NSObject has `-isKindOfClass:`. Without it, the test walks up as that would.
    fn check_kind(&self, class: usize, other: usize) {
        let expected = self.model.inherits(class, other);
        let (real, other) = (&self.real[class], &self.real[other]);
        let above = |&class: &usize| Some(call!(class_getSuperclass(class))).filter(|&above| above != 0);
        assert_eq!(std::iter::successors(Some(real.class), above).any(|it| it == other.class), expected);
        if !self.model.top_is_root {
            let is_kind = objects::selector("isKindOfClass:");
            for (receiver, kind) in [(real.instance, other.class), (real.class, other.metaclass)] {
                assert_eq!(objects::send(receiver, is_kind, kind) as u8, u8::from(expected));
                assert_eq!(call!(objc_opt_isKindOfClass(receiver, kind) -> bool), expected);
            }
        }
    }

    fn check_everything(&self) {
        for &class in self.model.superclasses.keys() {
            for side in [Side::Instance, Side::Class] {
                for selector in 0..SELECTORS {
                    self.check_responds(Place { class, side, selector });
                    self.check_send(Place { class, side, selector });
                }
            }
            self.model.superclasses.keys().for_each(|&other| self.check_kind(class, other));
        }
    }
}

pub fn classes_behave_as_the_naive_model() {
    for_all((any::<bool>(), steps()), |(top_is_root, steps)| {
        let mut world = World::new(top_is_root || abi() != Abi::Apple);
        steps.into_iter().for_each(|step| world.take(step));
        world.check_everything();
    });
}
