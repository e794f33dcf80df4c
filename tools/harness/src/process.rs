//! Running compilers and tests, with a deadline.

use std::fs::File;
use std::io::{Read, Seek};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use wait_timeout::ChildExt;

use crate::checker::FOUND_A_FAULT;

/// Long enough for a stress test under emulation on a busy machine.
const DEADLINE: Duration = Duration::from_secs(120);

#[derive(Clone, Copy)]
pub enum Ending {
    Success,
    Abort,
    /// A checker has found a fault.
    Report,
}

pub struct Outcome {
    command: String,
    /// `None` if the deadline passed.
    status: Option<ExitStatus>,
    pub stdout: String,
    stderr: String,
}

pub fn run(command: &mut Command) -> Result<Outcome> {
    run_for(command, Duration::ZERO)
}

/// Runs a command that is meant to take `planned`, which puts off its deadline.
pub fn run_for(command: &mut Command, planned: Duration) -> Result<Outcome> {
    // Files, not pipes: a forked child that outlives the test cannot then hold the harness up.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut child = command.spawn().with_context(|| format!("cannot start {:?}", command.get_program()))?;
    let status = child.wait_timeout(planned + DEADLINE)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    Ok(Outcome { command: describe(command), status, stdout: text_of(stdout)?, stderr: text_of(stderr)? })
}

/// Runs a command that must succeed without a warning, and returns its output.
pub fn run_cleanly(command: &mut Command) -> Result<String> {
    let outcome = run(command)?;
    outcome.expect(Ending::Success, &[])?;
    Ok(outcome.stdout)
}

impl Outcome {
    /// Checks how the process ended, and that stderr holds each message, or nothing if none is given.
    pub fn expect(&self, ending: Ending, messages: &[String]) -> Result<()> {
        self.judge(ending, messages)
            .map_err(|fault| anyhow::anyhow!("{fault}\n$ {}\n{}{}", self.command, self.stdout, self.stderr))
    }

    fn judge(&self, ending: Ending, messages: &[String]) -> Result<()> {
        let status = self.status.with_context(|| format!("still running after {DEADLINE:?}"))?;
        match ending {
            Ending::Success => ensure!(status.success(), "{status}"),
            Ending::Abort => {
                ensure!(status.signal() == Some(libc::SIGABRT), "expected SIGABRT, got {status}")
            }
            Ending::Report => {
                ensure!(status.code() == Some(FOUND_A_FAULT), "expected a report, got {status}")
            }
        }
        ensure!(!messages.is_empty() || self.stderr.is_empty(), "unexpected output on stderr");
        for message in messages {
            ensure!(self.stderr.contains(message), "stderr lacks {message:?}");
        }
        Ok(())
    }
}

/// Many tests abort on purpose, and writing their cores would take longer than running them.
pub fn forbid_core_dumps() {
    let none = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
    // SAFETY: the call only reads `none`, which outlives it.
    unsafe { libc::setrlimit(libc::RLIMIT_CORE, &none) };
}

fn describe(command: &Command) -> String {
    let words = std::iter::once(command.get_program()).chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

fn text_of(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn passes(script: &str, ending: Ending, messages: &[&str]) -> bool {
        forbid_core_dumps();
        let messages: Vec<String> = messages.iter().map(|&message| message.into()).collect();
        run(Command::new("sh").args(["-c", script])).unwrap().expect(ending, &messages).is_ok()
    }

    #[test]
    fn success_must_be_silent_unless_a_message_is_expected() {
        assert!(passes("echo fine", Ending::Success, &[]));
        assert!(!passes("exit 1", Ending::Success, &[]));
        assert!(!passes("echo noise >&2", Ending::Success, &[]));
        assert!(passes("echo noise >&2", Ending::Success, &["noise"]));
    }

    #[test]
    fn an_abort_needs_its_signal_and_its_message() {
        assert!(passes("echo why >&2; kill -ABRT $$", Ending::Abort, &["why"]));
        assert!(!passes("echo other >&2; kill -ABRT $$", Ending::Abort, &["why"]));
        assert!(!passes("echo why >&2; exit 1", Ending::Abort, &["why"]));
    }
}
