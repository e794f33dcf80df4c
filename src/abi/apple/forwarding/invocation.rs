//! `NSInvocation`: a message as an object.

use std::cell::{Cell, RefCell};
use std::ffi::{CString, c_char, c_void};
use std::ptr;

use libffi_sys::ffi_cif;
use smallvec::SmallVec;

use super::signature::{Signature, Slot};
use crate::abi::built_in::{ClassDefinition, IvarDefinition};
use crate::api::BOOL;
use crate::dispatch::{self, send};
use crate::memory::block::Block;
use crate::memory::{self, instance};
use crate::model::encoding::Type;
use crate::model::{Class, ClassObject, Imp, Known, Object, Sel};
use crate::sys::{AddressMap, Link, Text};

pub static CLASS: Link<Class> = Link::none();

// The binding of this function does not let the method throw.
unsafe extern "C-unwind" {
    fn ffi_call(cif: *const ffi_cif, function: Imp, result: *mut c_void, arguments: *mut *mut u8);
}

/// A reference that is released when it is dropped.
struct Strong(Option<Object>);

impl Drop for Strong {
    fn drop(&mut self) {
        memory::release(self.0);
    }
}

/// What keeps a slot's value alive after `-retainArguments`.
#[allow(dead_code, reason = "held for their destructors")]
enum Owner {
    Object(Strong),
    String(CString),
}

struct Invocation {
    signature: &'static Signature,
    signature_object: Strong,
    /// The result and the arguments; the element type gives the strictest alignment.
    frame: Box<[Cell<u128>]>,
    retains_arguments: Cell<bool>,
    /// By slot offset.
    owners: RefCell<AddressMap<usize, Owner>>,
}

impl Invocation {
    /// A new invocation object, which the caller owns.
    fn create(class: Class, signature: &'static Signature, signature_object: Strong) -> Object {
        let Some(object) = instance::create(class, 0) else {
            fatal!("out of memory: cannot make an {class}")
        };
        let frame = vec![Cell::new(0); signature.frame_size.div_ceil(size_of::<u128>())].into();
        let state = Self {
            signature,
            signature_object,
            frame,
            retains_arguments: false.into(),
            owners: RefCell::default(),
        };
        // SAFETY: instances of the class have this ivar.
        unsafe { Self::ivar(object).write(Some(Box::new(state))) };
        object
    }

    fn ivar(object: Object) -> *mut Option<Box<Self>> {
        object.field(size_of::<Class>())
    }

    fn of<'a>(object: Object) -> &'a Self {
        // SAFETY: instances of the class have this ivar, and it lasts until `-dealloc`.
        let state = unsafe { &*Self::ivar(object) }.as_deref();
        state.unwrap_or_else(|| {
            fatal!("{object} was not made by +[NSInvocation invocationWithMethodSignature:]")
        })
    }

    /// Index -1 is the result.
    fn slot(&self, index: isize, asker: &str) -> &'static Slot {
        let slot = usize::try_from(index).ok().and_then(|index| self.signature.arguments.get(index));
        slot.or((index == -1).then_some(&self.signature.result)).unwrap_or_else(|| {
            fatal!("-[NSInvocation {asker}]: {} has no argument {index}", self.signature.encoding)
        })
    }

    /// The receiver's or the selector's slot.
    fn word_slot(&self, index: usize, asker: &str) -> &'static Slot {
        if !self.signature.describes_a_method() {
            fatal!("-[NSInvocation {asker}]: {} has no receiver and selector", self.signature.encoding);
        }
        &self.signature.arguments[index]
    }

    fn place(&self, slot: &Slot) -> *mut u8 {
        self.frame.as_ptr().cast::<u8>().cast_mut().wrapping_add(slot.offset)
    }

    /// # Safety
    ///
    /// `buffer` must have room for the slot's type.
    unsafe fn get(&self, slot: &Slot, buffer: *mut u8) {
        if slot.size > 0 {
            // SAFETY: the frame has the slot; the caller vouches for the buffer.
            unsafe { buffer.copy_from(self.place(slot), slot.size) };
        }
    }

    /// # Safety
    ///
    /// `buffer` must hold a value of the slot's type.
    unsafe fn set(&self, slot: &Slot, buffer: *const u8) {
        if slot.size > 0 {
            // SAFETY: the frame has the slot; the caller vouches for the buffer.
            unsafe { self.place(slot).copy_from(buffer, slot.size) };
            self.own(slot);
        }
    }

    fn target(&self, asker: &str) -> Option<Object> {
        // SAFETY: the slot is one word.
        unsafe { self.place(self.word_slot(0, asker)).cast::<Option<Object>>().read() }
    }

    fn set_target(&self, target: Option<Object>, asker: &str) {
        // SAFETY: the slot is one word.
        unsafe { self.set(self.word_slot(0, asker), (&raw const target).cast()) }
    }

    /// After `-retainArguments`, retains an object, or copies a block or a string, that is in `slot`.
    fn own(&self, slot: &Slot) {
        if !self.retains_arguments.get() {
            return;
        }
        let place = self.place(slot);
        // SAFETY: the slot holds what its type says.
        let owner = unsafe {
            match slot.kind {
                Type::Object => Owner::Object(Strong(memory::retain(*place.cast()))),
                Type::Block => {
                    let copy = (*place.cast::<Option<Block>>()).map(|block| block.copy().as_object());
                    place.cast::<Option<Object>>().write(copy);
                    Owner::Object(Strong(copy))
                }
                Type::CString => {
                    let Some(text) = *place.cast::<Option<Text>>() else { return };
                    let copy = CString::from_vec_unchecked(text.bytes().to_vec());
                    place.cast::<*const c_char>().write(copy.as_ptr());
                    Owner::String(copy)
                }
                _ => return,
            }
        };
        // Dropped after the borrow ends, since a release can run code that uses this invocation.
        let _previous = self.owners.borrow_mut().insert(slot.offset, owner);
    }

    fn invoke(&self) {
        let signature = self.signature;
        if self.target("invoke").is_none() {
            // SAFETY: the frame has the slot.
            return unsafe { self.place(&signature.result).write_bytes(0, signature.result.size) };
        }
        let passed = signature.arguments.iter().filter(|slot| slot.size > 0);
        let mut arguments: SmallVec<[*mut u8; 8]> = passed.map(|slot| self.place(slot)).collect();
        let messenger = dispatch::messenger(signature.convention);
        // SAFETY: the frame holds the values that the signature describes.
        unsafe {
            ffi_call(&signature.cif, messenger, self.place(&signature.result).cast(), arguments.as_mut_ptr())
        };
        self.own(&signature.result);
    }
}

/// Wraps a message's arguments in an invocation, sends that to `-forwardInvocation:` and writes
/// back its result.
///
/// # Safety
///
/// The pointers must be those that libffi gives a closure for `signature`.
pub unsafe fn forward(signature: &'static Signature, arguments: *const *const u8, result: *mut u8) {
    let class = CLASS.get().expect("the class is defined at start-up");
    let object = Invocation::create(class, signature, Strong(signature.to_object(None)));
    let mut owner = Strong(Some(object));
    let invocation = Invocation::of(object);
    // SAFETY: the caller's contract; `-forwardInvocation:` takes an object and returns nothing.
    unsafe {
        for (index, slot) in signature.arguments.iter().filter(|slot| slot.size > 0).enumerate() {
            invocation.set(slot, *arguments.add(index));
        }
        let receiver = invocation.target("forward").expect("a message to nil is not forwarded");
        send::<_, ()>(receiver, Known::ForwardInvocation, (object,));

        invocation.get(&signature.result, result);
        // libffi wants a small integer extended to a whole register.
        if let Type::Integer { size: size @ ..8, signed } = signature.result.kind {
            let is_negative = signed && result.add(size - 1).read() >= 0x80;
            result.add(size).write_bytes(if is_negative { 0xff } else { 0 }, 8 - size);
        }
    }
    // The invocation may own the result, which has to outlive this call.
    if invocation.retains_arguments.get() {
        memory::autorelease(owner.0.take());
    }
}

#[unsafe(export_name = "OBJC_CLASS_$_NSInvocation")]
static STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_NSInvocation")]
static META_STORAGE: ClassObject = ClassObject::blank();

pub static DEFINITION: ClassDefinition = ClassDefinition {
    name: c"NSInvocation",
    storage: [Some(&STORAGE), Some(&META_STORAGE)],
    ivars: &[IvarDefinition { name: c"_state", types: c"^v", size: size_of::<usize>() }],
    class_methods: &[methods! {
        c"invocationWithMethodSignature:" c"@24@0:8@16"
        fn with_signature(this: Class, object: Option<Object>) -> Option<Object> {
            let Some(signature) = object.and_then(Signature::of) else {
                fatal!("+[{this} invocationWithMethodSignature:] needs an NSMethodSignature")
            };
            memory::autorelease(Some(Invocation::create(this, signature, Strong(memory::retain(object)))))
        }
    }],
    instance_methods: &[methods! {
        c"dealloc" c"v16@0:8"
        fn dealloc(this: Object) {
            // SAFETY: instances of the class have this ivar.
            drop(unsafe { ptr::replace(Invocation::ivar(this), None) });
            instance::dispose(this);
        }

        c"methodSignature" c"@16@0:8"
        fn method_signature(this: Object) -> Option<Object> {
            Invocation::of(this).signature_object.0
        }

        c"target" c"@16@0:8"
        fn target(this: Object) -> Option<Object> {
            Invocation::of(this).target("target")
        }

        c"setTarget:" c"v24@0:8@16"
        fn set_target(this: Object, target: Option<Object>) {
            Invocation::of(this).set_target(target, "setTarget:");
        }

        c"selector" c":16@0:8"
        fn selector(this: Object) -> Option<Sel> {
            let invocation = Invocation::of(this);
            // SAFETY: the slot is one word.
            unsafe { *invocation.place(invocation.word_slot(1, "selector")).cast() }
        }

        c"setSelector:" c"v24@0:8:16"
        fn set_selector(this: Object, selector: Option<Sel>) {
            let invocation = Invocation::of(this);
            // SAFETY: the slot is one word.
            unsafe { invocation.set(invocation.word_slot(1, "setSelector:"), (&raw const selector).cast()) }
        }

        c"getArgument:atIndex:" c"v32@0:8^v16q24"
        fn get_argument(this: Object, buffer: *mut u8, index: isize) {
            let invocation = Invocation::of(this);
            // SAFETY: the program passes room for the argument's type.
            unsafe { invocation.get(invocation.slot(index, "getArgument:atIndex:"), buffer) }
        }

        c"setArgument:atIndex:" c"v32@0:8^v16q24"
        fn set_argument(this: Object, buffer: *const u8, index: isize) {
            let invocation = Invocation::of(this);
            // SAFETY: the program passes a value of the argument's type.
            unsafe { invocation.set(invocation.slot(index, "setArgument:atIndex:"), buffer) }
        }

        c"getReturnValue:" c"v24@0:8^v16"
        fn get_return_value(this: Object, buffer: *mut u8) {
            let invocation = Invocation::of(this);
            // SAFETY: the program passes room for the result's type.
            unsafe { invocation.get(&invocation.signature.result, buffer) }
        }

        c"setReturnValue:" c"v24@0:8^v16"
        fn set_return_value(this: Object, buffer: *const u8) {
            let invocation = Invocation::of(this);
            // SAFETY: the program passes a value of the result's type.
            unsafe { invocation.set(&invocation.signature.result, buffer) }
        }

        c"retainArguments" c"v16@0:8"
        fn retain_arguments(this: Object) {
            let invocation = Invocation::of(this);
            if !invocation.retains_arguments.replace(true) {
                let signature = invocation.signature;
                signature.arguments.iter().chain([&signature.result]).for_each(|slot| invocation.own(slot));
            }
        }

        c"argumentsRetained" c"c16@0:8"
        fn arguments_retained(this: Object) -> BOOL {
            Invocation::of(this).retains_arguments.get().into()
        }

        c"invoke" c"v16@0:8"
        fn invoke(this: Object) {
            Invocation::of(this).invoke();
        }

        c"invokeWithTarget:" c"v24@0:8@16"
        fn invoke_with_target(this: Object, target: Option<Object>) {
            let invocation = Invocation::of(this);
            invocation.set_target(target, "invokeWithTarget:");
            invocation.invoke();
        }
    }],
};
