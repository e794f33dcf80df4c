//! Running other programs.

use std::process::Command;

use anyhow::{Context, Result, ensure};

/// Runs `command` and returns what it printed. A failure carries the command and its complaints.
pub fn output(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot run {:?}", command.get_program()))?;
    let complaints = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{command:?}: {}\n{}", output.status, complaints.trim_end());
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs a benchmark program and returns the number that it printed.
pub fn figure(command: &mut Command) -> Result<f64> {
    // Cargo adds its own folders, which would slow every start and could shadow the installed library.
    let text = output(command.env_remove("LD_LIBRARY_PATH"))?;
    text.trim().parse().with_context(|| format!("{command:?} printed {text:?}, not a number"))
}
