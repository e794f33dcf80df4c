//! Where traces and reports go. Each is one `write`, to a file that is opened for appending, so
//! threads and forked children do not cut into each other's lines and a crash loses nothing.

use std::ffi::{CStr, c_int};
use std::io::{Error, ErrorKind};
use std::mem::MaybeUninit;

use super::switches::Setting;
use crate::model::{Guarded, runtime_lock};
use crate::sys::uncancellable;

/// Above the numbers that a program expects `open` to return.
const LOWEST_DESCRIPTOR: c_int = 200;

/// A device and an inode.
type Identity = (u64, u64);

static FILE: Guarded<Option<(c_int, Identity)>> = Guarded::new(None);

fn identity(descriptor: c_int) -> Option<Identity> {
    let mut status = MaybeUninit::uninit();
    // SAFETY: `fstat` fills in the status if it succeeds.
    let status =
        unsafe { (libc::fstat(descriptor, status.as_mut_ptr()) == 0).then(|| status.assume_init()) }?;
    Some((status.st_dev, status.st_ino))
}

fn open(path: &CStr) -> c_int {
    let flags = libc::O_WRONLY | libc::O_APPEND | libc::O_CREAT | libc::O_CLOEXEC;
    // SAFETY: the path is a terminated string, and the descriptor that is closed is this function's.
    unsafe {
        let first = libc::open(path.as_ptr(), flags, 0o666);
        if first < 0 {
            fatal!("cannot write to {}: {}", path.to_string_lossy(), Error::last_os_error());
        }
        let moved = libc::fcntl(first, libc::F_DUPFD_CLOEXEC, LOWEST_DESCRIPTOR);
        if moved < 0 {
            return first;
        }
        libc::close(first);
        moved
    }
}

/// Opens the file, if there is one, before the program can change its directory.
pub fn start() {
    descriptor();
}

/// The program may have closed the descriptor, and even reused its number, so it is checked each time.
fn descriptor() -> c_int {
    let Some(path) = Setting::OutputFile.value() else { return libc::STDERR_FILENO };
    let mut lock = runtime_lock::lock();
    let file = FILE.get_mut(&mut lock);
    match *file {
        Some((descriptor, known)) if identity(descriptor) == Some(known) => descriptor,
        _ => {
            let descriptor = uncancellable(|| open(path));
            *file = identity(descriptor).map(|known| (descriptor, known));
            descriptor
        }
    }
}

/// Leaves `errno` as the program had it.
pub fn write(text: &str) {
    // SAFETY: the location is this thread's.
    let (errno, saved) = unsafe { (libc::__errno_location(), *libc::__errno_location()) };
    let (descriptor, mut rest) = (descriptor(), text.as_bytes());
    while !rest.is_empty() {
        // SAFETY: the bytes are readable.
        match uncancellable(|| unsafe { libc::write(descriptor, rest.as_ptr().cast(), rest.len()) }) {
            written @ 1.. => rest = &rest[written as usize..],
            _ if Error::last_os_error().kind() == ErrorKind::Interrupted => {}
            _ => break,
        }
    }
    // SAFETY: as above.
    unsafe { *errno = saved };
}
