//! Finds the files that name a header, and the exported items in them.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{Attribute, Expr, ExprLit, Item, Lit, Visibility};

use crate::abi::Abi;
use crate::lower::Lowering;
use crate::model::{Declaration, Field, Header, Kind};
use crate::{in_checkout, table};

/// Every header that some file claims with a first line of ``//! Declared in `<NAME>`.``
pub fn read(abi: Abi) -> Result<Vec<Header>> {
    let mut files = Vec::new();
    for path in rust_files(&in_checkout("src"))?.into_iter().filter(|path| abi.builds(path)) {
        let file =
            syn::parse_file(&fs::read_to_string(&path)?).with_context(|| path.display().to_string())?;
        files.push((path, file));
    }
    let lowering =
        Lowering::new(abi, files.iter().map(|(_, file)| (header_of(file).is_some(), &file.items[..])));

    let mut headers = BTreeMap::<String, Vec<Declaration>>::new();
    for (path, file) in &files {
        if let Some(header) = header_of(file) {
            let found = declarations(&lowering, &header, &file.items);
            for (header, declaration) in found.with_context(|| path.display().to_string())? {
                headers.entry(header.into()).or_default().push(declaration);
            }
        }
    }
    Ok(headers.into_iter().map(|(name, declarations)| Header { name, declarations }).collect())
}

fn rust_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            files.extend(rust_files(&path)?);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            files.push(path);
        }
    }
    // The calls that every ABI shares come first in a header.
    files.sort_by_key(|path| (!path.starts_with(in_checkout("src/api")), path.clone()));
    Ok(files)
}

fn header_of(file: &syn::File) -> Option<String> {
    docs(&file.attrs)
        .iter()
        .find_map(|line| Some(line.split_once("Declared in `<")?.1.split_once('>')?.0.into()))
}

/// Each declaration with its header, given the one that the file claims.
fn declarations<'a>(
    lowering: &Lowering,
    claimed: &'a str,
    items: &[Item],
) -> Result<Vec<(&'a str, Declaration)>> {
    let mut found = Vec::new();
    for item in items {
        match item {
            Item::Macro(call) if call.mac.path.is_ident("with_struct_return_forms") => {
                let inner = declarations(lowering, claimed, &call.mac.parse_body::<syn::File>()?.items)?;
                // libobjc2 has these on every architecture.
                let condition = (lowering.abi == Abi::Apple).then_some("__x86_64__");
                found.extend(inner.into_iter().map(|(header, it)| (header, Declaration { condition, ..it })));
            }
            _ => found.extend(declaration(lowering, claimed, item)?),
        }
    }
    Ok(found)
}

fn declaration<'a>(
    lowering: &Lowering,
    claimed: &'a str,
    item: &Item,
) -> Result<Option<(&'a str, Declaration)>> {
    let (attributes, identifier) = match item {
        Item::Fn(it) if is_exported(&it.attrs) => (&it.attrs, &it.sig.ident),
        Item::Static(it) if is_exported(&it.attrs) => (&it.attrs, &it.ident),
        Item::Const(it) if is_public(&it.vis) => (&it.attrs, &it.ident),
        Item::Struct(it) if is_shared_with_c(item) => (&it.attrs, &it.ident),
        Item::Type(it) if is_shared_with_c(item) => (&it.attrs, &it.ident),
        _ => return Ok(None),
    };
    let name = export_name(attributes).unwrap_or_else(|| identifier.to_string());
    let Some(header) = lowering.abi.header(&name, claimed) else { return Ok(None) };
    let mut macros = lowering.abi.attributes(&name);
    if matches!(item, Item::Fn(it) if it.sig.output.to_token_stream().to_string().ends_with('!')) {
        macros.push("OBJC_NORETURN");
    }
    let kind = kind(lowering, &name, item).with_context(|| name.clone())?;
    Ok(Some((
        header,
        Declaration {
            docs: docs(attributes),
            kind,
            attributes: macros,
            condition: table::condition(&name),
            name,
        },
    )))
}

fn kind(lowering: &Lowering, name: &str, item: &Item) -> Result<Kind> {
    Ok(match item {
        Item::Fn(it) => Kind::Function(lowering.function(name, &it.sig)?),
        Item::Static(it) => {
            let (ty, mutable) = lowering.variable(name, it)?;
            Kind::Variable { ty, mutable }
        }
        Item::Const(it) => {
            Kind::Constant { ty: lowering.ty(&it.ty)?, value: it.expr.to_token_stream().to_string() }
        }
        Item::Type(it) => Kind::Alias(lowering.ty(&it.ty)?),
        Item::Struct(it) => {
            let field = |field: &syn::Field| {
                let field_name = field.ident.as_ref().context("a field has no name")?.to_string();
                let ty = lowering.place(name, &field_name, &field.ty)?;
                Ok(Field { name: field_name, docs: docs(&field.attrs), ty })
            };
            Kind::Struct(it.fields.iter().map(field).collect::<Result<_>>()?)
        }
        _ => unreachable!("`declaration` passes no other item"),
    })
}

/// Whether a type in a header's file is declared to C under a name of its own.
pub fn is_shared_with_c(item: &Item) -> bool {
    match item {
        Item::Struct(it) => is_public(&it.vis) && has_attribute(&it.attrs, "repr (C)"),
        Item::Type(it) => is_public(&it.vis) && it.generics.params.is_empty(),
        _ => false,
    }
}

pub fn has_attribute(attributes: &[Attribute], text: &str) -> bool {
    attributes.iter().any(|attribute| attribute.meta.to_token_stream().to_string() == text)
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}

fn is_exported(attributes: &[Attribute]) -> bool {
    has_attribute(attributes, "unsafe (no_mangle)") || export_name(attributes).is_some()
}

fn export_name(attributes: &[Attribute]) -> Option<String> {
    let wrapped = attributes.iter().filter(|attribute| attribute.path().is_ident("unsafe"));
    let mut pairs = wrapped.filter_map(|attribute| attribute.parse_args::<syn::MetaNameValue>().ok());
    string(&pairs.find(|pair| pair.path.is_ident("export_name"))?.value)
}

fn docs(attributes: &[Attribute]) -> Vec<String> {
    let lines = attributes.iter().filter(|attribute| attribute.path().is_ident("doc"));
    lines.filter_map(|attribute| string(&attribute.meta.require_name_value().ok()?.value)).collect()
}

fn string(expression: &Expr) -> Option<String> {
    match expression {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}
