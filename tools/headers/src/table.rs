//! What the Rust sources cannot say: C's names for things, and what source compatibility with Apple's
//! headers asks for beyond the calling convention.

use crate::model::Type;

const SCALARS: &str = "bool u8 u16 u32 u64 usize i8 i16 i32 i64 isize f32 f64 \
    c_void c_char c_schar c_uchar c_short c_ushort c_int c_uint c_long c_ulong";

/// The pointer types that the headers' templates declare.
pub const HANDLES: [&str; 7] = ["id", "Class", "SEL", "IMP", "Method", "Ivar", "objc_property_t"];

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
        "AtomicUsize" => named("usize"),
        _ if SCALARS.split_whitespace().any(|scalar| scalar == name) => named(name),
        _ => return None,
    })
}

/// C's name for a struct or an alias.
pub fn c_name(rust_name: &str) -> &str {
    rust_name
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

/// Declarations that a template or a hand-written header holds instead.
pub fn is_written_by_hand(name: &str) -> bool {
    name.contains('$') || ["BOOL", "YES", "NO", "objc_super", "_Block_copy", "_Block_release"].contains(&name)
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

/// Another type for a parameter, a field or (as "return") a result. It must have the same [`abi_class`].
pub fn respelling(_owner: &str, _place: &str) -> Option<Type> {
    None
}

/// Types of one class are passed and laid out alike.
pub fn abi_class(ty: &Type) -> String {
    match ty {
        Type::Pointer { .. } | Type::Function(_) => "pointer".into(),
        Type::Named(name) if HANDLES.contains(&name.as_str()) => "pointer".into(),
        other => other.to_string(),
    }
}
