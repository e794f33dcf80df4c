//! The trace: one line for each message.

use super::switches::{Setting, Switch};
use super::{output, spelling};
use crate::model::{Class, Sel};

#[cold]
pub fn record(class: Class, selector: Sel) {
    if !(Setting::OnlyClasses.admits(class.ro().label()) && Setting::OnlySelectors.admits(selector.name())) {
        return;
    }
    let stamp = if Switch::TraceTimes.is_on() { stamp() } else { String::new() };
    output::write(&format!("{stamp}{}\n", spelling::method(class, None, selector.name())));
}

fn stamp() -> String {
    let mut now = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: neither call can fail.
    let thread = unsafe {
        libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut now);
        libc::gettid()
    };
    format!("{}\t{thread}\t{}\t", std::process::id(), now.tv_sec * 1_000_000_000 + now.tv_nsec)
}
