//! The C API, with C's names. Everything displays as Rust that cbindgen and ctest can read.

use std::fmt::{self, Display, Formatter};

#[derive(Clone, Debug, PartialEq)]
pub enum Type {
    Named(String),
    Pointer { to: Box<Type>, mutable: bool },
    Array(Box<Type>, usize),
    Function(Box<Signature>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<(String, Type)>,
    pub result: Option<Type>,
}

pub struct Field {
    pub name: String,
    pub docs: Vec<String>,
    pub ty: Type,
}

pub enum Kind {
    Function(Signature),
    Variable { ty: Type, mutable: bool },
    Constant { ty: Type, value: String },
    Struct(Vec<Field>),
    Alias(Type),
}

pub struct Declaration {
    pub name: String,
    pub docs: Vec<String>,
    pub kind: Kind,
    /// Macros of `<objc/objc-api.h>` that follow a prototype.
    pub attributes: Vec<&'static str>,
    /// The preprocessor macro without which this is not declared.
    pub condition: Option<&'static str>,
}

pub struct Header {
    /// As in an `#include`.
    pub name: String,
    pub declarations: Vec<Declaration>,
}

impl Type {
    pub fn named(name: &str) -> Self {
        Self::Named(name.into())
    }

    pub fn pointer(self, mutable: bool) -> Self {
        Self::Pointer { to: Box::new(self), mutable }
    }
}

impl Display for Type {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Named(name) => out.write_str(name),
            Self::Pointer { to, mutable } => write!(out, "*{} {to}", if *mutable { "mut" } else { "const" }),
            Self::Array(element, length) => write!(out, "[{element}; {length}]"),
            Self::Function(signature) => write!(out, "Option<unsafe extern \"C\" fn{signature}>"),
        }
    }
}

impl Display for Signature {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let parameters: Vec<_> = self.parameters.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        write!(out, "({})", parameters.join(", "))?;
        self.result.iter().try_for_each(|result| write!(out, " -> {result}"))
    }
}

/// Writes `lines` as Rust documentation.
pub fn documentation(lines: &[String]) -> String {
    lines.iter().map(|line| format!("#[doc = {line:?}]\n")).collect()
}

/// A type or a constant in full; a function or a variable as it would stand in an `extern` block.
impl Display for Declaration {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let name = &self.name;
        match &self.kind {
            Kind::Function(signature) => write!(out, "pub fn {name}{signature};"),
            Kind::Variable { ty, mutable: true } => write!(out, "pub static mut {name}: {ty};"),
            Kind::Variable { ty, mutable: false } => write!(out, "pub static {name}: {ty};"),
            Kind::Constant { ty, value } => write!(out, "pub const {name}: {ty} = {value};"),
            Kind::Alias(ty) => write!(out, "pub type {name} = {ty};"),
            Kind::Struct(fields) => {
                writeln!(out, "#[repr(C)] pub struct {name} {{")?;
                for field in fields {
                    writeln!(out, "{}pub {}: {},", documentation(&field.docs), field.name, field.ty)?;
                }
                out.write_str("}")
            }
        }
    }
}
