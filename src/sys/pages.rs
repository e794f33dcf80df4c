//! Page protection.

use std::fs::File;
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU32, Ordering};

use super::elf;

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Stores to a variable that the linker may have put in read-only memory. Callers must take turns.
pub fn overwrite(variable: &AtomicU32, value: u32) -> io::Result<()> {
    let address = variable.as_ptr().addr();
    let read_only = elf::image_containing(address)
        .map(|image| image.protection(address))
        .filter(|protection| protection & libc::PROT_WRITE == 0);
    let protect = |added| match read_only {
        // SAFETY: the page is mapped, and keeps every permission that it had.
        Some(protection) => check(unsafe {
            let page_size = libc::sysconf(libc::_SC_PAGESIZE) as usize;
            let page = variable.as_ptr().map_addr(|address| address & !(page_size - 1));
            libc::mprotect(page.cast(), page_size, protection | added) == 0
        }),
        None => Ok(()),
    };
    protect(libc::PROT_WRITE)?;
    variable.store(value, Ordering::Relaxed);
    protect(libc::PROT_NONE)
}

/// Maps `code`, followed by as many zeroed, writable bytes. The code reaches memory through a file,
/// so no page is ever both writable and executable, or first one and then the other.
pub fn map_code_and_data(code: &[u8]) -> io::Result<NonNull<u8>> {
    // SAFETY: the name is a C string, and the new descriptor has no other owner.
    let mut file = unsafe {
        let descriptor = libc::memfd_create(c"objc-rt trampolines".as_ptr(), libc::MFD_CLOEXEC);
        check(descriptor >= 0)?;
        File::from_raw_fd(descriptor)
    };
    file.write_all(code)?;
    let map = |at, length, protection, flags, descriptor| {
        // SAFETY: the only fixed mapping replaces pages that this function has just reserved.
        let start = unsafe { libc::mmap(at, length, protection, libc::MAP_PRIVATE | flags, descriptor, 0) };
        check(start != libc::MAP_FAILED).map(|()| start)
    };
    let start = map(ptr::null_mut(), 2 * code.len(), libc::PROT_NONE, libc::MAP_ANONYMOUS, -1)?;
    map(start, code.len(), libc::PROT_READ | libc::PROT_EXEC, libc::MAP_FIXED, file.as_raw_fd())?;
    let data = start.wrapping_byte_add(code.len());
    map(data, code.len(), libc::PROT_READ | libc::PROT_WRITE, libc::MAP_FIXED | libc::MAP_ANONYMOUS, -1)?;
    NonNull::new(start.cast()).ok_or_else(io::Error::last_os_error)
}
