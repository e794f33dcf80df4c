//! Finding a class by the address of its name. GCC looks a class up by a string literal for every
//! message to it, and a literal in an image that stays loaded never changes.

use crate::dispatch::cache::AnswerCache;
use crate::loader::{images, lookup_hooks};
use crate::model::{Class, ClassFlags, runtime_lock};
use crate::sys::{Handle, Text};

static CLASSES: AnswerCache = AnswerCache::empty();

#[inline]
pub fn required_class(name: Text) -> Class {
    // SAFETY: the cache holds only classes.
    unsafe { Class::from_raw(CLASSES.get_at_once(name.address())) }.unwrap_or_else(|| look_further(name))
}

#[cold]
#[inline(never)]
fn look_further(name: Text) -> Class {
    // SAFETY: the cache holds only classes.
    if let Some(class) = CLASSES.get(name.address()).and_then(|class| unsafe { Class::from_raw(class) }) {
        return class;
    }
    let class = lookup_hooks::required_class(name);
    // Other classes may be disposed of, lose their name to the program's, or be a hook's answer.
    if !class.flags().intersects(ClassFlags::DYNAMIC | ClassFlags::BUILT_IN) && class.name().reads_as(name) {
        let lock = runtime_lock::lock();
        if images::is_constant(&lock, name.address()) {
            CLASSES.insert(&lock, name.address(), Class::to_raw(Some(class)));
        }
    }
    class
}
