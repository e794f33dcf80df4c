//! Telling ThreadSanitizer about the runtime's synchronization, which it cannot see for itself.

use super::{Handle, Link, elf};

type Annotation = unsafe extern "C" fn(usize);

function_handles!(Annotation);

static ACQUIRE: Link<Annotation> = Link::none();
static RELEASE: Link<Annotation> = Link::none();

/// Returns whether the program was built with ThreadSanitizer.
pub fn connect() -> bool {
    for (annotation, name) in [(&ACQUIRE, c"__tsan_acquire"), (&RELEASE, c"__tsan_release")] {
        // SAFETY: functions of these names have this type.
        annotation.set(unsafe { Annotation::from_raw(elf::symbol(libc::RTLD_DEFAULT, name).cast()) });
    }
    ACQUIRE.get().is_some()
}

#[inline(always)]
fn annotate(annotation: &Link<Annotation>, address: usize) {
    #[cold]
    #[inline(never)]
    fn call(annotation: Annotation, address: usize) {
        // SAFETY: the address is only a key.
        unsafe { annotation(address) }
    }
    if let Some(annotation) = annotation.get_unordered() {
        call(annotation, address);
    }
}

/// What any thread did before a [`release`] of `address` happens before what this one does next.
#[inline(always)]
pub fn acquire(address: usize) {
    annotate(&ACQUIRE, address);
}

#[inline(always)]
pub fn release(address: usize) {
    annotate(&RELEASE, address);
}

/// A lock's guard that reports taking and releasing the lock.
pub struct Reported<G> {
    /// Declared first, so that it is dropped while the lock is still held.
    _release: Release,
    pub(super) guard: G,
}

struct Release(usize);

impl Drop for Release {
    #[inline(always)]
    fn drop(&mut self) {
        release(self.0);
    }
}

impl<G> Reported<G> {
    #[inline(always)]
    pub(super) fn new(address: usize, guard: G) -> Self {
        acquire(address);
        Self { _release: Release(address), guard }
    }

    /// Lends the guard to `wait`, which gives up the lock and takes it again.
    pub(super) fn across(self, wait: impl FnOnce(G) -> G) -> Self {
        let Self { _release: release, guard } = self;
        let address = release.0;
        drop(release);
        Self::new(address, wait(guard))
    }
}

impl<G: std::ops::Deref> std::ops::Deref for Reported<G> {
    type Target = G::Target;

    #[inline(always)]
    fn deref(&self) -> &G::Target {
        &self.guard
    }
}

impl<G: std::ops::DerefMut> std::ops::DerefMut for Reported<G> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut G::Target {
        &mut self.guard
    }
}
