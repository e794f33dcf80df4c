//! Finding a class by the address of its name. GCC looks a class up by a string literal for every
//! message to it, a catch clause is one too, and a literal in an image that stays loaded never changes.

use crate::dispatch::cache::{AnswerCache, BUCKET_SIZE};
use crate::loader::{images, lookup_hooks};
use crate::model::{Class, ClassFlags, Locked, registry, runtime_lock};
use crate::sys::{Handle, Text};

static CLASSES: AnswerCache = AnswerCache::empty();

#[inline]
pub fn required_class(name: Text) -> Class {
    #[cold]
    #[inline(never)]
    fn look_further(name: Text) -> Class {
        find(name, images::is_constant).unwrap_or_else(|| lookup_hooks::required_class(name))
    }
    // SAFETY: the cache holds only classes.
    unsafe { Class::from_raw(CLASSES.get_at_once(key(name))) }.unwrap_or_else(|| look_further(name))
}

/// The class that a catch clause names. GCC puts the name in writable memory, but nothing writes to it.
#[inline]
pub fn catch_class(name: Text) -> Option<Class> {
    find(name, |lock, address| images::containing(lock, address).is_some())
}

#[inline]
fn find(name: Text, is_permanent: fn(&Locked, usize) -> bool) -> Option<Class> {
    // SAFETY: the cache holds only classes.
    let cached = CLASSES.get(key(name)).and_then(|class| unsafe { Class::from_raw(class) });
    cached.or_else(|| find_and_remember(name, is_permanent))
}

/// Literals lie closer together than buckets do.
#[inline]
fn key(name: Text) -> usize {
    name.address() * BUCKET_SIZE
}

#[cold]
fn find_and_remember(name: Text, is_permanent: fn(&Locked, usize) -> bool) -> Option<Class> {
    let class = registry::find(name)?.realize();
    // Other classes may be disposed of, or lose their name to the program's.
    if !class.flags().intersects(ClassFlags::DYNAMIC | ClassFlags::BUILT_IN) {
        let mut lock = runtime_lock::lock();
        if is_permanent(&lock, name.address()) {
            CLASSES.insert(&mut lock, key(name), Class::to_raw(Some(class)));
        }
    }
    Some(class)
}
