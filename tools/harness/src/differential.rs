//! Programs that must print the same on GCC's runtime and on ours, from `ctests/differential/`.
//!
//! | folder | what it holds |
//! | --- | --- |
//! | `runtime` | programs that need only the runtime |
//! | `foundation` | programs that link GNUstep Base; not run under emulation |
//! | `tools` | shell scripts that drive the distribution's own binaries; not run under emulation |
//!
//! A program is a file, or a folder of files linked in name order, whose `plugin.m` becomes `../plugin.so`.
//! It is built once, against GCC's runtime, and each run has an empty folder as its home. Every run must
//! succeed silently: a program that tests an abort forks, and prints how the child ended.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use libtest_mimic::Trial;
use objc_rt_project::{Abi, in_checkout};

use crate::process::run_cleanly;
use crate::target::{Target, WARNINGS};
use crate::{entries, stem, trial};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Runtime,
    Foundation,
    Tool,
}

pub fn trials(target: &'static Target) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for (area, kind) in [("runtime", Kind::Runtime), ("foundation", Kind::Foundation), ("tools", Kind::Tool)]
    {
        if target.abi != Abi::Gcc || (target.is_emulated() && kind != Kind::Runtime) {
            continue;
        }
        for path in entries(&in_checkout("ctests/differential").join(area))? {
            let name = format!("{}:differential/{area}/{}", target.abi, stem(&path));
            let case = Case { target, kind, path };
            trials.push(trial(name, move |folder| case.test(folder)));
        }
    }
    Ok(trials)
}

struct Case {
    target: &'static Target,
    kind: Kind,
    path: PathBuf,
}

impl Case {
    fn test(&self, folder: &Path) -> Result<()> {
        if self.kind != Kind::Tool {
            self.build(folder)?;
        }
        let ours = self.target.shared_library().canonicalize().context("the gcc ABI is not installed")?;
        let libdir = ours.parent().context("the library has no folder")?;

        let (expected, loaded) = self.run(&folder.join("reference"), None).context("on GCC's runtime")?;
        ensure!(loaded.len() == 1 && !loaded.contains(&ours), "the reference run loaded {loaded:?}");
        ensure!(!expected.trim().is_empty(), "the reference run printed nothing");
        fs::write(folder.join("gcc.txt"), expected)?;

        for (variable, value) in [("LD_PRELOAD", ours.as_path()), ("LD_LIBRARY_PATH", libdir)] {
            let (actual, loaded) = self
                .run(&folder.join(variable), Some((variable, value)))
                .with_context(|| format!("on objc-rt through {variable}"))?;
            ensure!(loaded.iter().eq([&ours]), "{variable} loaded {loaded:?}, not just objc-rt");
            fs::write(folder.join("objc-rt.txt"), actual)?;
            run_cleanly(Command::new("diff").args(["-U1", "gcc.txt", "objc-rt.txt"]).current_dir(folder))
                .with_context(|| format!("the output differs through {variable}"))?;
        }
        Ok(())
    }

    fn build(&self, folder: &Path) -> Result<()> {
        let files = if self.path.is_dir() { entries(&self.path)? } else { vec![self.path.clone()] };
        let sources = files.into_iter().filter(|file| file.extension().is_some_and(|it| it == "m"));
        let (plugin, main): (Vec<_>, Vec<_>) = sources.partition(|file| stem(file) == "plugin");
        let (flags, libs) = match self.kind {
            Kind::Foundation => (gnustep_config("--objc-flags")?, gnustep_config("--base-libs")?),
            _ => (Vec::new(), vec!["-lobjc".into(), "-ldl".into()]),
        };
        for (output, sources, role) in [("main", main, "-rdynamic"), ("plugin.so", plugin, "-shared")] {
            if sources.is_empty() {
                continue;
            }
            let mut gcc = self.target.gcc(false);
            gcc.current_dir(folder).args(&flags).args(WARNINGS);
            gcc.args(["-std=gnu11", "-O1", "-fPIC", "-pthread", "-fobjc-exceptions", "-shared-libgcc", role]);
            gcc.arg("-I").arg(in_checkout("ctests/differential"));
            run_cleanly(gcc.args(sources).args(&libs).args(["-o", output]))?;
        }
        Ok(())
    }

    /// Returns what the program printed, and the Objective-C runtimes that it or its children loaded.
    fn run(&self, home: &Path, setting: Option<(&str, &Path)>) -> Result<(String, BTreeSet<PathBuf>)> {
        let logs = home.with_extension("logs");
        fs::create_dir(home)?;
        fs::create_dir(&logs)?;
        // GNUstep takes the home folder from the password file, so its defaults need moving by name.
        let configuration = home.join("GNUstep.conf");
        let system = fs::read_to_string("/etc/GNUstep/GNUstep.conf").unwrap_or_default();
        let own =
            format!("GNUSTEP_USER_DEFAULTS_DIR={}/Defaults\nGNUSTEP_USER_CONFIG_FILE=\n", home.display());
        fs::write(&configuration, format!("{system}\n{own}"))?;

        let mut command = match self.kind {
            Kind::Tool => Command::new("sh"),
            _ => self.target.launcher(home, "../main"),
        };
        if self.kind == Kind::Tool {
            command.arg("-eu").arg(&self.path);
        }
        command.current_dir(home).env_remove("LD_LIBRARY_PATH").env_remove("LD_PRELOAD");
        command.env("HOME", home).env("TMPDIR", home).env("GNUSTEP_CONFIG_FILE", configuration);
        command.env("TZ", "UTC").env("LC_ALL", "C.UTF-8");

        let log = logs.join("loader");
        let mut loader = vec![("LD_DEBUG", OsStr::new("libs")), ("LD_DEBUG_OUTPUT", log.as_os_str())];
        loader.extend(setting.map(|(variable, value)| (variable, value.as_os_str())));
        if self.target.is_emulated() {
            // For the program's loader only, not the emulator's.
            let pairs: Vec<_> =
                loader.iter().map(|(name, value)| format!("{name}={}", value.display())).collect();
            command.env("QEMU_SET_ENV", pairs.join(","));
        } else {
            command.envs(loader);
        }
        Ok((run_cleanly(&mut command)?, runtimes_in(&logs)?))
    }
}

/// The libraries named `libobjc*` that the dynamic loader's logs say were initialized.
fn runtimes_in(logs: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut runtimes = BTreeSet::new();
    for log in entries(logs)? {
        let text = fs::read_to_string(log)?;
        let libraries = text.lines().filter_map(|line| Some(Path::new(line.split_once("calling init: ")?.1)));
        for runtime in libraries.filter(|library| stem(library).starts_with("libobjc")) {
            // An emulated program's paths may be relative to the emulator's prefix.
            runtimes.insert(runtime.canonicalize().unwrap_or_else(|_| runtime.into()));
        }
    }
    Ok(runtimes)
}

/// Include folders become system ones, because Foundation's headers do not pass `-Wextra`.
fn gnustep_config(question: &str) -> Result<Vec<String>> {
    let answer = run_cleanly(Command::new("gnustep-config").arg(question))?;
    let word = |word: &str| word.strip_prefix("-I").map_or(word.into(), |path| format!("-isystem{path}"));
    Ok(answer.split_whitespace().map(word).collect())
}
