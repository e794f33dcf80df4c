//! What the root class's reference-counting methods do. Any root class may borrow them.

use super::{count, pool};
use crate::model::Object;

#[inline]
pub fn retain(object: Object) -> Object {
    object.in_memory().map_or(object, |object| count::retain(object, object.state()))
}

#[inline]
pub fn release(object: Object) {
    if !object.is_tagged() {
        count::release(object, object.state());
    }
}

#[inline]
pub fn autorelease(object: Object) -> Object {
    #[cold]
    fn is_counted(object: Object) -> bool {
        !object.class().is_metaclass() && !count::is_deallocating(object)
    }
    // An object that is being deallocated will be gone before the pool drains.
    if !object.is_tagged() && (object.state().count() > 0 || is_counted(object)) {
        pool::add(object);
    }
    object
}

pub fn retain_count(object: Object) -> usize {
    object.in_memory().map_or(usize::MAX, count::retain_count)
}

pub fn try_retain(object: Object) -> bool {
    object.in_memory().is_none_or(count::try_retain)
}

pub fn is_deallocating(object: Object) -> bool {
    object.in_memory().is_some_and(count::is_deallocating)
}
