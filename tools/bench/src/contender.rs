//! The runtimes being compared, and how to compile for each.

use std::path::{self, Path};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::options::Options;
use crate::process::output;

#[derive(Clone)]
pub struct Contender {
    /// Its column heading and its folder among the built programs.
    pub name: &'static str,
    /// The folder of `benches/runtimes` with its `runtime.h` and any root class.
    pub adapter: &'static str,
    pub compiler: String,
    pub supports_arc: bool,
    pub c_flags: Vec<String>,
    /// What Objective-C needs beyond `c_flags`.
    pub objc_flags: Vec<String>,
    pub link_flags: Vec<String>,
}

/// Returns the chosen runtimes, the subject of the comparison first.
pub fn chosen(options: &Options) -> Result<Vec<Contender>> {
    let clang = options.clang.clone().unwrap_or_else(newest_clang);
    let mut present = Vec::new();
    if options.runtimes.is_empty() || options.runtimes.iter().any(|name| name == "objc-rt") {
        present.push(objc_rt(&clang, &options.prefix)?);
    }
    if let Some(prefix) = &options.libobjc2 {
        present.push(libobjc2(&clang, prefix)?);
    }
    if let Some(prefix) = &options.objfw {
        present.push(objfw(&clang, prefix)?);
    }
    present.push(gcc());
    if options.runtimes.is_empty() {
        return Ok(present);
    }
    let find = |name: &String| {
        let found = present.iter().find(|contender| contender.name == name).cloned();
        found.with_context(|| format!("no runtime {name:?}: is it spelled right, and its prefix given?"))
    };
    options.runtimes.iter().map(find).collect()
}

fn objc_rt(clang: &str, prefix: &Path) -> Result<Contender> {
    let modules = path::absolute(prefix)?.join("lib/pkgconfig");
    let ask = |question| {
        let mut command = Command::new("pkg-config");
        command.env("PKG_CONFIG_LIBDIR", &modules).env_remove("PKG_CONFIG_PATH");
        output(command.args([question, "objc-rt"])).map(|answer| words(&answer))
    };
    let mut link_flags = ask("--libs")?;
    link_flags.push(format!("-Wl,-rpath,{}", ask("--variable=libdir")?.join(" ")));
    Ok(Contender {
        name: "objc-rt",
        adapter: "objc-rt",
        compiler: clang.into(),
        supports_arc: true,
        c_flags: ask("--cflags")?,
        objc_flags: ask("--variable=objcflags")?,
        link_flags,
    })
}

fn libobjc2(clang: &str, prefix: &Path) -> Result<Contender> {
    // From version 2.2 of the ABI, clang calls the runtime's allocation shortcuts.
    installed_peer("libobjc2", clang, prefix, "objc", "-fobjc-runtime=gnustep-2.2 -fblocks")
}

fn objfw(clang: &str, prefix: &Path) -> Result<Contender> {
    installed_peer("objfw", clang, prefix, "objfwrt", "-fobjc-runtime=objfw-1.6")
}

fn installed_peer(
    name: &'static str,
    clang: &str,
    prefix: &Path,
    library: &str,
    flags: &str,
) -> Result<Contender> {
    let prefix = path::absolute(prefix)?;
    let file = prefix.join(format!("lib/lib{library}.so"));
    // Without this, the linker would quietly take a system library of the same name.
    ensure!(file.exists(), "{name} is not installed there: {} is missing", file.display());
    let prefix = prefix.display();
    Ok(Contender {
        name,
        adapter: name,
        compiler: clang.into(),
        supports_arc: true,
        c_flags: vec!["-fno-plt".into(), "-isystem".into(), format!("{prefix}/include")],
        objc_flags: words(&format!("{flags} -fexceptions -fobjc-exceptions")),
        link_flags: vec![
            format!("-L{prefix}/lib"),
            format!("-Wl,-rpath,{prefix}/lib"),
            format!("-l{library}"),
        ],
    })
}

fn gcc() -> Contender {
    Contender {
        name: "gcc",
        adapter: "gcc",
        compiler: "gcc".into(),
        supports_arc: false,
        c_flags: words("-fno-plt"),
        objc_flags: words("-fexceptions -fobjc-exceptions"),
        link_flags: words("-lobjc -shared-libgcc"),
    }
}

/// Older versions lack the peers' fastest calling sequences, and a plain `clang` is often the oldest.
fn newest_clang() -> String {
    let mut versioned = (18..40).rev().map(|version| format!("clang-{version}"));
    versioned.find(|name| output(Command::new(name).arg("--version")).is_ok()).unwrap_or("clang".into())
}

fn words(text: &str) -> Vec<String> {
    text.split_whitespace().map(String::from).collect()
}
