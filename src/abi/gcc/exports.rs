//! The rest of what `<objc/runtime.h>` and `<objc/message.h>` declare in GCC.

use std::ffi::{c_uint, c_void};

use crate::abi::gnu::selectors;
use crate::api::BOOL;
use crate::dispatch::query;
use crate::model::{Class, Imp, Object, Sel};
use crate::sys::{Link, Text, heap, out_of_memory};

type OldForwarder = unsafe extern "C-unwind" fn(Sel) -> Option<Imp>;
type UnknownClassHandler = unsafe extern "C-unwind" fn(Text) -> Option<Class>;

function_handles!(OldForwarder);

/// Asked after `__objc_msg_forward2`.
#[unsafe(no_mangle)]
static __objc_msg_forward: Link<OldForwarder> = Link::none();

static UNKNOWN_CLASS_HANDLER: Link<UnknownClassHandler> = Link::none();

pub fn old_forwarder(selector: Sel) -> Option<Imp> {
    // SAFETY: the hook has this type.
    unsafe { __objc_msg_forward.get()?(selector) }
}

pub fn unknown_class(name: Text) -> Option<Class> {
    // SAFETY: the hook has this type.
    unsafe { UNKNOWN_CLASS_HANDLER.get()?(name) }
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_setGetUnknownClassHandler(
    handler: Option<UnknownClassHandler>,
) -> Option<UnknownClassHandler> {
    UNKNOWN_CLASS_HANDLER.swap(handler)
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn __objc_responds_to(object: Option<Object>, selector: Option<Sel>) -> BOOL {
    object.zip(selector).is_some_and(|(object, selector)| query::responds(object.class(), selector)).into()
}

#[unsafe(no_mangle)]
pub extern "C" fn sel_getTypeEncoding(selector: Option<Sel>) -> Option<Text> {
    selectors::types_of(selector?)
}

#[unsafe(no_mangle)]
pub extern "C" fn sel_registerTypedName(name: Option<Text>, types: Option<Text>) -> Option<Sel> {
    Some(selectors::register(name?, types))
}

/// NULL if the name has no types, or several that conflict.
#[unsafe(no_mangle)]
pub extern "C" fn sel_getTypedSelector(name: Option<Text>) -> Option<Sel> {
    <[Sel; 1]>::try_from(selectors::distinctly_typed(name?)).ok().map(|[only]| only)
}

#[unsafe(no_mangle)]
pub extern "C" fn sel_copyTypedSelectorList(name: Option<Text>, count: Option<&mut c_uint>) -> *mut Sel {
    let typed = name.into_iter().flat_map(selectors::distinctly_typed);
    heap::list(name.and_then(Sel::find).into_iter().chain(typed), count)
}

/// Without a garbage collector there is nothing to hide an ivar from, as in GCC's own default build.
#[unsafe(no_mangle)]
pub extern "C" fn class_ivar_set_gcinvisible(_class: Option<Class>, _ivar: Option<Text>, _invisible: BOOL) {}

fn checked(block: *mut c_void, size: usize) -> *mut c_void {
    if block.is_null() && size > 0 {
        out_of_memory(size);
    }
    block
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_malloc(size: usize) -> *mut c_void {
    // SAFETY: `malloc` takes any size.
    checked(unsafe { libc::malloc(size) }, size)
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_atomic_malloc(size: usize) -> *mut c_void {
    objc_malloc(size)
}

#[unsafe(no_mangle)]
pub extern "C" fn objc_calloc(count: usize, size: usize) -> *mut c_void {
    heap::zeroed(count.saturating_mul(size)).as_ptr().cast()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_realloc(block: *mut c_void, size: usize) -> *mut c_void {
    // SAFETY: the caller passes null or a block from these functions.
    checked(unsafe { libc::realloc(block, size) }, size)
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn objc_free(block: *mut c_void) {
    // SAFETY: the caller passes null or a block from these functions.
    unsafe { libc::free(block) }
}
