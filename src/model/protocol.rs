//! Protocols. Every image carries its own copy of each that it uses; the first one registered under
//! a name stands for them all.

use std::ptr::NonNull;

use bumpalo::Bump;

use super::{Class, Guarded, Locked, Object, Property, Sel};
use crate::flavor::{self, ProtocolObject};
use crate::sys::{AddressMap, Handle, Link, NameTable, Named, Text, address_map};

pub static PROTOCOLS: NameTable<Protocol> = NameTable::new();

/// The class of protocol objects, which the ABI supplies.
pub static PROTOCOL_CLASS: Link<Class> = Link::none();

/// What has been added to each protocol that was made at run time.
static ADDITIONS: Guarded<AddressMap<Protocol, Additions>> = Guarded::new(address_map());

/// One of the four parts of a protocol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Section {
    pub required: bool,
    pub instance: bool,
}

impl Section {
    pub fn index(self) -> usize {
        usize::from(!self.required) << 1 | usize::from(!self.instance)
    }
}

#[derive(Clone, Copy)]
pub struct DeclaredMethod {
    pub selector: Sel,
    pub types: Option<Text>,
    /// Also names classes and block signatures, where the compiler recorded them.
    pub extended_types: Option<Text>,
}

#[derive(Default)]
pub struct Additions {
    registered: bool,
    inherited: Vec<Protocol>,
    methods: [Vec<DeclaredMethod>; 4],
    properties: [Vec<Property>; 4],
    arena: Bump,
}

impl Additions {
    pub fn add_protocol(&mut self, protocol: Protocol) {
        self.inherited.push(protocol);
    }

    pub fn add_method(&mut self, section: Section, selector: Sel, types: Option<Text>) {
        let types = Some(Text::copy_in(&self.arena, types.map_or(&[], Text::bytes)));
        let selector = flavor::method_selector(selector, types);
        self.methods[section.index()].push(DeclaredMethod { selector, types, extended_types: types });
    }

    pub fn add_property(&mut self, section: Section, name: Text, attributes: &[u8]) {
        self.properties[section.index()].push(Property::new_in(&self.arena, name, attributes));
    }
}

handle! {
    /// `Protocol *`.
    Protocol => ProtocolObject
}

impl Named for Protocol {
    fn name(self) -> Text {
        self.name
    }
}

impl Protocol {
    /// A new, empty protocol that is under construction until it is registered.
    pub fn allocate(lock: &mut Locked, name: Text) -> Self {
        let additions = Additions::default();
        // Every flavor's protocol starts with these two, and zero bytes say that it declares nothing.
        let mut words = [0; size_of::<ProtocolObject>() / size_of::<usize>()];
        words[0] = PROTOCOL_CLASS.get().map_or(0, Class::address);
        words[1] = Text::copy_in(&additions.arena, name.bytes()).address();
        let protocol = Self(NonNull::from_mut(additions.arena.alloc(words)).cast());
        ADDITIONS.get_mut(lock).insert(protocol, additions);
        protocol
    }

    /// Makes this copy an object, and returns the copy that stands for its name.
    pub fn register(self, lock: &mut Locked) -> Self {
        if let Some(additions) = self.under_construction(lock) {
            additions.registered = true;
        }
        self.isa.set(PROTOCOL_CLASS.get());
        PROTOCOLS.writer().find_or_insert(self.name, |_| self)
    }

    /// False for some other object that is passed as a protocol.
    pub fn is_genuine(self) -> bool {
        self.as_object().try_class() == PROTOCOL_CLASS.get()
    }

    pub fn canonical(self) -> Self {
        PROTOCOLS.find(self.name).unwrap_or(self)
    }

    pub fn as_object(self) -> Object {
        // SAFETY: a protocol starts with an isa.
        unsafe { Object::from_ptr(self.0.cast()) }
    }

    pub fn under_construction(self, lock: &mut Locked) -> Option<&mut Additions> {
        ADDITIONS.get_mut(lock).get_mut(&self).filter(|additions| !additions.registered)
    }

    pub fn is_registered(self, lock: &Locked) -> bool {
        ADDITIONS.get(lock).get(&self).is_none_or(|additions| additions.registered)
    }

    fn added<T: Copy + 'static>(
        self,
        lock: &Locked,
        list: impl Fn(&Additions) -> &Vec<T>,
    ) -> impl Iterator<Item = T> {
        ADDITIONS.get(lock).get(&self).map_or(&[][..], |additions| list(additions)).iter().copied()
    }

    /// The protocols that this one names itself.
    pub fn inherited(self, lock: &Locked) -> impl Iterator<Item = Protocol> {
        self.inherited.iter().chain(self.added(lock, |additions| &additions.inherited))
    }

    /// Asks `visit` about this protocol and then all that it inherits, until it has an answer.
    pub fn search<T>(self, lock: &Locked, mut visit: impl FnMut(Protocol) -> Option<T>) -> Option<T> {
        let mut seen = Vec::new();
        let mut waiting = vec![self];
        while let Some(protocol) = waiting.pop() {
            if seen.contains(&protocol) {
                continue;
            }
            if let Some(answer) = visit(protocol) {
                return Some(answer);
            }
            seen.push(protocol);
            let first_new = waiting.len();
            waiting.extend(protocol.inherited(lock));
            waiting[first_new..].reverse();
        }
        None
    }

    pub fn conforms_to(self, lock: &Locked, other: Protocol) -> bool {
        self.search(lock, |protocol| protocol.name.reads_as(other.name).then_some(())).is_some()
    }

    /// The methods that the protocol itself declares.
    pub fn methods(self, lock: &Locked, section: Section) -> Vec<DeclaredMethod> {
        let added = self.added(lock, move |additions| &additions.methods[section.index()]);
        ProtocolObject::methods(&self, section).chain(added).collect()
    }

    pub fn find_method(self, lock: &Locked, section: Section, selector: Sel) -> Option<DeclaredMethod> {
        let own = |owner: Self| {
            owner.methods(lock, section).into_iter().find(|it| it.selector.key() == selector.key())
        };
        if flavor::TRAITS.protocol_methods_are_inherited { self.search(lock, own) } else { own(self) }
    }

    pub fn properties(self, lock: &Locked, section: Section) -> impl Iterator<Item = Property> {
        let added = self.added(lock, move |additions| &additions.properties[section.index()]);
        ProtocolObject::properties(&self, section).iter().chain(added)
    }
}
