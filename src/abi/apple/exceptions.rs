//! The symbols that Apple's exception tables refer to.

use std::ffi::c_int;

use crate::exception::bridge::{self, CatchType, Vtable};
use crate::exception::unwind::{Actions, Context, Exception, Reason};
use crate::exception::{cxx, native, personality};
use crate::model::Class;
use crate::sys::Handle;

#[unsafe(no_mangle)]
static objc_ehtype_vtable: Vtable = bridge::VTABLE;

#[repr(C)]
struct CatchTypeWithClass(CatchType, Option<Class>);

#[unsafe(no_mangle)]
static OBJC_EHTYPE_id: CatchTypeWithClass = CatchTypeWithClass(bridge::ANY_OBJECT, None);

/// The personality of every Objective-C and Objective-C++ function that has a landing pad.
#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __objc_personality_v0(
    version: c_int,
    actions: Actions,
    class: u64,
    exception: Exception,
    context: Context,
) -> Reason {
    if let Some(cxx) = cxx::runtime_of(exception) {
        // SAFETY: the arguments are the unwinder's own.
        return unsafe { (cxx.personality)(version, actions, class, exception, context) };
    }
    // SAFETY: the frame's type table points at `type_info`s.
    let catches = |clause| match unsafe { <&CatchType>::from_address(clause) } {
        Some(clause) => {
            clause.is_objective_c() && native::thrown(exception).is_some_and(|it| clause.catches(it))
        }
        None => true,
    };
    personality::handle_frame(version, actions, exception, context, catches, |_| exception.address())
}
