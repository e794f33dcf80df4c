//! Stand-ins for the modules of which the real files need only a name or two.

pub mod abi {
    pub fn is_weakly_loadable(_: crate::model::Object) -> bool {
        true
    }
}

pub mod arch {
    use std::num::NonZeroUsize;

    pub fn miss_entry() {
        unreachable!("only its address is used");
    }

    pub fn thread_pointer() -> NonZeroUsize {
        NonZeroUsize::MIN.saturating_add(crate::execution::thread_number())
    }
}

pub mod debug {
    pub fn will_initialize(_: crate::model::Class) {}
}

pub mod flavor {
    use crate::dispatch::cache::Table;

    pub struct Traits {
        pub disguises_weak_references: bool,
        pub tag_mask: usize,
    }

    pub const TRAITS: Traits = Traits { disguises_weak_references: false, tag_mask: 0 };

    pub static EMPTY_CACHE: Table = Table::empty();
}
