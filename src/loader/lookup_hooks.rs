//! Giving the program a chance to supply a class that is not loaded.

use std::cell::Cell;
use std::ptr;

use crate::model::{Class, registry};
use crate::sys::{Link, Text};

pub type ClassHook = unsafe extern "C-unwind" fn(name: Text, class: &mut Option<Class>) -> i8;

function_handles!(ClassHook);

pub static CLASS_HOOK: Link<ClassHook> = Link::none();

/// A name that the hook is being asked about, and the question that this one interrupts.
struct Question {
    name: Text,
    outer: *const Question,
}

thread_local! {
    static INNERMOST: Cell<*const Question> = const { Cell::new(ptr::null()) };
}

impl Drop for Question {
    fn drop(&mut self) {
        INNERMOST.set(self.outer);
    }
}

/// The realized class called `name`, from the hook if it is not registered.
#[inline]
pub fn class_named(name: Text) -> Option<Class> {
    Some(registry::find(name).or_else(|| ask_hook(name))?.realize())
}

#[inline]
pub fn required_class(name: Text) -> Class {
    class_named(name).unwrap_or_else(|| fatal!("the required class {name} is not loaded"))
}

/// The hook may look up classes itself, but is not asked again about a name that it is working on.
#[cold]
fn ask_hook(name: Text) -> Option<Class> {
    let hook = CLASS_HOOK.get()?;
    // SAFETY: each question is a live local of a caller further up this thread's stack.
    let open = |question: *const Question| unsafe { question.as_ref() };
    if std::iter::successors(open(INNERMOST.get()), |q| open(q.outer)).any(|q| q.name.reads_as(name)) {
        return None;
    }
    let question = Question { name, outer: INNERMOST.get() };
    INNERMOST.set(&raw const question);
    let mut class = None;
    // SAFETY: the hook has this type.
    let found = unsafe { hook(name, &mut class) } != 0;
    class.filter(|_| found)
}
