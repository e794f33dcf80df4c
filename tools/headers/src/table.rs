//! What the Rust sources cannot say: C's names for things, and what source compatibility with Apple's
//! headers asks for beyond the calling convention.

use crate::model::Type;

const SCALARS: &str = "bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64 \
    c_void c_char c_schar c_uchar c_short c_ushort c_int c_uint c_long c_ulong";

/// The pointer types that the headers' templates declare.
const HANDLES: &str = "id Class SEL IMP Method Ivar objc_property_t objc_class_visitor";

/// The C form of a Rust type that no header file of the crate declares.
pub fn known_type(name: &str) -> Option<Type> {
    let named = Type::named;
    Some(match name {
        "Class" | "Method" | "Ivar" | "BOOL" => named(name),
        "Object" | "Block" | "Variable" => named("id"),
        "Sel" => named("SEL"),
        "Imp" => named("IMP"),
        "Property" => named("objc_property_t"),
        "Protocol" => named("Protocol").pointer(true),
        "Text" => named("c_char").pointer(false),
        _ if SCALARS.split_whitespace().any(|scalar| scalar == name) => named(name),
        _ => return None,
    })
}

/// The header in which programs expect a function, where that is not the one that its file names.
pub fn usual_header(function: &str) -> Option<&'static str> {
    match function {
        "objc_loadWeak" | "objc_storeWeak" => Some("objc/runtime.h"),
        "object_getClassName" | "object_getIndexedIvars" => Some("objc/objc.h"),
        _ => None,
    }
}

/// Avoids the keywords of C++ and Objective-C, and the names of types.
pub fn parameter_name(rust_name: &str) -> &str {
    match rust_name {
        "class" => "cls",
        "new" => "replacement",
        "this" => "object",
        "id" => "identifier",
        other => other,
    }
}

/// Declarations that a hand-written header holds instead.
pub fn is_written_by_hand(name: &str) -> bool {
    matches!(name, "_Block_copy" | "_Block_release")
}

pub fn attributes(function: &str) -> Vec<&'static str> {
    match function {
        "class_createInstance" => vec!["OBJC_RETURNS_RETAINED"],
        "objc_enumerateClasses" => vec!["OBJC_NOT_TAIL_CALLED"],
        "class_createInstances"
        | "objc_constructInstance"
        | "objc_destructInstance"
        | "object_copy"
        | "object_dispose"
        | "object_getInstanceVariable"
        | "object_setInstanceVariable"
        | "object_setInstanceVariableWithStrongDefault" => vec!["OBJC_ARC_UNAVAILABLE"],
        _ => Vec::new(),
    }
}

pub fn condition(name: &str) -> Option<&'static str> {
    (name == "objc_enumerateClasses").then_some("__BLOCKS__")
}

/// The result must have the same [`abi_class`] as the real type.
pub fn respelling(owner: &str, place: &str) -> Option<Type> {
    match (owner, place) {
        ("objc_enumerateClasses", "block") => Some(Type::named("objc_class_visitor")),
        _ => None,
    }
}

/// Types of one class are passed and laid out alike.
pub fn abi_class(ty: &Type) -> String {
    match ty {
        Type::Pointer { .. } | Type::Function(_) => "pointer".into(),
        Type::Named(name) if HANDLES.split(' ').any(|handle| handle == name) => "pointer".into(),
        other => other.to_string(),
    }
}
