//! The reports that are written when the program exits.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use serde_json::{Map, Value};

use super::render::Format;
use super::switches::{Setting, Switch};
use super::{leaks, output, views};
use crate::model::{Class, Locked, runtime_lock};

type Report = fn(&Locked) -> Value;

const REPORTS: [(Switch, Report); 4] = [
    (Switch::PrintClasses, |lock| views::classes(lock, is_wanted)),
    (Switch::PrintClassDetails, |lock| views::classes_in_full(lock, is_wanted)),
    (Switch::PrintMemory, views::memory),
    (Switch::PrintLeaks, leaks::view),
];

/// A forked child inherits the handler, but the report is its parent's to make.
static PROCESS: AtomicU32 = AtomicU32::new(0);

fn is_wanted(class: Class) -> bool {
    Setting::OnlyClasses.admits(class.ro().label())
}

pub fn arrange() {
    if REPORTS.iter().any(|(switch, _)| switch.is_on()) {
        PROCESS.store(std::process::id(), Relaxed);
        // SAFETY: the library is never unloaded, so the handler stays valid.
        unsafe { libc::atexit(write_reports) };
    }
}

extern "C" fn write_reports() {
    if PROCESS.load(Relaxed) != std::process::id() {
        return;
    }
    let mut fields = Map::new();
    for (_, report) in REPORTS.iter().filter(|(switch, _)| switch.is_on()) {
        if let Value::Object(more) = report(&runtime_lock::lock()) {
            fields.extend(more);
        }
    }
    let format = if Switch::PrintJson.is_on() { Format::Json } else { Format::Text };
    output::write(&format.render(&fields.into()));
}
