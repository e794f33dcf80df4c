//! Methods and their implementations.

use std::ptr::NonNull;

use bumpalo::Bump;

use super::{Interner, List, Sel};
use crate::flavor::{self, MethodEntry};
use crate::sys::{Link, Text};

handle! {
    /// `IMP`: a function that takes `self` and `_cmd`, and whatever its method declares.
    Imp
}

impl Imp {
    #[inline]
    pub const fn new(function: unsafe extern "C-unwind" fn()) -> Self {
        // SAFETY: a function's address is not null.
        Self(unsafe { NonNull::new_unchecked(function as *mut ()) })
    }

    /// # Safety
    ///
    /// `F` must be the function pointer type that the implementation has.
    #[inline]
    pub unsafe fn cast<F: Copy>(self) -> F {
        const { assert!(size_of::<F>() == size_of::<Self>()) };
        // SAFETY: the caller's contract.
        unsafe { std::mem::transmute_copy(&self) }
    }
}

handle! {
    /// `Method`: an entry that stays where it is for as long as its class exists.
    Method => MethodEntry
}

impl Method {
    pub fn new_in(arena: &Bump, selector: Sel, types: Option<Text>, imp: Option<Imp>) -> Self {
        let selector = flavor::method_selector(selector, types);
        let entry = MethodEntry { selector: Link::new(Some(selector)), types, imp: Link::new(imp) };
        Self(NonNull::from_mut(arena.alloc(entry)))
    }

    #[inline]
    pub fn selector(self) -> Sel {
        // SAFETY: every entry has a selector.
        unsafe { self.selector.get().unwrap_unchecked() }
    }

    pub fn types(self) -> Option<Text> {
        flavor::method_types(self)
    }

    #[inline]
    pub fn imp(self) -> Option<Imp> {
        self.imp.get()
    }
}

impl List<Method> {
    pub fn register_selectors(self, interner: &mut Interner) {
        self.iter().for_each(|method| flavor::register_selectors(interner, &method));
    }
}
