//! Builds and runs everything in `ctests/` and `c-examples/` against an installed objc-rt.
//!
//! The command line is that of `cargo test`, and a test is named `ABI:AREA/NAME`. The environment says what
//! to test:
//!
//! | variable | meaning |
//! | --- | --- |
//! | `OBJC_RT_PREFIX` | the install to test (required) |
//! | `OBJC_RT_ABIS` | which of `apple gcc gnustep`; all by default |
//! | `OBJC_RT_ARCH` | `x86_64` or `aarch64`; a foreign one runs under qemu-user |
//! | `OBJC_RT_CHECKER` | `valgrind` or `asan`: run the test programs under it, and nothing else |
//! | `OBJC_RT_STRESS_SECONDS` | how long `stress/mixed_work` runs; setting it also shows what that did |
//! | `OBJC_RT_KEEP` | if set, a failed test's folder is kept for debugging |
//! | `CLANG` | the Objective-C compiler, `clang` by default |

mod adoption;
mod checker;
mod differential;
mod directives;
mod exports;
mod headers;
mod linking;
mod mixing;
mod process;
mod program;
mod root_class;
mod source;
mod stress;
mod suite;
mod target;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use libtest_mimic::{Arguments, Trial};
use objc_rt_project::Abi;

use crate::checker::Checker;
use crate::target::Target;

fn main() -> Result<ExitCode> {
    let arguments = Arguments::from_args();
    let scratch = tempfile::Builder::new().prefix("objc-rt-shared-").tempdir()?;
    let targets: &'static [Target] = Target::from_environment(&scratch)?.leak();
    process::forbid_core_dumps();

    let trials = match env::var("OBJC_RT_CHECKER").ok().filter(|name| !name.is_empty()) {
        Some(name) => sweep(targets, Checker::parse(&name)?)?,
        None => everything(targets)?,
    };
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}

fn sweep(targets: &[Target], checker: Checker) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for target in targets {
        trials.extend(suite::trials(Box::leak(Box::new(target.under(checker))))?);
    }
    Ok(trials)
}

fn everything(targets: &'static [Target]) -> Result<Vec<Trial>> {
    let mut trials = adoption::trials(targets)?;
    for target in targets {
        trials.extend(suite::trials(target)?);
        trials.extend(stress::trials(target)?);
        trials.extend(headers::trials(target)?);
        trials.extend(exports::trials(target));
        trials.extend(mixing::trials(target, targets));
        trials.extend(differential::trials(target)?);
        if target.abi == Abi::Apple {
            trials.extend(linking::trials(target));
        }
    }
    Ok(trials)
}

/// What a folder holds, in name order.
fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let mut paths = listing.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

/// A file's name without its extension.
fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// A test whose body is given an empty folder outside the checkout.
fn trial(name: String, body: impl FnOnce(&Path) -> Result<()> + Send + 'static) -> Trial {
    Trial::test(name, move || {
        let folder = tempfile::Builder::new().prefix("objc-rt-test-").tempdir()?;
        body(folder.path()).map_err(|error| match env::var_os("OBJC_RT_KEEP") {
            Some(_) => format!("{error:#}\nkept {}", folder.keep().display()).into(),
            None => format!("{error:#}").into(),
        })
    })
}
