//! Starting a program with the right library preloaded, and ending as it does.

use std::ffi::{OsStr, OsString, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::{env, io, mem, ptr};

use anyhow::{Result, ensure};

use crate::options::Target;
use crate::{library, program};

const PASSED_ON: [c_int; 7] =
    [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGUSR1, libc::SIGUSR2, libc::SIGALRM];

static CHILD: AtomicI32 = AtomicI32::new(0);

/// A signal that came before there was a child.
static EARLY_SIGNAL: AtomicI32 = AtomicI32::new(0);

pub fn command(target: &Target) -> Result<Command> {
    let path = program::find(&target.command[0])?;
    let abi = target.abi.map_or_else(|| program::abi_of(&path), Ok)?;
    let library = library::find(abi, target.libdir.as_deref())?;
    let mut command = Command::new(path);
    command.arg0(&target.command[0]).args(&target.command[1..]);

    let has = |byte| library.as_os_str().as_bytes().contains(&byte);
    ensure!(!has(b':'), "{} cannot be preloaded: its path has a colon in it", library.display());
    // A space separates the entries of LD_PRELOAD, but not those of LD_LIBRARY_PATH.
    let preloaded = match library.parent().filter(|_| has(b' ')) {
        Some(folder) => {
            let outer = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
            command.env("LD_LIBRARY_PATH", joined([folder.as_os_str(), &outer]));
            abi.soname().as_ref()
        }
        None => library.as_os_str(),
    };
    // The user's own libraries stay first, so that they can interpose the runtime's calls.
    let outer = env::var_os("LD_PRELOAD").unwrap_or_default();
    command.env("LD_PRELOAD", joined([&outer, preloaded]));
    if target.abi.is_none() {
        command.env("OBJC_RT_OUTER_PRELOAD", outer);
    }
    Ok(command)
}

fn joined(lists: [&OsStr; 2]) -> OsString {
    lists.into_iter().filter(|list| !list.is_empty()).collect::<Vec<_>>().join(":".as_ref())
}

fn cannot_start(command: &Command, error: io::Error) -> anyhow::Error {
    program::refusal(Path::new(command.get_program()), format!("cannot be started: {error}")).into()
}

/// Turns this process into the program. Returns only if that fails.
pub fn become_program(mut command: Command) -> anyhow::Error {
    let error = command.exec();
    cannot_start(&command, error)
}

/// Runs the program to its end, passing on the signals that this process is sent meanwhile.
pub fn supervise(mut command: Command) -> Result<ExitStatus> {
    let replaced = PASSED_ON.map(catch);
    let mut child = command.spawn().map_err(|error| cannot_start(&command, error))?;
    CHILD.store(child.id().cast_signed(), SeqCst);
    if let signal @ 1.. = EARLY_SIGNAL.load(SeqCst) {
        // SAFETY: the process is this one's child.
        unsafe { libc::kill(CHILD.load(SeqCst), signal) };
    }
    let status = child.wait();
    for (signal, action) in PASSED_ON.into_iter().zip(replaced) {
        // SAFETY: the action is the one that the signal had.
        unsafe { libc::sigaction(signal, &action, ptr::null_mut()) };
    }
    Ok(status?)
}

/// Returns the previous action. An ignored signal stays so, for the program to inherit.
fn catch(signal: c_int) -> libc::sigaction {
    extern "C" fn pass_on(signal: c_int, origin: &libc::siginfo_t, _: *mut c_void) {
        match CHILD.load(SeqCst) {
            0 => EARLY_SIGNAL.store(signal, SeqCst),
            // The terminal signals the whole process group, so the program has this one already.
            _ if origin.si_code == libc::SI_KERNEL => {}
            // SAFETY: the process is this one's child.
            child => _ = unsafe { libc::kill(child, signal) },
        }
    }
    // SAFETY: zero bytes are a valid action, and the handler is safe at any moment.
    unsafe {
        let [mut previous, mut action]: [libc::sigaction; 2] = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut previous);
        if previous.sa_sigaction != libc::SIG_IGN {
            action.sa_sigaction = pass_on as *const () as usize;
            action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
            libc::sigaction(signal, &action, ptr::null_mut());
        }
        previous
    }
}

pub fn exit_as(status: ExitStatus) -> ! {
    if let Some(signal) = status.signal() {
        // SAFETY: the process is about to end. A core file of its own would overwrite the program's.
        unsafe {
            libc::prctl(libc::PR_SET_DUMPABLE, 0);
            libc::signal(signal, libc::SIG_DFL);
            libc::raise(signal);
        }
    }
    process::exit(status.code().unwrap_or(128 + status.signal().unwrap_or(0)))
}
