//! Declared in `<objc/objc.h>`.

use super::BOOL;
use crate::model::Sel;
use crate::sys::Text;

/// Returns the selector's name, or "<null selector>" for NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sel_getName(sel: Option<Sel>) -> Text {
    sel.map_or(Text::new(c"<null selector>"), Sel::name)
}

/// Returns the selector called `name`, registering a copy of the name if it is new.
#[unsafe(no_mangle)]
pub extern "C" fn sel_registerName(name: Option<Text>) -> Option<Sel> {
    name.map(Sel::register)
}

/// The same as `sel_registerName`.
#[unsafe(no_mangle)]
pub extern "C" fn sel_getUid(name: Option<Text>) -> Option<Sel> {
    name.map(Sel::register)
}

/// Returns whether two selectors have the same name.
#[unsafe(no_mangle)]
pub extern "C" fn sel_isEqual(first: Option<Sel>, second: Option<Sel>) -> BOOL {
    (first.map(Sel::key) == second.map(Sel::key)).into()
}

/// Returns whether `sel` is a registered selector, and not only a string spelled like one.
#[unsafe(no_mangle)]
pub extern "C" fn sel_isMapped(sel: Option<Sel>) -> BOOL {
    sel.is_some_and(Sel::is_registered).into()
}

/// Returns the selector called `name` if it is registered, and otherwise NULL.
#[unsafe(no_mangle)]
pub extern "C" fn sel_lookUpByName(name: Option<Text>) -> Option<Sel> {
    Sel::find(name?)
}
