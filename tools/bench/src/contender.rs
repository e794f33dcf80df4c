//! The runtimes being compared, and how to compile for each.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use objc_rt_project::Abi;

use crate::measure::Trial;
use crate::options::Options;
use crate::process::output;

/// Each drop-in's name, its ABI, and the runtime that it replaces.
const DROP_INS: [(&str, Abi, &str); 2] =
    [("gcc-drop-in", Abi::Gcc, "gcc"), ("gnustep-drop-in", Abi::Gnustep, "libobjc2")];

#[derive(Clone)]
pub struct Contender {
    /// Its column heading.
    pub name: &'static str,
    /// The folder of `benches/runtimes` with its `runtime.h` and any root class, and its folder among the
    /// built programs.
    pub adapter: &'static str,
    pub compiler: String,
    pub supports_arc: bool,
    pub c_flags: Vec<String>,
    /// What Objective-C needs beyond `c_flags`.
    pub objc_flags: Vec<String>,
    pub link_flags: Vec<String>,
    /// The folder of a library that replaces, at run time, the one that the programs were linked against.
    swapped_in: Option<PathBuf>,
}

impl Contender {
    pub fn is_drop_in(&self) -> bool {
        self.swapped_in.is_some()
    }

    pub fn trial(&self, program: &Path, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Trial {
        let trial = Trial::new(program, arguments);
        match &self.swapped_in {
            Some(folder) => trial.with_env("LD_LIBRARY_PATH", folder),
            None => trial,
        }
    }

    /// Without this, a missing drop-in would quietly be measured as its original.
    pub fn check_swap(&self, program: &Path) -> Result<()> {
        let Some(folder) = &self.swapped_in else { return Ok(()) };
        let loaded =
            output(Command::new(program).env("LD_LIBRARY_PATH", folder).env("LD_TRACE_LOADED_OBJECTS", "1"))?;
        ensure!(loaded.contains(&*folder.to_string_lossy()), "{program:?} loads nothing from {folder:?}");
        Ok(())
    }
}

/// Returns the comparisons to make. Each lists runtimes, its subject first.
pub fn chosen(options: &Options) -> Result<Vec<Vec<Contender>>> {
    let clang = options.clang.clone().unwrap_or_else(newest_clang);
    let mut present = Vec::new();
    if options.selects_runtime("objc-rt") {
        present.push(objc_rt(&clang, &options.prefix)?);
    }
    if let Some(prefix) = &options.libobjc2 {
        present.push(libobjc2(&clang, prefix)?);
    }
    if let Some(prefix) = &options.objfw {
        present.push(objfw(&clang, prefix)?);
    }
    present.push(gcc());
    let find = |name: &str| {
        let found = present.iter().find(|contender| contender.name == name).cloned();
        found.with_context(|| format!("no runtime {name:?}: is it spelled right, and its prefix given?"))
    };

    let named = options.runtimes.iter().filter(|name| !DROP_INS.iter().any(|it| it.0 == *name));
    let named = named.map(|name| find(name)).collect::<Result<_>>()?;
    let mut comparisons = vec![if options.runtimes.is_empty() { present.clone() } else { named }];
    for (_, abi, original) in DROP_INS.into_iter().filter(|it| options.selects_runtime(it.0)) {
        let original = match find(original) {
            Err(_) if options.runtimes.is_empty() => continue,
            found => found?,
        };
        let swapped_in = Some(abi.folder(&path::absolute(&options.prefix)?.join("lib")));
        comparisons.push(vec![Contender { name: "objc-rt", swapped_in, ..original.clone() }, original]);
    }
    comparisons.retain(|contenders| !contenders.is_empty());
    Ok(comparisons)
}

/// libobjc2 with the GNUstep Base under `prefix`, which brings the root class.
pub fn with_foundation(libobjc2: &Contender, prefix: &Path) -> Result<Contender> {
    let prefix = path::absolute(prefix)?.display().to_string();
    let mut contender = Contender { adapter: "foundation", ..libobjc2.clone() };
    contender.c_flags.extend(["-isystem".into(), format!("{prefix}/include")]);
    contender
        .objc_flags
        .extend(words("-DGNUSTEP -DGNUSTEP_RUNTIME=1 -fconstant-string-class=NSConstantString"));
    let library = [format!("-L{prefix}/lib"), format!("-Wl,-rpath,{prefix}/lib"), "-lgnustep-base".into()];
    contender.link_flags.splice(0..0, library);
    Ok(contender)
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
        swapped_in: None,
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
        swapped_in: None,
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
        swapped_in: None,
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
