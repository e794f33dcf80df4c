//! Seeing inside a running program.
//!
//! The [`views`] describe the runtime's state on request. The rest is turned on by [`switches`] in
//! the environment, and is reached only from slow paths, so it costs nothing while it is off.

mod at_exit;
mod events;
mod leaks;
mod output;
pub mod probe;
pub mod render;
mod spelling;
pub mod switches;
mod trace;
pub mod views;
mod zombies;

pub use events::{will_attach, will_initialize, will_load};

use crate::dispatch::lookup;
use crate::flavor::{StatePlace, TRAITS};
use crate::model::{Class, ClassFlags, Object, Sel};
use switches::Switch;

pub fn start() {
    switches::read();
    output::start();
    if Switch::TraceSends.is_on() {
        lookup::watch_every_send();
    }
    if Switch::Zombies.is_on() {
        zombies::start();
    }
    if TRAITS.state_place == StatePlace::Nowhere && (Switch::Zombies.is_on() || Switch::PrintLeaks.is_on()) {
        report!(
            "zombies and leaks cover only instances from class_createInstance: with this ABI, GNUstep Base \
             allocates and frees objects out of the runtime's sight (it has NSZombieEnabled=YES and \
             GSDebugAllocationList of its own)"
        );
    }
    at_exit::arrange();
}

/// What a class gains when it is realized, so that its instances come to [`did_create`] and
/// [`will_free`].
pub fn class_flags() -> ClassFlags {
    if Switch::Zombies.is_on() || Switch::PrintLeaks.is_on() {
        ClassFlags::INSTRUMENTED | ClassFlags::HAS_CXX_DTOR
    } else if Switch::DisableNonpointerIsa.is_on() {
        ClassFlags::INSTRUMENTED
    } else {
        ClassFlags::empty()
    }
}

/// Called with no lock held for each message that misses the cache of `class`, where its search starts.
pub fn will_send(receiver: Object, class: Class, selector: Sel) {
    if Switch::Zombies.is_on() {
        zombies::refuse_message(receiver, selector);
    }
    if Switch::TraceSends.is_on() {
        trace::record(class, selector);
    }
}

pub fn did_create(object: Object) {
    if Switch::PrintLeaks.is_on() {
        leaks::add(object);
    }
}

/// Called for an object that has been destructed. False if its memory must be kept.
pub fn will_free(object: Object) -> bool {
    if Switch::PrintLeaks.is_on() {
        leaks::remove(object);
    }
    if Switch::Zombies.is_on() {
        zombies::bury(object);
    }
    !Switch::Zombies.is_on()
}
