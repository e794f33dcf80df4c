//! The structures that clang emits for classes and protocols.

use std::mem::offset_of;
use std::ops::Range;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use crate::model::ivar::{IvarDescription, Ownership};
use crate::model::protocol::{DeclaredMethod, Section};
use crate::model::{
    Class, ClassRo, Imp, Interner, Ivar, List, ListShape, Listed, Method, Property, ProtocolList, Sel,
};
use crate::sys::{Link, Text, pages};

/// Every list starts with the size of an entry and the count.
unsafe fn shape(list: NonNull<u8>) -> ListShape {
    // SAFETY: the caller passes a list.
    let [entry_size, count] = unsafe { list.cast::<[u32; 2]>().read() };
    ListShape { header_size: 8, entry_size: entry_size as usize, count: count as usize }
}

impl Listed for Method {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape;
}

impl Listed for Ivar {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape;
}

impl Listed for Property {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape;
}

/// How far into a protocol list its count is.
pub const PROTOCOL_COUNT_OFFSET: usize = 0;

#[repr(C)]
pub struct MethodEntry {
    pub selector: Link<Sel>,
    pub types: Option<Text>,
    pub imp: Link<Imp>,
}

impl MethodEntry {
    pub fn new(selector: Sel, types: Option<Text>, imp: Option<Imp>) -> Self {
        Self { selector: Link::new(Some(selector)), types, imp: Link::new(imp) }
    }

    pub fn types(&self) -> Option<Text> {
        self.types
    }

    /// The compiler leaves a plain string in place of the selector until this is called.
    pub fn register_selector(&self, interner: &mut Interner) {
        self.selector.set(Some(interner.intern(self.selector().name())));
    }
}

#[repr(C)]
pub struct IvarEntry {
    /// The variable that compiled code reads the offset from. An unnamed bit-field has none.
    offset: Option<&'static AtomicU32>,
    pub name: Option<Text>,
    pub types: Option<Text>,
    alignment_log2: u32,
    size: u32,
}

impl IvarEntry {
    pub fn new(ivar: IvarDescription) -> Self {
        let IvarDescription { offset, name, types, alignment_log2, size } = ivar;
        Self { offset: Some(offset), name, types, alignment_log2: alignment_log2.into(), size }
    }

    #[inline]
    pub fn offset_variable(&self) -> Option<&AtomicU32> {
        self.offset
    }

    pub fn alignment_log2(&self) -> u8 {
        // All ones is the compiler's way to say "a word".
        u8::try_from(self.alignment_log2).unwrap_or(3)
    }

    /// The class's layout strings say this instead.
    pub fn ownership(&self) -> Option<Ownership> {
        None
    }
}

/// The compiler assumed a size for the superclass. If that has grown, the ivars slide past it, by
/// whole words so that the layout strings still describe them.
pub fn place_ivars(ro: &ClassRo, superclass_end: u32, alignment: u32) -> Range<u32> {
    let slide = superclass_end.saturating_sub(ro.instance_start).next_multiple_of(alignment.max(8));
    for offset in ro.ivars.iter().filter(|_| slide != 0).filter_map(|ivar| ivar.offset) {
        // The offsets of NSObject's direct subclasses are in read-only memory.
        if let Err(error) = pages::overwrite(offset, offset.load(Ordering::Relaxed) + slide) {
            fatal!("cannot move the ivars of class {}: {error}", ro.label());
        }
    }
    ro.instance_start + slide..ro.instance_end + slide
}

#[repr(C)]
pub struct ProtocolObject {
    pub isa: Link<Class>,
    pub name: Text,
    pub inherited: ProtocolList,
    /// Indexed by [`Section::index`].
    methods: [List<Method>; 4],
    instance_properties: List<Property>,
    /// How much of this structure the compiler emitted.
    size: u32,
    _flags: u32,
    /// For each method in turn, an encoding that also names classes and block signatures.
    extended_types: Option<NonNull<Text>>,
    _demangled_name: Option<Text>,
    class_properties: List<Property>,
}

impl ProtocolObject {
    pub fn methods(&self, section: Section) -> impl Iterator<Item = DeclaredMethod> {
        let extended = self.extended_types.filter(|_| self.has_field_at(offset_of!(Self, extended_types)));
        let earlier: usize = self.methods[..section.index()].iter().map(|list| list.iter().len()).sum();
        self.methods[section.index()].iter().zip(earlier..).map(move |(method, index)| DeclaredMethod {
            selector: Sel::register(method.selector().name()),
            types: method.types,
            // SAFETY: the array has an element for each method of each section.
            extended_types: extended.map(|types| unsafe { types.add(index).read() }).or(method.types),
        })
    }

    /// The compiler lists optional properties among the required ones.
    pub fn properties(&self, section: Section) -> List<Property> {
        match section {
            Section { required: false, .. } => List::EMPTY,
            Section { instance: true, .. } => self.instance_properties,
            _ if self.has_field_at(offset_of!(Self, class_properties)) => self.class_properties,
            _ => List::EMPTY,
        }
    }

    fn has_field_at(&self, offset: usize) -> bool {
        offset < self.size as usize
    }
}
