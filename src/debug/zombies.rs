//! Zombies: a freed object keeps its memory, and becomes an instance of a root class with no methods.
//! Every message to it then misses the cache. The word after its isa names the class that it had.

use std::sync::atomic::Ordering;

use super::spelling;
use crate::model::{Class, ClassFlags, Object, Sel, pair, runtime_lock};
use crate::sys::{Handle, Link, Text, print_backtrace};

static ZOMBIE: Link<Class> = Link::none();

pub fn start() {
    let halves = [pair::allocate(0), pair::allocate(0)];
    pair::construct(&mut runtime_lock::lock(), halves, None, Text::new(c"_NSZombie_"), ClassFlags::BUILT_IN);
    ZOMBIE.set(Some(halves[0]));
}

fn epitaph<'a>(object: Object) -> &'a Link<Text> {
    // SAFETY: no instance is smaller than two words, and a zombie is never freed.
    unsafe { &*object.field(size_of::<Class>()) }
}

/// The name of the class that `object` had, if it is a zombie.
pub fn former_class(object: Object) -> Option<Text> {
    let zombie = ZOMBIE.get()?;
    (object.try_class() == Some(zombie)).then(|| epitaph(object).get()).flatten()
}

pub fn bury(object: Object) {
    if let Some(class) = former_class(object) {
        let class = spelling::one_line(&spelling::text(class));
        fatal!("the instance {:#x} of {class} was freed twice", object.address());
    }
    // A name outlives its class.
    epitaph(object).set(Some(object.class().ro().label()));
    object.isa_word().store(ZOMBIE.get().map_or(0, Class::address), Ordering::Release);
}

pub fn refuse_message(receiver: Object, selector: Sel) {
    if let Some(class) = former_class(receiver) {
        let [class, selector] =
            [class, selector.name()].map(|name| spelling::one_line(&spelling::text(name)));
        report!("-[{class} {selector}]: message sent to deallocated instance {:#x}", receiver.address());
        print_backtrace();
        std::process::abort();
    }
}
