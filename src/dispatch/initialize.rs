//! `+initialize`: once for each class, before its first message, superclass first.
//!
//! The thread that claims a class may message it at once. Other threads wait until the class is
//! `INITIALIZED`, which happens when its own `+initialize` and its superclass's have both returned;
//! until then nothing is cached, so every message comes through here.
//!
//! If waiting would close a cycle of threads that wait for each other, the thread goes ahead, as it
//! would if it had claimed all those classes itself.

use std::num::NonZeroUsize;

use smallvec::SmallVec;

use super::call;
use crate::model::{Class, ClassFlags, Guarded, Known, Locked, Sel, runtime_lock};
use crate::sys::{Condvar, Handle, sanitizer};
use crate::{arch, debug};

type Thread = NonZeroUsize;

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Running(Thread),
    /// Its own method has returned, but a superclass's has not.
    Returned,
    /// The thread that was running it did not survive a `fork`.
    Abandoned,
}

/// Only a handful of classes are ever in progress, so both lists are searched linearly.
struct State {
    claims: Vec<(Class, Progress)>,
    /// Each waiting thread, and the class that it waits for.
    waiters: Vec<(Thread, Class)>,
}

static STATE: Guarded<State> = Guarded::new(State { claims: Vec::new(), waiters: Vec::new() });
static PROGRESS: Condvar = Condvar::new();

impl State {
    fn progress(&self, class: Class) -> Option<Progress> {
        self.claims.iter().find(|claim| claim.0 == class).map(|claim| claim.1)
    }

    /// The unreturned `+initialize` that keeps `class` from being initialized.
    fn obstacle(&self, class: Class) -> Option<Progress> {
        class
            .lineage()
            .map_while(|class| self.progress(class))
            .find(|&progress| progress != Progress::Returned)
    }

    /// Whether `class` is held up by `thread`, directly or through threads that are waiting.
    fn waits_for(&self, mut class: Class, thread: Thread) -> bool {
        for _ in 0..=self.waiters.len() {
            let Some(Progress::Running(owner)) = self.obstacle(class) else { break };
            match self.waiters.iter().find(|waiter| waiter.0 == owner) {
                _ if owner == thread => return true,
                Some(waiter) => class = waiter.1,
                None => break,
            }
        }
        false
    }
}

/// Returns when this thread may message `class`, which may be a metaclass.
#[inline]
pub fn ensure(class: Class) {
    if !class.has(ClassFlags::INITIALIZED) {
        initialize_with_superclasses(class.realize().non_meta());
    }
    sanitizer::acquire(class.address());
}

#[cold]
fn initialize_with_superclasses(class: Class) {
    let waiting: SmallVec<[Class; 8]> =
        class.lineage().take_while(|class| !class.has(ClassFlags::INITIALIZED)).collect();
    for &class in waiting.iter().rev() {
        // A duplicate shares its original's metaclass, and with it the one `+initialize`.
        let original = class.metaclass().non_meta();
        if original != class {
            ensure(original);
        }
        let Some(mut lock) = claim(class) else { continue };
        let method = class.metaclass().inherited_method(&lock, Sel::from(Known::Initialize));
        match method.filter(|_| original == class).and_then(|(method, _)| method.imp()) {
            Some(imp) => {
                drop(lock);
                debug::will_initialize(class);
                let _even_if_it_throws = Finish(class);
                // SAFETY: `+initialize` takes and returns nothing.
                unsafe { call::<_, ()>(imp, class.as_object(), Known::Initialize, ()) };
            }
            None => finish(&mut lock, class),
        }
    }
}

/// Returns the lock if this thread is to run the class's `+initialize`. Otherwise waits as needed.
fn claim(class: Class) -> Option<Locked> {
    let thread = arch::thread_pointer();
    let mut lock = runtime_lock::lock();
    while !class.has(ClassFlags::INITIALIZED) {
        let state = STATE.get_mut(&mut lock);
        if state.progress(class).is_none() {
            state.claims.push((class, Progress::Running(thread)));
            return Some(lock);
        }
        if state.obstacle(class) == Some(Progress::Abandoned) {
            fatal!(
                "+[{class} initialize] can never finish: another thread was running it when the process forked"
            );
        }
        if state.waits_for(class, thread) {
            break;
        }
        state.waiters.push((thread, class));
        lock = lock.wait(&PROGRESS);
        STATE.get_mut(&mut lock).waiters.retain(|waiter| waiter.0 != thread);
    }
    None
}

struct Finish(Class);

impl Drop for Finish {
    fn drop(&mut self) {
        finish(&mut runtime_lock::lock(), self.0);
    }
}

/// Records that the class's own method has returned, and opens every class that this completes.
fn finish(lock: &mut Locked, class: Class) {
    for claim in STATE.get_mut(lock).claims.iter_mut().filter(|claim| claim.0 == class) {
        claim.1 = Progress::Returned;
    }
    loop {
        let state = STATE.get(lock);
        let is_complete = |&(class, progress): &(Class, Progress)| {
            progress == Progress::Returned
                && class.superclass().is_none_or(|above| state.progress(above).is_none())
        };
        let Some(index) = state.claims.iter().position(is_complete) else { break };
        let (complete, _) = STATE.get_mut(lock).claims.swap_remove(index);
        for half in [complete, complete.metaclass()].into_iter().filter(|half| half.non_meta() == complete) {
            sanitizer::release(half.address());
            half.set(ClassFlags::INITIALIZED | half.allowed_shortcuts(lock));
            half.info.mark_initialized();
        }
    }
    if !STATE.get(lock).waiters.is_empty() {
        PROGRESS.notify_all();
    }
}

/// In a forked child, where this is the only thread left.
pub fn abandon_other_threads(lock: &mut Locked) {
    let state = STATE.get_mut(lock);
    state.waiters.clear();
    for (_, progress) in &mut state.claims {
        if matches!(*progress, Progress::Running(owner) if owner != arch::thread_pointer()) {
            *progress = Progress::Abandoned;
        }
    }
}
