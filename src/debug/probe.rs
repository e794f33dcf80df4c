//! Finding out whether an address is an object, for what a debugger passes and what an ivar holds.

use std::os::fd::AsRawFd;

use crate::flavor::TRAITS;
use crate::memory::{association, count, weak};
use crate::model::isa::Isa;
use crate::model::{Class, Locked, Object, registry, runtime_lock};
use crate::sys::{Handle, SpinLock, uncancellable};

/// Whether a view would wait for a lock. Under a debugger, its holder may be stopped.
pub fn is_busy() -> bool {
    runtime_lock::is_held()
        || association::TABLE.iter().any(SpinLock::is_locked)
        || weak::TABLE.iter().any(SpinLock::is_locked)
        || count::SIDE_TABLE.iter().any(SpinLock::is_locked)
}

/// Has the kernel do the reading, since it answers a bad address with an error.
fn read_word(address: usize) -> Option<usize> {
    let (reader, writer) = std::io::pipe().ok()?;
    let (mut word, size) = (0, size_of::<usize>());
    // SAFETY: the kernel checks `address`, and `word` has room. Bare system calls keep sanitizers out.
    let is_read = unsafe {
        libc::syscall(libc::SYS_write, writer.as_raw_fd(), address, size) == size as i64
            && libc::read(reader.as_raw_fd(), (&raw mut word).cast(), size) == size as isize
    };
    is_read.then_some(word)
}

/// Reads nothing at `address`.
pub fn class_at(lock: &Locked, address: usize) -> Option<Class> {
    let registered = registry::all(lock).flat_map(|class| [class, class.metaclass()]);
    Class::all_realized(lock).chain(registered).find(|class| class.address() == address)
}

pub fn object_at(lock: &Locked, address: usize) -> Option<Object> {
    // SAFETY: the handle is followed only once its class has been found.
    let object = unsafe { Object::from_address(address) }?;
    if object.is_tagged() {
        return object.try_class().map(|_| object);
    }
    let isa = address.is_multiple_of(align_of::<Class>()).then(|| uncancellable(|| read_word(address)))??;
    let class = if TRAITS.packs_isa() { Isa(isa).class()?.address() } else { isa };
    class_at(lock, class).map(|_| object)
}
