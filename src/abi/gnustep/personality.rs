//! The two personalities. In Objective-C a catch type is a class's name; in Objective-C++ it is a
//! `type_info`, and the C++ runtime does the catching.

use std::cell::Cell;
use std::ffi::c_int;

use super::cxx_rethrow;
use super::hooks::_objc_class_for_boxing_foreign_exception;
use crate::abi::gnu::literal_names;
use crate::exception::bridge::{self, CatchType, Vtable};
use crate::exception::unwind::{self, Actions, Context, Exception, Reason};
use crate::exception::{cxx, hooks, personality};
use crate::flavor::CATCH_ANY_OBJECT;
use crate::model::Class;
use crate::sys::{Handle, Text};

#[unsafe(export_name = "_ZTVN7gnustep7libobjc22__objc_class_type_infoE")]
static CLASS_TYPE_VTABLE: Vtable = bridge::VTABLE;

#[unsafe(no_mangle)]
static __objc_id_type_info: CatchType = bridge::ANY_OBJECT;

thread_local! {
    /// Set when the handler being entered is to get an object for another language's exception.
    static BOXING_CLASS: Cell<Option<Class>> = const { Cell::new(None) };
}

pub fn take_boxing_class() -> Option<Class> {
    BOXING_CLASS.take()
}

#[unsafe(no_mangle)]
extern "C-unwind" fn __gnustep_objc_personality_v0(
    version: c_int,
    actions: Actions,
    class: u64,
    exception: Exception,
    context: Context,
) -> Reason {
    let thrown = bridge::thrown(exception);
    let boxed_as = Cell::new(None);
    let catches = |clause| {
        // SAFETY: the frame's type table points at class names.
        let Some(name) = (unsafe { Text::from_address(clause) }) else { return true };
        let is_any = name.reads_as(CATCH_ANY_OBJECT);
        if let Some(object) = thrown {
            return is_any
                || literal_names::catch_class(name).is_some_and(|wanted| hooks::matches(wanted, object));
        }
        // SAFETY: the hook has this type.
        let boxing =
            _objc_class_for_boxing_foreign_exception.get().and_then(|hook| unsafe { hook(class as i64) });
        let is_wanted = |boxing: &Class| {
            is_any || literal_names::catch_class(name).is_some_and(|wanted| boxing.inherits_from(wanted))
        };
        boxed_as.set(boxing.filter(|_| actions & unwind::FORCE_UNWIND == 0).filter(is_wanted));
        boxed_as.get().is_some()
    };
    personality::handle_frame(version, actions, exception, context, catches, |_| {
        BOXING_CLASS.set(boxed_as.get());
        exception.address()
    })
}

#[unsafe(no_mangle)]
unsafe extern "C-unwind" fn __gnustep_objcxx_personality_v0(
    version: c_int,
    actions: Actions,
    class: u64,
    exception: Exception,
    context: Context,
) -> Reason {
    let Some(runtime) = cxx::RUNTIME.get() else {
        fatal!("Objective-C++ code is running with no C++ runtime in sight")
    };
    cxx_rethrow::if_still_caught(exception);
    // SAFETY: the arguments are the unwinder's own.
    unsafe { (runtime.personality)(version, actions, class, exception, context) }
}
