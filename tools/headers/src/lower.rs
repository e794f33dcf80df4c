//! Restates Rust's types as C's.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};
use quote::ToTokens;
use syn::{FnArg, GenericArgument, Item, Pat, PathArguments, ReturnType};

use crate::abi::Abi;
use crate::model::{Signature, Type};
use crate::scan::{has_attribute, is_shared_with_c};
use crate::table;

/// What the crate's own type names stand for.
pub struct Lowering {
    pub abi: Abi,
    /// Types that the headers declare.
    declared: HashSet<String>,
    /// Aliases and transparent structs that C does not see.
    synonyms: HashMap<String, syn::Type>,
}

impl Lowering {
    /// Takes each file's items, and whether the file has a header.
    pub fn new<'a>(abi: Abi, files: impl Iterator<Item = (bool, &'a [Item])>) -> Self {
        let mut this = Self { abi, declared: HashSet::new(), synonyms: HashMap::new() };
        for (has_header, item) in files.flat_map(|(flag, items)| items.iter().map(move |item| (flag, item))) {
            let (name, synonym) = match item {
                Item::Type(it) => (&it.ident, Some(&*it.ty)),
                Item::Struct(it) if has_attribute(&it.attrs, "repr (transparent)") => {
                    (&it.ident, it.fields.iter().next().map(|field| &field.ty))
                }
                Item::Struct(it) => (&it.ident, None),
                _ => continue,
            };
            if has_header && is_shared_with_c(item) {
                this.declared.insert(name.to_string());
            } else if let Some(synonym) = synonym {
                this.synonyms.insert(name.to_string(), synonym.clone());
            }
        }
        this
    }

    pub fn function(&self, name: &str, signature: &syn::Signature) -> Result<Signature> {
        let parameter = |input: &FnArg| {
            let FnArg::Typed(input) = input else { bail!("a method cannot be exported") };
            let Pat::Ident(pattern) = &*input.pat else { bail!("a parameter has no name") };
            let label = pattern.ident.to_string();
            let label = label.trim_start_matches("r#").trim_matches('_');
            Ok((table::parameter_name(label).into(), self.place(name, label, &input.ty)?))
        };
        Ok(Signature {
            parameters: signature.inputs.iter().map(parameter).collect::<Result<_>>()?,
            result: result(&signature.output).map(|ty| self.place(name, "return", ty)).transpose()?,
        })
    }

    /// A variable's type, and whether it can change.
    pub fn variable(&self, name: &str, item: &syn::ItemStatic) -> Result<(Type, bool)> {
        let spelling = item.ty.to_token_stream().to_string();
        let mutable = matches!(item.mutability, syn::StaticMutability::Mut(_))
            || ["Atomic", "Link", "Cell"].iter().any(|wrapper| spelling.contains(wrapper));
        Ok((self.ty(&item.ty).context(name.to_owned())?, mutable))
    }

    /// The type of a parameter, result or field, with the table's respelling if there is one.
    pub fn place(&self, owner: &str, place: &str, ty: &syn::Type) -> Result<Type> {
        let actual = self.ty(ty).with_context(|| place.to_owned())?;
        let Some(respelled) = self.abi.respelling(owner, place) else { return Ok(actual) };
        let (before, after) = (table::abi_class(&actual), table::abi_class(&respelled));
        ensure!(before == after, "{place}: the table's `{respelled}` is not passed as `{actual}` is");
        Ok(respelled)
    }

    pub fn ty(&self, ty: &syn::Type) -> Result<Type> {
        Ok(match ty {
            syn::Type::Path(it) => self.path(it.path.segments.last().context("an empty path")?)?,
            syn::Type::Ptr(it) => self.ty(&it.elem)?.pointer(it.mutability.is_some()),
            syn::Type::Reference(it) => {
                let target = self.ty(&it.elem)?;
                target.pointer(it.mutability.is_some() || is_writable_through_reference(&it.elem))
            }
            syn::Type::Tuple(it) if it.elems.is_empty() => Type::named("c_void"),
            syn::Type::Array(it) => Type::Array(Box::new(self.ty(&it.elem)?), length(&it.len)?),
            syn::Type::BareFn(it) => {
                let parameter = |input: &syn::BareFnArg| {
                    let label = input.name.as_ref().map_or("_".into(), |(name, _)| name.to_string());
                    Ok((table::parameter_name(&label).into(), self.ty(&input.ty)?))
                };
                Type::Function(Box::new(Signature {
                    parameters: it.inputs.iter().map(parameter).collect::<Result<_>>()?,
                    result: result(&it.output).map(|ty| self.ty(ty)).transpose()?,
                }))
            }
            _ => bail!("`{}` has no C form", ty.to_token_stream()),
        })
    }

    fn path(&self, segment: &syn::PathSegment) -> Result<Type> {
        let name = segment.ident.to_string();
        if let Some(ty) = table::known_type(&name) {
            return Ok(ty);
        }
        match (name.as_str(), argument(segment)) {
            ("Option" | "Link" | "Cell" | "UnsafeCell" | "MaybeUninit", Some(inner)) => self.ty(inner),
            ("NonNull" | "AtomicPtr", Some(inner)) => Ok(self.ty(inner)?.pointer(true)),
            _ if self.declared.contains(&name) => Ok(Type::named(&name)),
            _ => self.ty(self
                .synonyms
                .get(&name)
                .with_context(|| format!("`{name}` has no C form: see table.rs"))?),
        }
    }
}

fn result(output: &ReturnType) -> Option<&syn::Type> {
    match output {
        ReturnType::Type(_, ty) if !matches!(**ty, syn::Type::Never(_)) => Some(ty),
        _ => None,
    }
}

fn argument(segment: &syn::PathSegment) -> Option<&syn::Type> {
    let PathArguments::AngleBracketed(arguments) = &segment.arguments else { return None };
    arguments.args.iter().find_map(|it| if let GenericArgument::Type(ty) = it { Some(ty) } else { None })
}

fn is_writable_through_reference(ty: &syn::Type) -> bool {
    let syn::Type::Path(ty) = ty else { return false };
    let name = ty.path.segments.last().map(|segment| segment.ident.to_string()).unwrap_or_default();
    name.starts_with("Atomic") || ["Variable", "Link", "Cell", "UnsafeCell"].contains(&name.as_str())
}

fn length(expression: &syn::Expr) -> Result<usize> {
    let text = expression.to_token_stream().to_string();
    text.parse().with_context(|| format!("the array length `{text}` is not a literal"))
}
