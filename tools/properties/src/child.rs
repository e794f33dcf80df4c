//! Making a call whose only way to refuse is a fatal error.

use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::os::unix::process::ExitStatusExt;
use std::panic::{self, UnwindSafe};
use std::process::ExitStatus;

/// Seconds of processor time, which a busy machine does not use up.
const TIME_LIMIT: u64 = 2;

/// Runs `call` in a forked child, and returns the library's message if it refused. Any other end,
/// such as a crash, an internal error or running out of time, is a failure.
pub fn refusal(call: impl FnOnce() + UnwindSafe) -> Option<String> {
    let (mut reader, writer) = io::pipe().unwrap();
    let (mut said, mut status) = (Vec::new(), 0);
    // SAFETY: this process has one thread, and the child ends without returning.
    unsafe {
        let child = libc::fork();
        assert!(child >= 0, "fork: {}", io::Error::last_os_error());
        if child == 0 {
            for (resource, limit) in [(libc::RLIMIT_CORE, 0), (libc::RLIMIT_CPU, TIME_LIMIT)] {
                libc::setrlimit(resource, &libc::rlimit { rlim_cur: limit, rlim_max: limit });
            }
            libc::dup2(writer.as_raw_fd(), libc::STDERR_FILENO);
            libc::_exit(panic::catch_unwind(call).is_err().into());
        }
        drop(writer);
        reader.read_to_end(&mut said).unwrap();
        libc::waitpid(child, &mut status, 0);
    }
    let (status, said) = (ExitStatus::from_raw(status), String::from_utf8_lossy(&said).into_owned());
    let is_refusal = status.signal() == Some(libc::SIGABRT)
        && said.starts_with("objc-rt: ")
        && !said.contains("internal error");
    assert!(status.success() || is_refusal, "{status}: {said}");
    is_refusal.then_some(said)
}
