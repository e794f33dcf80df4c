//! Objective-C exceptions as C++ exceptions.
//!
//! Objective-C++ compiles `catch (NSObject *e)` to the C++ runtime's own calls, which work only on
//! its own exceptions. So where the process has a C++ runtime, objects are thrown through it, and
//! a catch type poses as a `type_info` that matches them. Elsewhere they are thrown natively.

use std::ffi::c_void;
use std::mem::offset_of;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::cxx::{self, TerminateHandler, WeakRuntime};
use super::hooks;
use super::native::{self, InFlight};
use super::unwind::Exception;
use crate::flavor::{self, CATCH_ANY_OBJECT};
use crate::model::Object;
use crate::sys::{Handle, Link, Permanent, Text};

/// A `std::type_info`, of C++ or of ours.
#[repr(C)]
pub struct CatchType {
    methods: &'static TypeInfoMethods,
    pub name: Text,
}

/// The virtual functions of `std::type_info`. Both libstdc++ and libc++abi have `catches` fifth.
#[repr(C)]
struct TypeInfoMethods {
    destructors: [extern "C" fn() -> bool; 2],
    is_pointer: extern "C" fn() -> bool,
    is_function: extern "C" fn() -> bool,
    catches: unsafe extern "C-unwind" fn(&CatchType, &CatchType, &mut *mut c_void) -> bool,
    upcasts: extern "C" fn() -> bool,
}

/// The `type_info` of the class that catch types pose as, which C++ catch clauses look at.
#[repr(C)]
struct OwnType {
    methods: AtomicPtr<()>,
    name: Text,
}

#[repr(C)]
pub struct Vtable {
    offset_to_top: usize,
    own_type: &'static OwnType,
    methods: TypeInfoMethods,
}

extern "C" fn no() -> bool {
    false
}

static OWN_TYPE: OwnType =
    OwnType { methods: AtomicPtr::new(ptr::null_mut()), name: Text::new(c"14objc_type_info") };

/// What an ABI exports for compiled catch types to point into.
pub const VTABLE: Vtable = Vtable {
    offset_to_top: 0,
    own_type: &OWN_TYPE,
    methods: TypeInfoMethods {
        destructors: [no; 2],
        is_pointer: no,
        is_function: no,
        catches: catches_for_cxx,
        upcasts: no,
    },
};

/// The catch type for `id`.
pub const ANY_OBJECT: CatchType = CatchType { methods: &VTABLE.methods, name: CATCH_ANY_OBJECT };

impl Permanent for CatchType {}

impl CatchType {
    pub fn is_objective_c(&self) -> bool {
        // A copy relocation may duplicate the vtable, but not what it points at.
        // SAFETY: every vtable has its class's `type_info` before its first function.
        ptr::eq(unsafe { ptr::from_ref(self.methods).cast::<*const OwnType>().sub(1).read() }, &OWN_TYPE)
    }

    pub fn catches(&self, object: Option<Object>) -> bool {
        self.name.reads_as(CATCH_ANY_OBJECT)
            || flavor::catch_class(self).is_some_and(|class| hooks::matches(class, object))
    }
}

/// What is thrown through the C++ runtime. It carries its own type.
#[repr(C)]
struct Payload {
    kind: CatchType,
    thrown: InFlight,
}

/// The thrown object, if `kind` is the type of an exception that [`throw`] threw.
fn object_with_type(kind: &CatchType) -> Option<Option<Object>> {
    // SAFETY: such a type is the start of its `Payload`.
    kind.is_objective_c().then(|| unsafe { &*ptr::from_ref(kind).cast::<Payload>() }.thrown.object)
}

/// What was thrown, if [`throw`] threw it, in either way.
pub fn thrown(exception: Exception) -> Option<Option<Object>> {
    match cxx::runtime_of(exception) {
        // SAFETY: the exception is the C++ runtime's, whose types are `type_info`s.
        Some(_) => object_with_type(unsafe { &*cxx::type_of(exception).cast() }),
        None => native::thrown(exception),
    }
}

/// On a match, `caught` becomes what the catch clause receives.
unsafe extern "C-unwind" fn catches_for_cxx(
    clause: &CatchType,
    thrown: &CatchType,
    caught: &mut *mut c_void,
) -> bool {
    let matched = object_with_type(thrown).filter(|&object| clause.catches(object));
    matched.map(|object| *caught = Object::to_raw(object).cast()).is_some()
}

function_handles!(TerminateHandler);

static PREVIOUS_TERMINATE: Link<TerminateHandler> = Link::none();

/// Adopts the first C++ runtime that an image can see.
pub fn offer_cxx_runtime(runtime: &'static WeakRuntime) {
    if let Some(runtime) = runtime.resolved().filter(|_| cxx::RUNTIME.get().is_none()) {
        let functions = runtime.class_type_info_vtable.wrapping_byte_add(offset_of!(Vtable, methods));
        OWN_TYPE.methods.store(functions.cast_mut(), Ordering::Relaxed);
        // SAFETY: the handler stays valid, since this library is never unloaded.
        PREVIOUS_TERMINATE.set(unsafe { (runtime.set_terminate)(terminate) });
        cxx::RUNTIME.set(Some(runtime));
    }
}

pub fn uses_cxx_runtime(runtime: &'static WeakRuntime) -> bool {
    runtime.resolved().zip(cxx::RUNTIME.get()).is_some_and(|(offered, used)| ptr::eq(offered, used))
}

unsafe extern "C-unwind" fn terminate() {
    // SAFETY: the current exception's type is null or a `type_info`.
    let kind = cxx::RUNTIME
        .get()
        .and_then(|cxx| unsafe { (cxx.current_exception_type)().cast::<CatchType>().as_ref() });
    if let Some(object) = kind.and_then(object_with_type) {
        hooks::report_uncaught(object);
    }
    if let Some(previous) = PREVIOUS_TERMINATE.get() {
        // SAFETY: it was the terminate handler before this one.
        unsafe { previous() };
    }
}

#[inline(always)]
pub fn throw(object: Option<Object>) -> ! {
    unsafe extern "C-unwind" fn destroy(payload: *mut c_void) {
        // SAFETY: the C++ runtime calls this once, with the payload.
        unsafe { payload.cast::<Payload>().drop_in_place() };
    }
    #[inline(never)]
    fn wrap(cxx: &cxx::Runtime, object: Option<Object>) -> *mut c_void {
        let name = object.map_or(CATCH_ANY_OBJECT, |object| object.class().name());
        let payload = Payload { kind: CatchType { name, ..ANY_OBJECT }, thrown: InFlight::new(object) };
        // SAFETY: the C++ runtime returns room of the given size, or terminates.
        unsafe {
            let room = (cxx.allocate_exception)(size_of::<Payload>());
            room.cast::<Payload>().write(payload);
            room
        }
    }
    let object = hooks::preprocess(object);
    let Some(cxx) = cxx::RUNTIME.get() else { native::throw(object) };
    let payload = wrap(cxx, object);
    // SAFETY: the payload came from this runtime, and starts with its type.
    unsafe { (cxx.throw)(payload, payload, destroy) }
}
