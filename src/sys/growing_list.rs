//! A list that only grows. It has no lock, so a `fork` can come at any moment.

use std::ptr;
use std::sync::atomic::AtomicPtr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

struct Node<T> {
    value: T,
    older: *const Node<T>,
}

pub struct GrowingList<T>(AtomicPtr<Node<T>>);

impl<T: Sync + 'static> GrowingList<T> {
    pub const fn new() -> Self {
        Self(AtomicPtr::new(ptr::null_mut()))
    }

    pub fn push(&self, value: T) -> &'static T {
        let node = Box::into_raw(Box::new(Node { value, older: ptr::null() }));
        // SAFETY: the node is this thread's until the exchange succeeds, and is never freed.
        unsafe {
            _ = self.0.fetch_update(Release, Relaxed, |newest| {
                (*node).older = newest;
                Some(node)
            });
            &(*node).value
        }
    }

    /// Newest first.
    pub fn iter(&self) -> impl Iterator<Item = &'static T> {
        // SAFETY: a link is null, or leads to a published node, which never changes or goes.
        let follow = |link: *const Node<T>| unsafe { link.as_ref() };
        std::iter::successors(follow(self.0.load(Acquire)), move |node| follow(node.older))
            .map(|node| &node.value)
    }
}
