//! Warnings and fatal errors: one line on standard error.

use std::fmt::Arguments;
use std::io::{Cursor, Write};

use super::uncancellable;

/// Prints one line and aborts.
macro_rules! fatal {
    ($($message:tt)*) => { $crate::sys::die(format_args!($($message)*)) };
}

/// Prints one line and carries on.
macro_rules! report {
    ($($message:tt)*) => { $crate::sys::report(format_args!($($message)*)) };
}

/// Neither allocates nor locks, so it works when memory has run out and in a forked child.
#[cold]
pub fn report(message: Arguments) {
    let mut line = [0; 2048];
    let room = line.len() - 1;
    let mut cursor = Cursor::new(&mut line[..room]);
    // The only error is a full buffer, and a cut message is better than none.
    let _ = write!(cursor, "objc-rt: {message}");
    let length = cursor.position() as usize;
    line[length] = b'\n';
    // SAFETY: the first `length + 1` bytes are inside `line`.
    uncancellable(|| unsafe { libc::write(libc::STDERR_FILENO, line.as_ptr().cast(), length + 1) });
}

#[cold]
pub fn die(message: Arguments) -> ! {
    report(message);
    std::process::abort()
}

#[cold]
pub fn out_of_memory(size: usize) -> ! {
    fatal!("out of memory: {size} bytes are not available")
}

#[cold]
pub fn print_backtrace() {
    unsafe extern "C" {
        fn backtrace_symbols_fd(frames: *const *mut libc::c_void, count: libc::c_int, file: libc::c_int);
    }
    let mut frames = [std::ptr::null_mut(); 128];
    // SAFETY: `backtrace` fills at most the given number of frames and returns how many.
    uncancellable(|| unsafe {
        let count = libc::backtrace(frames.as_mut_ptr(), frames.len() as libc::c_int);
        backtrace_symbols_fd(frames.as_ptr(), count, libc::STDERR_FILENO);
    });
}

/// Exceptions must unwind through Rust frames, but a panic must not unwind into C.
pub fn abort_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or("panic");
        match panic.location() {
            Some(location) => fatal!("internal error at {location}: {cause}"),
            None => fatal!("internal error: {cause}"),
        }
    }));
}
