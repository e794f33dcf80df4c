//! The picture of the isa and superclass links, in Graphviz's language.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result};
use serde_json::Value;

const PREAMBLE: &str = r##"digraph classes {
  rankdir=BT;
  label="solid: superclass    dashed: isa";
  graph [fontname="Helvetica"];
  node [fontname="Helvetica", shape=box, style="rounded,filled"];
"##;
const ISA: &str = r##"[style=dashed, color="#b3541e", constraint=false]"##;

/// Graphviz reads backslashes and entities inside a label.
fn escaped(name: &str) -> String {
    let escape = |character: char| match character {
        '"' | '\\' => format!("\\{character}"),
        '&' => "&amp;".into(),
        _ if character.is_control() => character.escape_default().to_string().replace('\\', "\\\\"),
        _ => character.into(),
    };
    name.chars().map(escape).collect()
}

/// `list` is the runtime's. A class that it only mentions is drawn too, without its own superclass.
pub fn dot(list: &Value) -> Result<String> {
    let mut links = BTreeMap::new();
    for class in list["classes"].as_array().context("the list has no classes")? {
        let [name, superclass, root] = ["name", "superclass", "root"].map(|key| class[key].as_str());
        let (name, root) = name.zip(root).context("a class has no name")?;
        for mentioned in superclass.into_iter().chain([root]) {
            links.entry(mentioned).or_insert((None, root));
        }
        links.insert(name, (superclass, root));
    }
    let numbers: BTreeMap<&str, usize> = links.keys().copied().zip(0..).collect();

    let mut dot = String::from(PREAMBLE);
    for (name, (superclass, root)) in links {
        let (own, root, label) = (numbers[name], numbers[root], escaped(name));
        writeln!(dot, r##"  c{own} [label="{label}", fillcolor="#dbe9f6"];"##)?;
        writeln!(dot, r##"  m{own} [label="{label} (meta)", fillcolor="#fbe8d3"];"##)?;
        writeln!(dot, "  {{ rank=same; c{own} -> m{own} {ISA}; }}\n  m{own} -> m{root} {ISA};")?;
        match superclass.map(|name| numbers[name]) {
            Some(above) => writeln!(dot, "  c{own} -> c{above};\n  m{own} -> m{above};")?,
            None if own == root => writeln!(dot, "  m{own} -> c{own} [constraint=false];")?,
            None => {}
        }
    }
    Ok(dot + "}\n")
}
