//! What a message would do if it were sent now.

use serde_json::{Value, json};

use super::{error, method_name};
use crate::debug::{spelling, zombies};
use crate::dispatch::{lookup, query};
use crate::flavor::TRAITS;
use crate::model::{Class, ClassFlags, Known, Locked, Method, Object, Sel};
use crate::sys::{Handle, Text};

const FORWARDED: &str = "the message is forwarded";

struct Walk<'a> {
    lock: &'a Locked,
    selector: Text,
    steps: Vec<Value>,
}

/// Takes the selector's name, which need not be registered.
pub fn send(lock: &Locked, receiver: Option<Object>, selector: Option<Text>) -> Value {
    let Some(selector) = selector else { return error("the selector is NULL") };
    let mut walk = Walk { lock, selector, steps: Vec::new() };
    let class = receiver.and_then(Object::try_class);
    let result = match (receiver, class) {
        (None, _) => "the receiver is nil, so nothing runs and the result is zero".into(),
        (_, None) => return error("the receiver has no class"),
        (Some(receiver), _) if zombies::former_class(receiver).is_some() => {
            "the receiver is a zombie, so the program aborts".into()
        }
        (Some(receiver), Some(class)) => walk.follow(receiver, class),
    };
    let message = class.map(|class| spelling::method(class, None, selector));
    json!({ "message": message, "steps": walk.steps, "result": result })
}

impl Walk<'_> {
    fn step(&mut self, step: &str, class: Class, outcome: &str) {
        self.steps.push(json!({ "step": step, "class": spelling::half(class), "outcome": outcome }));
    }

    fn inherited(&self, class: Class, name: Text) -> Option<(Class, Method)> {
        class.lineage().find_map(|owner| Some((owner, owner.survey_method(self.lock, name)?)))
    }

    /// The name of the method that `class` has for `known`, unless that is the runtime's default.
    fn overriding(&self, class: Class, known: Known) -> Option<String> {
        let (owner, method) = self.inherited(class, Sel::from(known).name())?;
        let is_default = owner.has(ClassFlags::BUILT_IN) && owner.category_of(self.lock, method).is_none();
        (!is_default).then(|| method_name(self.lock, owner, method))
    }

    fn follow(&mut self, receiver: Object, class: Class) -> String {
        self.step(
            "class",
            class,
            if receiver.is_tagged() { "from the pointer's tag" } else { "from the isa" },
        );
        let cached = Sel::find(self.selector).and_then(|selector| class.cache.get(selector.key()));
        match cached.map(lookup::cached_imp) {
            Some(Some(imp)) => {
                self.step("cache", class, "hit");
                let found = self.inherited(class, self.selector).filter(|(_, it)| it.imp() == Some(imp));
                let name = found.map(|(owner, method)| method_name(self.lock, owner, method));
                return format!("runs {}", name.unwrap_or_else(|| spelling::address(imp.address())));
            }
            Some(None) => {
                self.step("cache", class, "hit: there is no such method");
                return self.forward(class);
            }
            None => self.step("cache", class, "miss"),
        }
        self.prepare(class);
        self.search(class).unwrap_or_else(|| {
            self.resolve(class);
            self.forward(class)
        })
    }

    fn prepare(&mut self, class: Class) {
        let lineage: Vec<Class> =
            class.survey_non_meta(self.lock).into_iter().flat_map(Class::lineage).collect();
        for (step, flag, outcome) in [
            ("realize", ClassFlags::REALIZED, "gets its rw, and its categories"),
            ("initialize", ClassFlags::INITIALIZED, "is sent +initialize, if it has one"),
        ] {
            for &ancestor in lineage.iter().rev().filter(|ancestor| !ancestor.has(flag)) {
                self.step(step, ancestor, outcome);
            }
        }
    }

    fn search(&mut self, class: Class) -> Option<String> {
        for owner in class.lineage() {
            let found = owner.survey_method(self.lock, self.selector);
            self.step("search", owner, if found.is_some() { "found" } else { "not here" });
            if let Some(method) = found {
                if !lookup::is_watched() {
                    self.step("fill", class, "the cache keeps it");
                }
                return Some(format!("runs {}", method_name(self.lock, owner, method)));
            }
        }
        None
    }

    fn resolve(&mut self, class: Class) {
        let resolver = match class.is_metaclass() {
            true => self.overriding(class, Known::ResolveClassMethod),
            false => self.overriding(class.metaclass(), Known::ResolveInstanceMethod),
        };
        let was_asked = Sel::find(self.selector).is_some_and(|it| query::is_known_missing(class, it));
        let outcome = match resolver {
            None => "no resolver".into(),
            Some(name) if was_asked && TRAITS.asks_resolvers => format!("{name} has declined before"),
            Some(name) => format!("{name} may add the method"),
        };
        self.step("resolve", class, &outcome);
    }

    fn forward(&mut self, class: Class) -> String {
        if !TRAITS.caches_forwarding {
            self.step("forward", class, "goes to the framework's hook, if it has set one");
        }
        let mut has_taker = !TRAITS.caches_forwarding;
        for (known, offer) in [
            (Known::ForwardingTargetForSelector, "may name another receiver"),
            (Known::ForwardInvocation, "may take the invocation"),
            (Known::DoesNotRecognizeSelector, "has the last word"),
        ] {
            if let Some(name) = self.overriding(class, known) {
                self.step("forward", class, &format!("{name} {offer}"));
                has_taker = true;
            }
        }
        if has_taker {
            FORWARDED.into()
        } else {
            format!("{FORWARDED}, but the class takes no forwarded messages")
        }
    }
}
