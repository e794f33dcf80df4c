//! Checks the installed Apple headers against the Rust declarations with ctest: the size, alignment and
//! fields of every type, the value of every constant, and the type and address of every export.
//!
//! `OBJC_RT_PREFIX` names the install, which must be for this machine's architecture.

mod probe;

use std::path::{self, Path};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use objc_rt_headers::Abi;

use crate::probe::Probe;

fn main() -> Result<()> {
    let prefix = env::var_os("OBJC_RT_PREFIX").context("set OBJC_RT_PREFIX, or run `make layout-check`")?;
    let prefix = path::absolute(prefix)?;
    let folder = tempfile::tempdir()?;
    let folder = folder.path();

    let probe = Probe::new(&objc_rt_headers::read(Abi::Apple)?);
    fs::write(folder.join("api.rs"), &probe.rust)?;
    fs::write(folder.join("api.h"), &probe.c)?;
    fs::write(folder.join("main.rs"), "include!(\"api.rs\");\ninclude!(\"checks.rs\");\n")?;
    generate_checks(folder)?;

    let mut gcc = Command::new("gcc");
    // ctest learns whether a type is signed by comparing a value with zero.
    gcc.args(["-Wall", "-Wextra", "-Werror", "-Wno-type-limits", "-fPIC", "-I.", "-c", "checks.c", "-I"])
        .arg(prefix.join("include/objc-rt"));
    run(&mut gcc, folder)?;
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--cap-lints=allow", "main.rs", "-Clink-arg=checks.o"]);
    run(rustc.arg(format!("-Clink-arg={}", prefix.join("lib/libobjc-rt.so.1").display())), folder)?;
    run(Command::new(folder.join("main")).env("LD_LIBRARY_PATH", prefix.join("lib")), folder)
}

fn generate_checks(folder: &Path) -> Result<()> {
    let mut generator = ctest::TestGenerator::new();
    generator.header("api.h").edition(2024).out_dir(folder).skip_private(true);
    generator.target(&format!("{}-unknown-linux-gnu", env::consts::ARCH));
    generator.generate_files(folder.join("api.rs"), "checks.rs")?;
    Ok(())
}

fn run(command: &mut Command, folder: &Path) -> Result<()> {
    let status = command.current_dir(folder).status().with_context(|| format!("cannot start {command:?}"))?;
    ensure!(status.success(), "{command:?}: {status}");
    Ok(())
}
