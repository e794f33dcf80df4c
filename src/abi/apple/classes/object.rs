//! `NSObject`.

use std::ffi::c_void;
use std::ptr;

use super::strings;
use crate::abi::apple::forwarding::signature;
use crate::abi::apple::forwarding_imp;
use crate::abi::built_in::{ClassDefinition, IvarDefinition, MethodDefinition};
use crate::abi::common_methods::UNCOUNTED;
use crate::api::BOOL;
use crate::dispatch::{forward, lookup, query, send};
use crate::memory::{allocation, instance, root};
use crate::model::protocol::Section;
use crate::model::{Class, ClassFlags, ClassObject, Imp, Known, Method, Object, Protocol, Sel};
use crate::sys::Handle;

#[unsafe(export_name = "OBJC_CLASS_$_NSObject")]
static STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_NSObject")]
static META_STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_IVAR_$_NSObject.isa")]
static ISA_OFFSET: usize = 0;

pub static DEFINITION: ClassDefinition = ClassDefinition {
    name: c"NSObject",
    storage: [Some(&STORAGE), Some(&META_STORAGE)],
    ivars: &[IvarDefinition { name: c"isa", types: c"#", size: size_of::<Class>() }],
    instance_methods: &[LIFE_CYCLE, COUNTING, INTROSPECTION, MESSAGING],
    class_methods: &[CLASS_LIFE_CYCLE, UNCOUNTED, CLASS_INTROSPECTION],
};

/// `[object class]`, which a dynamic subclass overrides to hide itself.
#[inline]
pub fn claimed_class(object: Object) -> Option<Class> {
    #[cold]
    fn ask(object: Object) -> Option<Class> {
        // SAFETY: `-class` takes nothing and returns a class.
        unsafe { send(object, Known::Class, ()) }
    }
    let class = object.class();
    if class.flags() & (ClassFlags::PLAIN_CORE | ClassFlags::META) == ClassFlags::PLAIN_CORE {
        Some(class)
    } else {
        ask(object)
    }
}

#[inline]
pub fn inherits(class: Option<Class>, ancestor: Option<Class>) -> BOOL {
    class.zip(ancestor).is_some_and(|(class, ancestor)| class.inherits_from(ancestor)).into()
}

#[inline]
pub fn responds(class: Option<Class>, selector: Option<Sel>) -> BOOL {
    class.zip(selector).is_some_and(|(class, selector)| query::responds(class, selector)).into()
}

fn conforms(class: Option<Class>, protocol: Option<Protocol>) -> BOOL {
    class.zip(protocol).is_some_and(|(class, protocol)| query::conforms(class, protocol)).into()
}

/// A null selector is one that nothing recognizes.
fn required(receiver: Object, selector: Option<Sel>, asker: &str) -> Sel {
    selector.unwrap_or_else(|| fatal!("{} was given a null selector", receiver.method_name(asker)))
}

fn implementation(class: Class, selector: Sel) -> Imp {
    lookup::imp(class, selector).unwrap_or_else(forwarding_imp)
}

/// The signature of the class's method or, failing that, of one that its protocols declare.
fn method_signature(class: Class, selector: Sel) -> Option<Object> {
    let declared = || {
        let (lock, instance) = (class.lock(), !class.is_metaclass());
        let mut protocols = class.non_meta().lineage().flat_map(|owner| owner.protocols(&lock));
        protocols.find_map(|protocol| {
            [true, false]
                .into_iter()
                .find_map(|required| protocol.find_method(&lock, Section { required, instance }, selector))?
                .types
        })
    };
    let types = query::method(class, selector).and_then(Method::types).or_else(declared);
    signature::object_for(None, types.filter(|types| !types.bytes().is_empty())?)
}

const LIFE_CYCLE: &[MethodDefinition] = methods! {
    c"init" c"@16@0:8"
    fn init(this: Object) -> Object { this }

    c"dealloc" c"v16@0:8"
    fn dealloc(this: Object) {
        if let Some(object) = this.in_memory() {
            instance::dispose(object);
        }
    }

    c"finalize" c"v16@0:8"
    fn finalize(_: Object) {}

    c"zone" c"^{_NSZone=}16@0:8"
    fn zone(_: Object) -> *const c_void { ptr::null() }

    c"copy" c"@16@0:8"
    fn copy(this: Object) -> Option<Object> {
        // SAFETY: `-copyWithZone:` takes a zone and returns an object.
        unsafe { send(this, Known::CopyWithZone, (ptr::null::<c_void>(),)) }
    }

    c"mutableCopy" c"@16@0:8"
    fn mutable_copy(this: Object) -> Option<Object> {
        // SAFETY: `-mutableCopyWithZone:` takes a zone and returns an object.
        unsafe { send(this, Known::MutableCopyWithZone, (ptr::null::<c_void>(),)) }
    }
};

const CLASS_LIFE_CYCLE: &[MethodDefinition] = methods! {
    c"load" c"v16@0:8"
    fn load(_: Class) {}

    c"initialize" c"v16@0:8"
    fn initialize(_: Class) {}

    c"alloc" c"@16@0:8"
    fn class_alloc(this: Class) -> Option<Object> { allocation::alloc(this) }

    c"allocWithZone:" c"@24@0:8^{_NSZone=}16"
    fn alloc_with_zone(this: Class, _: *const c_void) -> Option<Object> { instance::create(this, 0) }

    c"new" c"@16@0:8"
    fn new(this: Class) -> Option<Object> { allocation::alloc_init(this) }

    c"dealloc" c"v16@0:8"
    fn dealloc(this: Class) { fatal!("+[{this} dealloc]: a class cannot be deallocated") }

    c"copyWithZone:" c"@24@0:8^{_NSZone=}16"
    fn copy_with_zone(this: Class, _: *const c_void) -> Class { this }

    c"mutableCopyWithZone:" c"@24@0:8^{_NSZone=}16"
    fn mutable_copy_with_zone(this: Class, _: *const c_void) -> Class { this }
};

const COUNTING: &[MethodDefinition] = methods! {
    c"retain" c"@16@0:8"
    fn retain(this: Object) -> Object { root::retain(this) }

    c"release" c"Vv16@0:8"
    fn release(this: Object) { root::release(this) }

    c"autorelease" c"@16@0:8"
    fn autorelease(this: Object) -> Object { root::autorelease(this) }

    c"retainCount" c"Q16@0:8"
    fn retain_count(this: Object) -> usize { root::retain_count(this) }

    c"_tryRetain" c"c16@0:8"
    fn try_retain(this: Object) -> BOOL { root::try_retain(this).into() }

    c"_isDeallocating" c"c16@0:8"
    fn is_deallocating(this: Object) -> BOOL { root::is_deallocating(this).into() }

    c"retainWeakReference" c"c16@0:8"
    fn retain_weak_reference(this: Object) -> BOOL {
        // SAFETY: `-_tryRetain` takes nothing and returns a `BOOL`.
        unsafe { send(this, Known::TryRetain, ()) }
    }

    c"allowsWeakReference" c"c16@0:8"
    fn allows_weak_reference(this: Object) -> BOOL {
        // SAFETY: `-_isDeallocating` takes nothing and returns a `BOOL`.
        (unsafe { send::<_, BOOL>(this, Known::IsDeallocating, ()) } == 0).into()
    }
};

const INTROSPECTION: &[MethodDefinition] = methods! {
    c"self" c"@16@0:8"
    fn itself(this: Object) -> Object { this }

    c"class" c"#16@0:8"
    fn class(this: Object) -> Class { this.class() }

    c"superclass" c"#16@0:8"
    fn superclass(this: Object) -> Option<Class> { claimed_class(this)?.superclass() }

    c"isKindOfClass:" c"c24@0:8#16"
    fn is_kind_of_class(this: Object, class: Option<Class>) -> BOOL { inherits(claimed_class(this), class) }

    c"isMemberOfClass:" c"c24@0:8#16"
    fn is_member_of_class(this: Object, class: Option<Class>) -> BOOL { (claimed_class(this) == class).into() }

    c"respondsToSelector:" c"c24@0:8:16"
    fn responds_to_selector(this: Object, selector: Option<Sel>) -> BOOL { responds(claimed_class(this), selector) }

    c"conformsToProtocol:" c"c24@0:8@16"
    fn conforms_to_protocol(this: Object, protocol: Option<Protocol>) -> BOOL {
        conforms(claimed_class(this), protocol)
    }

    c"isProxy" c"c16@0:8"
    fn is_proxy(_: Object) -> BOOL { false.into() }

    c"isEqual:" c"c24@0:8@16"
    fn is_equal(this: Object, other: Option<Object>) -> BOOL { (Some(this) == other).into() }

    c"hash" c"Q16@0:8"
    fn hash(this: Object) -> usize { this.address() }

    c"description" c"@16@0:8"
    fn description(this: Object) -> Option<Object> {
        strings::autoreleased(format!("<{}: {:#x}>", claimed_class(this)?.name(), this.address()).as_bytes())
    }

    c"debugDescription" c"@16@0:8"
    fn debug_description(this: Object) -> Option<Object> {
        // SAFETY: `-description` takes nothing and returns an object.
        unsafe { send(this, Known::Description, ()) }
    }
};

const CLASS_INTROSPECTION: &[MethodDefinition] = methods! {
    c"self" c"@16@0:8"
    fn itself(this: Class) -> Class { this }

    c"class" c"#16@0:8"
    fn class(this: Class) -> Class { this }

    c"superclass" c"#16@0:8"
    fn superclass(this: Class) -> Option<Class> { this.superclass() }

    c"isKindOfClass:" c"c24@0:8#16"
    fn is_kind_of_class(this: Class, class: Option<Class>) -> BOOL { inherits(Some(this.metaclass()), class) }

    c"isMemberOfClass:" c"c24@0:8#16"
    fn is_member_of_class(this: Class, class: Option<Class>) -> BOOL { (Some(this.metaclass()) == class).into() }

    c"isSubclassOfClass:" c"c24@0:8#16"
    fn is_subclass_of_class(this: Class, class: Option<Class>) -> BOOL { inherits(Some(this), class) }

    c"respondsToSelector:" c"c24@0:8:16"
    fn responds_to_selector(this: Class, selector: Option<Sel>) -> BOOL { responds(Some(this.metaclass()), selector) }

    c"instancesRespondToSelector:" c"c24@0:8:16"
    fn instances_respond(this: Class, selector: Option<Sel>) -> BOOL { responds(Some(this), selector) }

    c"conformsToProtocol:" c"c24@0:8@16"
    fn conforms_to_protocol(this: Class, protocol: Option<Protocol>) -> BOOL { conforms(Some(this), protocol) }

    c"instanceMethodForSelector:" c"^?24@0:8:16"
    fn instance_method(this: Class, selector: Option<Sel>) -> Imp {
        implementation(this, required(this.as_object(), selector, "instanceMethodForSelector:"))
    }

    c"instanceMethodSignatureForSelector:" c"@24@0:8:16"
    fn instance_method_signature(this: Class, selector: Option<Sel>) -> Option<Object> {
        method_signature(this, selector?)
    }

    c"resolveInstanceMethod:" c"c24@0:8:16"
    fn resolve_instance_method(_: Class, _: Option<Sel>) -> BOOL { false.into() }

    c"resolveClassMethod:" c"c24@0:8:16"
    fn resolve_class_method(_: Class, _: Option<Sel>) -> BOOL { false.into() }

    c"description" c"@16@0:8"
    fn description(this: Class) -> Option<Object> { strings::autoreleased(this.name().bytes()) }
};

const MESSAGING: &[MethodDefinition] = methods! {
    c"performSelector:" c"@24@0:8:16"
    fn perform(this: Object, selector: Option<Sel>) -> Option<Object> {
        // SAFETY: the program names a method of this type.
        unsafe { send(this, required(this, selector, "performSelector:"), ()) }
    }

    c"performSelector:withObject:" c"@32@0:8:16@24"
    fn perform_with_one(this: Object, selector: Option<Sel>, first: Option<Object>) -> Option<Object> {
        // SAFETY: the program names a method of this type.
        unsafe { send(this, required(this, selector, "performSelector:withObject:"), (first,)) }
    }

    c"performSelector:withObject:withObject:" c"@40@0:8:16@24@32"
    fn perform_with_two(this: Object, selector: Option<Sel>, first: Option<Object>, second: Option<Object>) -> Option<Object> {
        // SAFETY: the program names a method of this type.
        unsafe { send(this, required(this, selector, "performSelector:withObject:withObject:"), (first, second)) }
    }

    c"methodForSelector:" c"^?24@0:8:16"
    fn method_for_selector(this: Object, selector: Option<Sel>) -> Imp {
        implementation(this.class(), required(this, selector, "methodForSelector:"))
    }

    c"forwardingTargetForSelector:" c"@24@0:8:16"
    fn forwarding_target(_: Object, _: Option<Sel>) -> Option<Object> { None }

    c"methodSignatureForSelector:" c"@24@0:8:16"
    fn signature_for_selector(this: Object, selector: Option<Sel>) -> Option<Object> {
        method_signature(this.class(), selector?)
    }

    c"forwardInvocation:" c"v24@0:8@16"
    fn forward_invocation(this: Object, invocation: Option<Object>) {
        // SAFETY: `-selector` returns one, and `-doesNotRecognizeSelector:` takes one.
        unsafe {
            let selector: Option<Sel> = invocation.and_then(|invocation| send(invocation, Known::Selector, ()));
            send(this, Known::DoesNotRecognizeSelector, (selector,))
        }
    }

    c"doesNotRecognizeSelector:" c"v24@0:8:16"
    fn does_not_recognize(this: Object, selector: Option<Sel>) {
        forward::unrecognized(this, required(this, selector, "doesNotRecognizeSelector:"))
    }
};
