//! The real counts, weak references, pins and `@synchronized`, and stand-ins for their callers.

#[path = "../../../src/memory/count.rs"]
pub mod count;
#[path = "../../../src/memory/pin.rs"]
pub mod pin;
#[path = "../../../src/memory/sync.rs"]
pub mod sync;
#[path = "../../../src/memory/weak.rs"]
pub mod weak;

use crate::model::Object;

/// An override of `-retain` or `-release` here only calls `super`.
pub fn retain(object: Option<Object>) -> Option<Object> {
    object.map(|object| count::retain(object, object.state()))
}

pub fn release(object: Option<Object>) {
    object.into_iter().for_each(|object| count::release(object, object.state()));
}

mod ownership {
    use crate::model::isa::Isa;
    use crate::model::{ClassFlags, Object};

    pub fn plain_state(object: Object) -> Option<Isa> {
        object.class().has_unordered(ClassFlags::PLAIN_COUNTING).then(|| object.state())
    }
}

mod instance {
    use crate::model::{Mark, Object};

    pub fn deallocate(object: Object) {
        if object.has(Mark::WeakReferences) {
            super::weak::clear(object);
        }
        free(object);
    }

    pub fn free(object: Object) {
        object.free();
    }
}
