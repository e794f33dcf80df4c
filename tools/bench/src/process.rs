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

/// Runs a benchmark program and returns the number that it printed last.
pub fn figure(command: &mut Command) -> Result<f64> {
    let text = output(command)?;
    let last = text.lines().next_back().unwrap_or_default();
    last.trim().parse().with_context(|| format!("{command:?} printed {last:?}, not a number"))
}
