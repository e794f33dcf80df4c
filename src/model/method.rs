//! Methods and their implementations.

use std::ptr::NonNull;

use bumpalo::Bump;

use super::{Interner, List, Sel};
use crate::flavor::MethodEntry;
use crate::sys::Text;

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
        Self(NonNull::from_mut(arena.alloc(MethodEntry::new(selector, types, imp))))
    }

    #[inline]
    pub fn selector(self) -> Sel {
        MethodEntry::selector(&self)
    }

    pub fn types(self) -> Option<Text> {
        MethodEntry::types(&self)
    }

    #[inline]
    pub fn imp(self) -> Option<Imp> {
        self.imp.get()
    }
}

impl List<Method> {
    pub fn register_selectors(self, interner: &mut Interner) {
        self.iter().for_each(|method| method.register_selector(interner));
    }
}
