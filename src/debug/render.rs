//! Writing out a view's tree, for people or as JSON.

use std::fmt::Write;

use serde_json::{Map, Value};

use super::spelling::one_line;

#[derive(Clone, Copy)]
pub enum Format {
    Text,
    Json,
}

impl Format {
    /// The result ends in a newline.
    pub fn render(self, view: &Value) -> String {
        match (self, view) {
            (Self::Text, Value::Object(fields)) => {
                let mut text = String::new();
                write_fields(&mut text, fields, 0);
                text
            }
            _ => format!("{view:#}\n"),
        }
    }
}

/// A value that fits on a line: anything that holds no record.
fn cell(value: &Value) -> Option<String> {
    match value {
        Value::Null => Some("-".into()),
        Value::Bool(flag) => Some(if *flag { "yes" } else { "no" }.into()),
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) => Some(one_line(text)),
        Value::Array(items) if items.is_empty() => Some("-".into()),
        Value::Array(items) => Some(items.iter().map(cell).collect::<Option<Vec<_>>>()?.join(", ")),
        Value::Object(_) => None,
    }
}

/// Fields with nothing in them are left out.
fn write_fields(text: &mut String, fields: &Map<String, Value>, indent: usize) {
    let is_empty = |value: &Value| value.is_null() || value.as_array().is_some_and(Vec::is_empty);
    for (key, value) in fields.iter().filter(|(_, value)| !is_empty(value)) {
        let rest = cell(value).map_or_else(String::new, |cell| format!(" {cell}"));
        _ = writeln!(text, "{:indent$}{key}:{rest}", "");
        match value {
            Value::Object(fields) => write_fields(text, fields, indent + 2),
            Value::Array(records) if rest.is_empty() => write_records(text, records, indent + 2),
            _ => {}
        }
    }
}

/// Records of one shape: a table if they are flat, and otherwise a paragraph each.
fn write_records(text: &mut String, records: &[Value], indent: usize) {
    let records: Vec<_> = records.iter().filter_map(Value::as_object).collect();
    let rows: Option<Vec<Vec<String>>> = records.iter().map(|row| row.values().map(cell).collect()).collect();
    match (records.first(), rows) {
        (Some(first), Some(mut rows)) => {
            rows.insert(0, first.keys().map(|key| key.to_uppercase()).collect());
            write_table(text, &rows, indent);
        }
        _ => {
            for (index, record) in records.into_iter().enumerate() {
                text.push_str(if index > 0 { "\n" } else { "" });
                write_fields(text, record, indent);
            }
        }
    }
}

fn write_table(text: &mut String, rows: &[Vec<String>], indent: usize) {
    /// A longer cell pushes the rest of its own row aside, not every row's.
    const WIDEST: usize = 48;
    let lengths =
        |column| rows.iter().filter_map(move |row| row.get(column)).map(|it: &String| it.chars().count());
    let widths: Vec<usize> = (0..rows[0].len())
        .map(|column| lengths(column).filter(|&it| it <= WIDEST).max().unwrap_or(0))
        .collect();
    for row in rows {
        let line: String = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  ")).collect();
        _ = writeln!(text, "{:indent$}{}", "", line.trim_end());
    }
}
