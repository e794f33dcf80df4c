//! Methods that more than one ABI's own classes have.

use super::built_in::MethodDefinition;
use crate::api::BOOL;
use crate::model::{Object, Protocol, runtime_lock};
use crate::sys::{Handle, Text};

/// For objects that are never deallocated: classes, protocols and literals.
pub const UNCOUNTED: &[MethodDefinition] = methods! {
    c"retain" c"@16@0:8"
    fn retain(this: Object) -> Object { this }

    c"release" c"Vv16@0:8"
    fn release(_: Object) {}

    c"autorelease" c"@16@0:8"
    fn autorelease(this: Object) -> Object { this }

    c"retainCount" c"Q16@0:8"
    fn retain_count(_: Object) -> usize { usize::MAX }

    c"_tryRetain" c"c16@0:8"
    fn try_retain(_: Object) -> BOOL { true.into() }

    c"_isDeallocating" c"c16@0:8"
    fn is_deallocating(_: Object) -> BOOL { false.into() }
};

pub const PROTOCOL: &[MethodDefinition] = methods! {
    c"name" c"r*16@0:8"
    fn name(this: Protocol) -> Text { this.name }

    c"conformsTo:" c"c24@0:8@16"
    fn conforms_to(this: Protocol, other: Option<Protocol>) -> BOOL {
        other.is_some_and(|other| this.conforms_to(&runtime_lock::lock(), other)).into()
    }

    c"hash" c"Q16@0:8"
    fn hash(this: Protocol) -> usize { this.canonical().address() }
};

pub const PROTOCOL_EQUALITY: &[MethodDefinition] = methods! {
    c"isEqual:" c"c24@0:8@16"
    fn is_equal(this: Protocol, other: Option<Object>) -> BOOL {
        let other = other.filter(|other| other.class() == this.as_object().class());
        // SAFETY: it has the class of protocols.
        other.is_some_and(|other| unsafe { Protocol::from_ptr(other.as_ptr().cast()) }.name.reads_as(this.name)).into()
    }
};
