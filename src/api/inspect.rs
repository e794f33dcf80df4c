//! Declared in `<objc/inspect.h>`.

use std::ffi::{c_char, c_int};

use serde_json::Value;

use crate::debug::render::Format;
use crate::debug::views;
use crate::model::{Class, Locked, Object, Sel, registry, runtime_lock};
use crate::sys::{Text, heap};

/// The format for people: indented lines and tables.
pub const OBJC_DESCRIBE_TEXT: c_int = 0;

/// The format for programs: one JSON object.
pub const OBJC_DESCRIBE_JSON: c_int = 1;

pub(super) fn rendered(view: &Value, format: c_int) -> *mut c_char {
    let text = match format {
        OBJC_DESCRIBE_TEXT => Format::Text.render(view),
        OBJC_DESCRIBE_JSON => Format::Json.render(view),
        _ => Format::Text.render(&views::error(&format!("there is no format {format}"))),
    };
    heap::string(Some(text.as_bytes()))
}

fn describe(format: c_int, view: impl FnOnce(&Locked) -> Value) -> *mut c_char {
    let view = view(&runtime_lock::lock());
    rendered(&view, format)
}

/// Returns the class called `name`, or Nil. Unlike `objc_lookUpClass`, it does not realize the class.
#[unsafe(no_mangle)]
pub extern "C" fn objc_peekClass(name: Option<Text>) -> Option<Class> {
    registry::find(name?)
}

/// Describes an object: its isa, its retain count and where that is kept, its ivars, its
/// associations and the weak variables that refer to it.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeObject(obj: Option<Object>, format: c_int) -> *mut c_char {
    describe(format, |lock| views::object(lock, obj))
}

/// Describes a class and its metaclass: ro, rw and ext, clean and dirty bytes, ivars, properties,
/// protocols, and methods with the category that each came from.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeClass(cls: Option<Class>, format: c_int) -> *mut c_char {
    describe(format, |lock| views::class(lock, cls))
}

/// Describes the method cache of a class or a metaclass, bucket by bucket.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeCache(cls: Option<Class>, format: c_int) -> *mut c_char {
    describe(format, |_| views::cache(cls))
}

/// Describes the steps that a message would take if it were sent now. Nothing is sent.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeSend(obj: Option<Object>, sel: Option<Sel>, format: c_int) -> *mut c_char {
    describe(format, |lock| views::send(lock, obj, sel.map(Sel::name)))
}

/// Describes this thread's autorelease pools, outermost first.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describePools(format: c_int) -> *mut c_char {
    describe(format, views::pools)
}

/// Describes the memory that the runtime's structures take.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeMemory(format: c_int) -> *mut c_char {
    describe(format, views::memory)
}

/// Lists every registered class, by name.
#[unsafe(no_mangle)]
pub extern "C" fn objc_describeClasses(format: c_int) -> *mut c_char {
    describe(format, |lock| views::classes(lock, |_| true))
}
