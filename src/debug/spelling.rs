//! Turning a program's names, which may hold any bytes, into text.

use std::fmt::Write;

use crate::model::{Category, Class};
use crate::sys::Text;

/// A byte that is not UTF-8 is spelled `\xff`.
pub fn text(text: Text) -> String {
    let mut spelled = String::new();
    for chunk in text.bytes().utf8_chunks() {
        spelled.push_str(chunk.valid());
        chunk.invalid().iter().for_each(|byte| _ = write!(spelled, "\\x{byte:02x}"));
    }
    spelled
}

/// Escapes whatever would end a line or steer a terminal.
pub fn one_line(text: &str) -> String {
    let mut line = String::with_capacity(text.len());
    for character in text.chars() {
        if character.is_control() { line.extend(character.escape_default()) } else { line.push(character) }
    }
    line
}

pub fn address(address: usize) -> String {
    format!("{address:#x}")
}

pub fn name(class: Class) -> String {
    text(class.ro().label())
}

/// The name, which a class and its metaclass share, and which of the two it is.
pub fn half(class: Class) -> String {
    name(class) + if class.is_metaclass() { " (meta)" } else { "" }
}

/// `-[Class(Category) selector]`, on one line.
pub fn method(class: Class, category: Option<Category>, selector: Text) -> String {
    let sign = if class.is_metaclass() { '+' } else { '-' };
    let category = category.map_or_else(String::new, |category| format!("({})", text(category.name)));
    one_line(&format!("{sign}[{}{category} {}]", name(class), text(selector)))
}
