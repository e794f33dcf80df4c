//! Protocols. Every image carries its own copy of each that it uses; the first one registered under
//! a name stands for them all.

use std::mem::offset_of;
use std::ptr::NonNull;

use bumpalo::Bump;

use super::{Class, Guarded, List, Locked, Method, Object, Property, ProtocolList, Sel};
use crate::sys::{AddressMap, Link, NameTable, Named, Text, address_map};

pub static PROTOCOLS: NameTable<Protocol> = NameTable::new();

/// The class of protocol objects, which the ABI supplies.
pub static PROTOCOL_CLASS: Link<Class> = Link::none();

/// What has been added to each protocol that was made at run time.
static ADDITIONS: Guarded<AddressMap<Protocol, Additions>> = Guarded::new(address_map());

#[repr(C)]
pub struct ProtocolObject {
    isa: Link<Class>,
    pub name: Text,
    inherited: ProtocolList,
    /// Indexed by [`Section::index`].
    methods: [List<Method>; 4],
    instance_properties: List<Property>,
    /// How much of this structure the compiler emitted.
    size: u32,
    _flags: u32,
    /// For each method in turn, an encoding that also names classes and block signatures.
    extended_types: *const Text,
    _demangled_name: Option<Text>,
    class_properties: List<Property>,
}

/// One of the four parts of a protocol.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Section {
    pub required: bool,
    pub instance: bool,
}

impl Section {
    fn index(self) -> usize {
        usize::from(!self.required) << 1 | usize::from(!self.instance)
    }
}

#[derive(Clone, Copy)]
pub struct DeclaredMethod {
    pub types: Option<Text>,
    /// Also names classes and block signatures, where the compiler recorded them.
    pub extended_types: Option<Text>,
}

#[derive(Default)]
pub struct Additions {
    registered: bool,
    inherited: Vec<Protocol>,
    methods: [Vec<Method>; 4],
    properties: [Vec<Property>; 4],
    arena: Bump,
}

impl Additions {
    pub fn add_protocol(&mut self, protocol: Protocol) {
        self.inherited.push(protocol);
    }

    pub fn add_method(&mut self, section: Section, selector: Sel, types: Option<Text>) {
        let types = Text::copy_in(&self.arena, types.map_or(&[], Text::bytes));
        self.methods[section.index()].push(Method::new_in(&self.arena, selector, Some(types), None));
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
        let protocol = Self(NonNull::from_mut(additions.arena.alloc(ProtocolObject {
            isa: Link::new(PROTOCOL_CLASS.get()),
            name: Text::copy_in(&additions.arena, name.bytes()),
            inherited: ProtocolList::EMPTY,
            methods: [List::EMPTY; 4],
            instance_properties: List::EMPTY,
            size: size_of::<ProtocolObject>() as u32,
            _flags: 0,
            extended_types: std::ptr::null(),
            _demangled_name: None,
            class_properties: List::EMPTY,
        })));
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

    /// The selectors and types that the protocol itself declares.
    pub fn methods(self, lock: &Locked, section: Section) -> impl Iterator<Item = (Sel, Option<Text>)> {
        let added = self.added(lock, move |additions| &additions.methods[section.index()]);
        let methods = self.methods[section.index()].iter().chain(added);
        methods.map(|method| (Sel::register(method.selector().name()), method.types))
    }

    /// A method that the protocol declares or inherits.
    pub fn find_method(self, lock: &Locked, section: Section, selector: Sel) -> Option<DeclaredMethod> {
        self.search(lock, |owner| {
            let mut methods = owner.methods(lock, section).enumerate();
            let (position, (_, types)) = methods.find(|(_, (own, _))| own.key() == selector.key())?;
            Some(DeclaredMethod { types, extended_types: owner.extended_types(section, position).or(types) })
        })
    }

    fn extended_types(self, section: Section, position: usize) -> Option<Text> {
        if !self.has_field_at(offset_of!(ProtocolObject, extended_types)) || self.extended_types.is_null() {
            return None;
        }
        let earlier: usize = self.methods[..section.index()].iter().map(|list| list.iter().len()).sum();
        // SAFETY: the array has an element for each method of each section.
        Some(unsafe { *self.extended_types.add(earlier + position) })
    }

    /// The compiler lists optional properties among the required ones.
    pub fn properties(self, lock: &Locked, section: Section) -> impl Iterator<Item = Property> {
        let compiled = match section {
            Section { required: false, .. } => List::EMPTY,
            Section { instance: true, .. } => self.instance_properties,
            _ if self.has_field_at(offset_of!(ProtocolObject, class_properties)) => self.class_properties,
            _ => List::EMPTY,
        };
        compiled.iter().chain(self.added(lock, move |additions| &additions.properties[section.index()]))
    }

    fn has_field_at(self, offset: usize) -> bool {
        offset < self.size as usize
    }
}
