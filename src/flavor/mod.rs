//! The constants and representations that differ between ABIs. The core has no other ABI switch.
//!
//! Each flavor gives its [`Traits`] as `TRAITS`, and the layouts of what its compiler emits.

#[cfg(feature = "apple")]
mod apple;
#[cfg(feature = "gcc")]
mod gcc;
#[cfg(not(feature = "apple"))]
mod gnu;
#[cfg(feature = "gnustep")]
mod gnustep;
#[cfg(not(feature = "gnustep"))]
mod private_state;
#[cfg(not(feature = "gcc"))]
mod selector_field;

#[cfg(feature = "apple")]
pub use apple::*;
#[cfg(feature = "gcc")]
pub use gcc::*;
#[cfg(not(feature = "apple"))]
pub use gnu::*;
#[cfg(feature = "gnustep")]
pub use gnustep::*;
#[cfg(not(feature = "gnustep"))]
pub use private_state::*;

use crate::model::ClassFlags;

/// Where an instance keeps its retain count and its marks.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "a build has one flavor")]
pub enum StatePlace {
    Isa,
    /// The word before the object, with the bits of a packed isa but no class.
    Header,
    /// The framework counts references, out of the runtime's sight.
    Nowhere,
}

pub struct Traits {
    pub state_place: StatePlace,
    /// An object pointer with any of these bits set is a value, not an address.
    pub tag_mask: usize,
    /// The low bits of a tagged pointer that pick its class.
    pub tag_slot_mask: usize,
    /// A `SEL` is the address of a `{name, types}` pair rather than of the name.
    pub typed_selectors: bool,
    /// A bit-field is encoded with its position and its type, not only its width, and `l` is 64 bits.
    pub gnu_encodings: bool,
    /// The encoding of one argument, as the API returns it, ends in its frame offset.
    pub argument_types_keep_offsets: bool,
    /// Forwarding is one fixed handler, so "no such method" can go in the method cache.
    pub caches_forwarding: bool,
    /// The runtime, rather than a hook, asks `+resolveInstanceMethod:` about a missing method.
    pub asks_resolvers: bool,
    /// What `class_respondsToSelector` does besides looking.
    pub responds_resolves: bool,
    pub responds_initializes: bool,
    pub imp_lookup_initializes: bool,
    /// An initialized class that is given a new superclass initializes that too.
    pub reparenting_initializes: bool,
    /// `class_conformsToProtocol` also looks in superclasses.
    pub conformance_is_inherited: bool,
    /// `object_getInstanceVariable` and its setter pass an ivar that is not an object by address.
    pub passes_ivars_by_address: bool,
    /// `objc_lookUpClass` is no different from `objc_getClass`.
    pub look_up_asks_hook: bool,
    /// `protocol_getMethodDescription` also looks in inherited protocols.
    pub protocol_methods_are_inherited: bool,
    /// Shortcuts that hold from realization on. The others wait for `+initialize`.
    pub early_shortcuts: ClassFlags,
    /// A class claims shortcuts with a marker method, and then keeps them whatever it overrides.
    pub shortcuts_are_claimed: bool,
    /// Popping empties a pool, whose token stays good until a pool outside it is popped.
    pub pools_are_reusable: bool,
    /// A weak variable does not hold a counted object's plain address.
    pub disguises_weak_references: bool,
    /// A method or an ivar needs its types, an ivar a size and an unused name, a protocol to be one.
    pub checks_definitions: bool,
    /// A class's ivars show only once it is registered, and from then on it cannot be disposed of.
    pub registration_is_final: bool,
    pub keeps_ivar_layouts: bool,
    /// Given a buffer, `objc_getClassList` returns how many classes it stored.
    pub class_list_counts_stored: bool,
    /// A loop goes on if the handler of `objc_enumerationMutation` returns.
    pub survives_mutation: bool,
    pub retains_exceptions: bool,
    pub metaclass_version: i32,
    /// The name of nil's class.
    pub nil_name: &'static std::ffi::CStr,
}

impl Traits {
    pub const fn packs_isa(&self) -> bool {
        matches!(self.state_place, StatePlace::Isa)
    }
}
