//! The real runtime lock, and stand-ins for classes and objects.

mod class;
pub mod isa;
mod object;
#[path = "../../../../src/model/runtime_lock.rs"]
pub mod runtime_lock;

pub use class::{Class, ClassFlags};
pub use object::{Mark, Object, Variable};
pub use runtime_lock::{Guarded, Locked};

handle! {
    Imp
}

#[derive(Clone, Copy)]
pub struct Sel(pub usize);

impl Sel {
    pub fn key(self) -> usize {
        self.0
    }
}

pub enum Known {
    Initialize,
    AllowsWeakReference,
    RetainWeakReference,
}

impl From<Known> for Sel {
    fn from(known: Known) -> Self {
        Self(known as usize)
    }
}
