//! Declared in `<objc/runtime.h>`.

use crate::flavor::TRAITS;
use crate::model::Object;
use crate::sys::{Handle, Link, elf};

type MutationHandler = unsafe extern "C-unwind" fn(Option<Object>);

static MUTATION_HANDLER: Link<MutationHandler> = Link::none();

/// Called by a `for…in` loop whose collection has changed. It is a fatal error unless there is a
/// handler.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_enumerationMutation(collection: Option<Object>) {
    // GNUstep Base has a function of this name that raises an exception. Preloading hides it.
    // SAFETY: any function of this name has this type.
    let next = || unsafe {
        MutationHandler::from_raw(elf::symbol(libc::RTLD_NEXT, c"objc_enumerationMutation").cast())
    };
    if let Some(handler) = MUTATION_HANDLER.get().or_else(next) {
        // SAFETY: the handler has this type.
        unsafe { handler(collection) };
        if TRAITS.survives_mutation {
            return;
        }
    }
    match collection {
        Some(collection) => fatal!("{collection} was mutated while it was being enumerated"),
        None => fatal!("a collection was mutated while it was being enumerated"),
    }
}

/// Sets the function that `objc_enumerationMutation` calls.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setEnumerationMutationHandler(
    handler: Option<unsafe extern "C-unwind" fn(collection: Option<Object>)>,
) {
    MUTATION_HANDLER.set(handler);
}
