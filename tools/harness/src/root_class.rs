//! The `NSObject` that tests inherit from on the GNU ABIs, whose runtimes leave it to a framework.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::{Result, anyhow};
use objc_rt_project::{Abi, in_checkout};
use tempfile::TempDir;

use crate::checker::Checker;
use crate::process::run_cleanly;
use crate::target::{Target, WARNINGS};

/// Holds `<objc/NSObject.h>` and its implementation.
const SOURCES: &str = "ctests/support/gnu";

type Built = OnceLock<Result<(), String>>;

/// A shared library, built when the first test asks for it.
#[derive(Clone)]
pub struct RootClass {
    folder: PathBuf,
    /// The plain build, then one for each checker.
    builds: Arc<[Built; 1 + Checker::ALL.len()]>,
}

impl RootClass {
    pub fn new(scratch: &TempDir) -> Self {
        Self { folder: scratch.path().into(), builds: Arc::default() }
    }

    pub fn compiler_flags(target: &Target) -> Option<String> {
        (target.abi != Abi::Apple).then(|| format!("-I{}", in_checkout(SOURCES).display()))
    }

    pub fn linker_flags(&self, target: &Target) -> Result<Vec<String>> {
        if target.abi == Abi::Apple {
            return Ok(Vec::new());
        }
        let index = target.checker.map_or(0, |checker| 1 + checker as usize);
        let library = self.folder.join(format!("libroot-{}-{index}.so", target.abi));
        let built =
            self.builds[index].get_or_init(|| build(target, &library).map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|error| anyhow!("cannot build the root class: {error}"))?;
        // A C test finds the class by name, and so refers to nothing in the library.
        let flags = ["-Wl,--push-state,--no-as-needed", &library.to_string_lossy(), "-Wl,--pop-state"];
        Ok(flags.map(String::from).into())
    }
}

fn build(target: &Target, library: &Path) -> Result<()> {
    let mut command = target.compiler(target.abi != Abi::Gcc, false);
    command.args(WARNINGS).args(&target.cflags).args(&target.objcflags);
    command.args(RootClass::compiler_flags(target)).args(["-O2", "-g", "-fPIC", "-shared"]);
    run_cleanly(
        command.arg(in_checkout(SOURCES).join("NSObject.m")).args(&target.libs).arg("-o").arg(library),
    )?;
    Ok(())
}
