//! Apple's exception ABI: a catch type is laid out like a C++ `type_info`.
//!
//! Objective-C++ compiles `catch (NSObject *e)` to the C++ runtime's own calls, which work only on
//! its own exceptions. So where the process has a C++ runtime, objects are thrown through it, and
//! the vtable below lets it match them. Elsewhere they are thrown natively.

use std::ffi::{c_int, c_void};
use std::mem::offset_of;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

use crate::exception::cxx::{self, TerminateHandler, WeakRuntime};
use crate::exception::native::{self, InFlight};
use crate::exception::unwind::{Actions, Context, Exception, Reason};
use crate::exception::{hooks, personality};
use crate::model::{Class, Object};
use crate::sys::{Handle, Link, Permanent, Text};

#[repr(C)]
pub struct CatchType {
    methods: &'static TypeInfoMethods,
    name: Text,
    /// Nil for `id`, and for a weakly linked class that is missing.
    class: Option<Class>,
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

#[unsafe(no_mangle)]
pub static objc_ehtype_vtable: Vtable = Vtable {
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

#[unsafe(no_mangle)]
pub static OBJC_EHTYPE_id: CatchType =
    CatchType { methods: &objc_ehtype_vtable.methods, name: Text::new(c"id"), class: None };

impl Permanent for CatchType {}

impl CatchType {
    /// False for a C++ `type_info`, which has only the first two fields.
    fn is_objective_c(&self) -> bool {
        // A copy relocation may duplicate the vtable, but not what it points at.
        // SAFETY: every vtable has its class's `type_info` before its first function.
        ptr::eq(unsafe { ptr::from_ref(self.methods).cast::<*const OwnType>().sub(1).read() }, &OWN_TYPE)
    }

    fn catches(&self, object: Option<Object>) -> bool {
        match self.class {
            Some(class) => hooks::matches(class, object),
            None => self.name.reads_as(OBJC_EHTYPE_id.name),
        }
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

/// On a match, `caught` becomes what the catch clause receives.
unsafe extern "C-unwind" fn catches_for_cxx(
    clause: &CatchType,
    thrown: &CatchType,
    caught: &mut *mut c_void,
) -> bool {
    let matched = object_with_type(thrown).filter(|&object| clause.catches(object));
    matched.map(|object| *caught = Object::to_raw(object).cast()).is_some()
}

// SAFETY: a function pointer is one non-null pointer.
unsafe impl Handle for TerminateHandler {}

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
        let class = object.map(Object::class);
        let name = class.map_or(OBJC_EHTYPE_id.name, Class::name);
        let payload =
            Payload { kind: CatchType { name, class, ..OBJC_EHTYPE_id }, thrown: InFlight::new(object) };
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
    let catches = |clause: usize| {
        // SAFETY: the frame's type table points at `type_info`s and catch types.
        let clause = unsafe { <&CatchType>::from_address(clause) }.filter(|clause| clause.is_objective_c());
        clause.zip(native::thrown(exception)).is_some_and(|(clause, object)| clause.catches(object))
    };
    personality::handle_frame(actions, context, catches, |_| exception.address())
}
