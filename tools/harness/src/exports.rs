//! The libraries define the C API, all of it and nothing else.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use libtest_mimic::Trial;
use objc_rt_project::{Abi, in_checkout};

use crate::process::run_cleanly;
use crate::target::{Target, WARNINGS};
use crate::{headers, trial};

/// Class symbols, which a program may define for itself.
const CLASSES: [&str; 3] = ["OBJC_CLASS_$_", "OBJC_METACLASS_$_", "__CFConstantStringClassReference"];

/// Other names that only compiled code and the start object refer to, by prefix.
const COMPILER_ABI: [&str; 7] = [
    "OBJC_EHTYPE_",
    "OBJC_IVAR_$_",
    "__objc_exec_class",
    "__objc_load",
    "__objc_personality_v0",
    "_objc_rt_load_image",
    "objc_ehtype_vtable",
];

/// Only the debugger scripts use these.
const FOR_DEBUGGERS: &str = "_objc_rt_debug_";

pub fn trials(target: &'static Target) -> Vec<Trial> {
    let name = |test| format!("{}:exports/{test}", target.abi);
    let mut trials = vec![
        trial(name("none_has_gone"), |_| none_has_gone(target)),
        trial(name("dynamic_section"), |_| dynamic_section(target)),
    ];
    if target.abi == Abi::Apple {
        trials.push(trial(name("all_are_declared"), |folder| all_are_declared(target, folder)));
        trials.push(trial(name("archive_matches"), |_| archive_matches(target)));
    }
    trials
}

/// A line of `ctests/exports/ABI.txt` is a name, followed by an architecture if only that one has it.
fn none_has_gone(target: &Target) -> Result<()> {
    let list = fs::read_to_string(in_checkout(&format!("ctests/exports/{}.txt", target.abi)))?;
    let exported = exported(target)?;
    let rows = list.lines().map(|line| line.split_once(' ').unwrap_or((line, &target.arch)));
    let names = rows.filter(|(_, arch)| *arch == target.arch).map(|(name, _)| name);
    let gone: Vec<_> = names.filter(|name| !exported.contains(*name)).collect();
    ensure!(gone.is_empty(), "not exported: {gone:?}");
    Ok(())
}

fn all_are_declared(target: &Target, folder: &Path) -> Result<()> {
    let mut text = String::new();
    for header in headers::installed(target)? {
        text += &format!("#include <{}>\n", header.display());
    }
    for name in exported(target)? {
        if !CLASSES.iter().chain(&COMPILER_ABI).chain([&FOR_DEBUGGERS]).any(|it| name.starts_with(it)) {
            text += &format!("typedef __typeof__(&{name}) declared_{name};\n");
        }
    }
    fs::write(folder.join("uses.c"), text)?;
    let mut clang = target.compiler(true, false);
    clang.current_dir(folder).args(WARNINGS).args(&target.cflags);
    run_cleanly(clang.args(["-fblocks", "-fsyntax-only", "-ferror-limit=0", "uses.c"]))?;
    Ok(())
}

fn archive_matches(target: &Target) -> Result<()> {
    let symbols = symbols(target, "--extern-only", &target.libdir.join("libobjc-rt.a"))?;
    for (name, kind) in symbols.iter().filter(|(name, _)| CLASSES.iter().any(|it| name.starts_with(it))) {
        ensure!(kind == "V" || kind == "W", "{name} is not weak");
    }
    let mut expected = exported(target)?;
    expected.insert("__objc_rt_image".into());
    let found: BTreeSet<_> = symbols.into_iter().map(|(name, _)| name).collect();
    let strays: Vec<_> = found.symmetric_difference(&expected).collect();
    ensure!(strays.is_empty(), "in only one of the two libraries: {strays:?}");
    Ok(())
}

fn dynamic_section(target: &Target) -> Result<()> {
    let section = run_cleanly(target.binutil("readelf").arg("--dynamic").arg(target.shared_library()))?;
    for wanted in [&format!("[{}]", target.abi.soname()), "NODELETE"] {
        ensure!(section.contains(wanted), "no {wanted} in\n{section}");
    }
    for unwanted in ["SYMBOLIC", "TEXTREL", "libstdc++", "libffi"] {
        ensure!(!section.contains(unwanted), "{unwanted} in\n{section}");
    }
    Ok(())
}

fn exported(target: &Target) -> Result<BTreeSet<String>> {
    let symbols = symbols(target, "--dynamic", &target.shared_library())?;
    ensure!(symbols.iter().any(|(name, _)| name == "objc_getClass"), "objc_getClass is not exported");
    Ok(symbols.into_iter().map(|(name, _)| name).collect())
}

/// The name and `nm` letter of each symbol that a library defines.
fn symbols(target: &Target, table: &str, library: &Path) -> Result<Vec<(String, String)>> {
    let listing = run_cleanly(target.binutil("nm").args([table, "--defined-only", "-P"]).arg(library))?;
    let rows = listing.lines().filter(|line| !line.ends_with(':')).filter_map(|line| {
        let mut words = line.split(' ').map(String::from);
        Some((words.next()?, words.next()?))
    });
    Ok(rows.collect())
}
