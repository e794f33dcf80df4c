//! Runs the scripts in `ctests/adoption`, which install, package and find the library as users do.
//!
//! Each starts in an empty folder, and sees `CHECKOUT`, `OBJC_RT_PREFIX`, `OBJC_RT_ABIS` and `CLANG`.

use std::process::Command;

use anyhow::Result;
use libtest_mimic::Trial;
use objc_rt_project::{Abi, in_checkout};

use crate::process::run_cleanly;
use crate::target::Target;
use crate::{entries, stem, trial};

pub fn trials(targets: &'static [Target]) -> Result<Vec<Trial>> {
    let Some(apple) = targets.iter().find(|target| target.abi == Abi::Apple && !target.is_emulated()) else {
        return Ok(Vec::new());
    };
    let mut scripts = entries(&in_checkout("ctests/adoption"))?;
    scripts.retain(|path| path.extension().is_some_and(|extension| extension == "sh"));
    let trials = scripts.into_iter().map(|script| {
        trial(format!("apple:adoption/{}", stem(&script)), move |folder| {
            let abis: Vec<_> = targets.iter().map(|target| target.abi.to_string()).collect();
            let mut shell = Command::new("sh");
            shell.arg("-eu").arg(script).current_dir(folder).env_remove("LD_LIBRARY_PATH");
            shell.env("CHECKOUT", in_checkout("")).env("OBJC_RT_PREFIX", &apple.prefix);
            run_cleanly(shell.env("OBJC_RT_ABIS", abis.join(" ")).env("CLANG", &apple.default_clang))?;
            Ok(())
        })
    });
    Ok(trials.collect())
}
