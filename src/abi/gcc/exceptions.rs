//! GCC's exceptions: a catch type is a class's name, and the landing pad gets the object itself.

use std::ffi::c_int;

use crate::abi::gnu::literal_names;
use crate::exception::unwind::{self, Actions, Context, Exception, Reason};
use crate::exception::{hooks, native, personality};
use crate::model::{Class, Object};
use crate::sys::{Handle, Link, Text};

/// Unlike the core's, it is also asked about `@catch (id)`, with Nil.
type Matcher = unsafe extern "C-unwind" fn(Option<Class>, Option<Object>) -> c_int;

function_handles!(Matcher);

static MATCHER: Link<Matcher> = Link::none();

extern "C-unwind" fn default_matcher(catch_class: Option<Class>, exception: Option<Object>) -> c_int {
    catch_class.map_or(1, |class| hooks::default_matcher(class, exception))
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_exception_throw(exception: Option<Object>) -> ! {
    native::throw(exception)
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_setExceptionMatcher(matcher: Option<Matcher>) -> Matcher {
    MATCHER.swap(matcher).unwrap_or(default_matcher)
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_setUncaughtExceptionHandler(
    handler: Option<hooks::UncaughtHandler>,
) -> Option<hooks::UncaughtHandler> {
    hooks::UNCAUGHT_HANDLER.swap(handler)
}

/// Another language's exception only runs cleanups, which is what `@finally` compiles to.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn __gnu_objc_personality_v0(
    version: c_int,
    actions: Actions,
    _class: u64,
    exception: Exception,
    context: Context,
) -> Reason {
    let thrown = native::thrown(exception);
    let catches = |clause| {
        // SAFETY: the frame's type table points at class names, and the hook has this type.
        thrown.is_some_and(|object| unsafe {
            let matches = |class| MATCHER.get().unwrap_or(default_matcher)(class, object) != 0;
            match Text::from_address(clause) {
                Some(name) => literal_names::catch_class(name).is_some_and(|class| matches(Some(class))),
                None => matches(None),
            }
        })
    };
    personality::handle_frame(version, actions, exception, context, catches, |is_caught| {
        if !is_caught {
            return exception.address();
        }
        // SAFETY: a handler never sees the exception again; a rethrow makes a new one.
        unsafe { unwind::_Unwind_DeleteException(exception) };
        thrown.flatten().map_or(0, Object::address)
    })
}
