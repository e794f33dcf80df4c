//! The two views of the API that ctest compares.

use std::env::consts::ARCH;

use objc_rt_headers::model::{Declaration, Header, Kind, Type};

/// Rust's view of the types that the headers declare by hand. Private ones are not checked.
const PRELUDE: &str = "
use std::ffi::*;
pub type BOOL = i8;
pub type id = *mut objc_object;
pub type Class = *mut objc_class;
pub type SEL = *mut objc_selector;
pub type Method = *mut objc_method;
pub type Ivar = *mut objc_ivar;
pub type objc_property_t = *mut objc_property;
pub type IMP = Option<unsafe extern \"C\" fn()>;
type Protocol = objc_object;
#[repr(C)] pub struct objc_object { pub isa: Class }
#[repr(C)] pub struct objc_super { pub receiver: id, pub super_class: Class }
#[repr(C)] struct objc_class {}
#[repr(C)] struct objc_selector {}
#[repr(C)] struct objc_method {}
#[repr(C)] struct objc_ivar {}
#[repr(C)] struct objc_property {}
";

/// GCC counts `noreturn` as part of a function's type, and ctest cannot spell it.
const C_PRELUDE: &str = "#include <stdlib.h>\n#include <sys/types.h>\n#define noreturn unused\n";

pub struct Probe {
    pub rust: String,
    pub c: String,
}

impl Probe {
    /// ctest compares only a function's address, but a field's whole type. So each export also becomes
    /// a field of `struct exports`, typed by its Rust signature on one side and `__typeof__` on the other.
    pub fn new(headers: &[Header]) -> Self {
        let (mut rust, mut rust_fields, mut c_fields) = (PRELUDE.to_owned(), String::new(), String::new());
        for declaration in headers.iter().flat_map(|header| &header.declarations).filter(|it| is_visible(it))
        {
            let Some(pointer) = pointer_to(declaration) else {
                rust += &format!("{declaration}\n");
                continue;
            };
            let name = &declaration.name;
            rust += &format!("unsafe extern \"C\" {{ {declaration} }}\n");
            rust_fields += &format!("pub of_{name}: {pointer},\n");
            c_fields += &format!("__typeof__(&{name}) of_{name};\n");
        }
        rust += &format!("#[repr(C)] pub struct exports {{\n{rust_fields}}}\n");
        let includes: String = headers.iter().map(|header| format!("#include <{}>\n", header.name)).collect();
        Self { rust, c: format!("{C_PRELUDE}{includes}struct exports {{\n{c_fields}}};\n") }
    }
}

/// Whether GCC sees the declaration on this machine.
fn is_visible(declaration: &Declaration) -> bool {
    declaration.condition.is_none_or(|condition| condition == format!("__{ARCH}__"))
}

fn pointer_to(declaration: &Declaration) -> Option<Type> {
    match &declaration.kind {
        Kind::Function(signature) => Some(Type::Function(Box::new(signature.clone()))),
        Kind::Variable { ty, mutable } => Some(ty.clone().pointer(*mutable)),
        _ => None,
    }
}
