//! The exceptions that this thread's `@catch` blocks are handling, innermost last.

use std::cell::{Cell, RefCell};
use std::mem::ManuallyDrop;

use smallvec::SmallVec;

use super::unwind::{self, Exception};
use super::{bridge, cxx, native};
use crate::model::Object;

#[derive(Clone, Copy)]
enum Caught {
    /// The C++ runtime tracks its own.
    Cxx(&'static cxx::Runtime),
    Other {
        exception: Exception,
        rethrown: bool,
    },
}

type Stack = SmallVec<[Caught; 2]>;

thread_local! {
    // No destructor, so that it still works in other destructors at thread exit.
    static CAUGHT: ManuallyDrop<RefCell<Stack>> = const { ManuallyDrop::new(RefCell::new(Stack::new_const())) };
    static FORCED: Cell<Option<Exception>> = const { Cell::new(None) };
}

/// Records that `exception` is ending this thread, so that no handler may stop it.
pub(super) fn note_forced(exception: Exception) {
    FORCED.set(Some(exception));
}

fn with_stack<T>(change: impl FnOnce(&mut Stack) -> T) -> T {
    CAUGHT.with(|stack| change(&mut stack.borrow_mut()))
}

/// Sets the flag on every handler of `wanted`, and returns whether it has any.
fn mark_rethrown(stack: &mut Stack, wanted: Exception, value: bool) -> bool {
    let mut found = false;
    for caught in stack {
        if let Caught::Other { exception, rethrown } = caught
            && *exception == wanted
        {
            (*rethrown, found) = (value, true);
        }
    }
    found
}

/// Returns the object that was thrown. For another language's exception the result means nothing.
pub fn begin(exception: Exception) -> Option<Object> {
    if let Some(runtime) = cxx::runtime_of(exception) {
        with_stack(|stack| stack.push(Caught::Cxx(runtime)));
        // SAFETY: the exception is this runtime's.
        unsafe { (runtime.begin_catch)(exception) };
    } else {
        with_stack(|stack| {
            mark_rethrown(stack, exception, false);
            stack.push(Caught::Other { exception, rethrown: false });
        });
    }
    bridge::thrown(exception).flatten()
}

/// Starts a handler that has taken the exception over, so that its end is not to delete it.
#[allow(dead_code, reason = "only one ABI wraps foreign exceptions in objects")]
pub fn begin_owning(exception: Exception) {
    with_stack(|stack| stack.push(Caught::Other { exception, rethrown: true }));
}

pub fn end() {
    let innermost = with_stack(|stack| {
        let innermost = stack.pop();
        if stack.is_empty() {
            stack.shrink_to_fit();
        }
        innermost
    });
    match innermost {
        // SAFETY: pairs with the call in `begin`.
        Some(Caught::Cxx(runtime)) => unsafe { (runtime.end_catch)() },
        Some(Caught::Other { exception, rethrown }) => {
            if !rethrown && !with_stack(|stack| mark_rethrown(stack, exception, false)) {
                if FORCED.get() == Some(exception) {
                    unwind::_Unwind_Resume_or_Rethrow(exception);
                }
                // SAFETY: it is not in flight, and its last handler has ended.
                unsafe { unwind::_Unwind_DeleteException(exception) };
            }
        }
        None => fatal!("objc_end_catch was called outside a catch block"),
    }
}

/// Outside this runtime's handlers, a C++ `catch` may be handling something.
fn innermost() -> Option<Caught> {
    with_stack(|stack| stack.last().copied()).or_else(|| cxx::RUNTIME.get().map(Caught::Cxx))
}

/// Ends the process, reporting the exception that is being handled.
pub fn terminate() -> ! {
    match innermost() {
        // SAFETY: `std::terminate` takes nothing.
        Some(Caught::Cxx(runtime)) => unsafe { (runtime.terminate)() },
        Some(Caught::Other { exception, .. }) => native::uncaught(exception),
        None => fatal!("objc_terminate was called: an exception has left a cleanup, which none may do"),
    }
}

pub fn rethrow() -> ! {
    match innermost() {
        // SAFETY: the C++ runtime itself deals with there being nothing to rethrow.
        Some(Caught::Cxx(runtime)) => unsafe { (runtime.rethrow)() },
        Some(Caught::Other { exception, .. }) => {
            with_stack(|stack| mark_rethrown(stack, exception, true));
            unwind::_Unwind_Resume_or_Rethrow(exception);
            native::uncaught(exception)
        }
        None => fatal!("objc_exception_rethrow was called outside a catch block"),
    }
}
