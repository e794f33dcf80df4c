//! GNUstep's second ABI, as clang emits it for `-fobjc-runtime=gnustep-2.0` to `2.2`.

use std::ops::Range;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, AtomicU64, AtomicUsize, Ordering};

use super::{SelectorPair, StatePlace, Traits, method_selector};
use crate::model::ivar::{IvarDescription, Ownership};
use crate::model::protocol::{DeclaredMethod, Section};
use crate::model::shortcuts::Effect;
use crate::model::{
    Class, ClassFlags, ClassRo, Imp, Interner, Ivar, Known, List, ListShape, Listed, Method, Property,
    ProtocolList, Sel,
};
use crate::sys::{Link, Text};

pub const TRAITS: Traits = Traits {
    state_place: StatePlace::Header,
    tag_mask: 7,
    tag_slot_mask: 7,
    typed_selectors: true,
    gnu_encodings: true,
    argument_types_keep_offsets: false,
    caches_forwarding: false,
    asks_resolvers: false,
    responds_resolves: false,
    responds_initializes: false,
    imp_lookup_initializes: false,
    reparenting_initializes: true,
    conformance_is_inherited: true,
    passes_ivars_by_address: true,
    look_up_asks_hook: false,
    protocol_methods_are_inherited: false,
    // A root class's `-retain` may be `objc_retain(self)`, even during `+initialize`.
    early_shortcuts: ClassFlags::PLAIN_COUNTING,
    shortcuts_are_claimed: true,
    pools_are_reusable: true,
    disguises_weak_references: true,
    checks_definitions: false,
    registration_is_final: false,
    keeps_ivar_layouts: true,
    class_list_counts_stored: true,
    survives_mutation: true,
    retains_exceptions: false,
    metaclass_version: 0,
    nil_name: c"nil",
};

/// The word at offset 32 of a class.
#[repr(transparent)]
pub struct ClassInfo(pub AtomicUsize);

impl ClassInfo {
    #[allow(clippy::declare_interior_mutable_const, reason = "an initializer")]
    pub const BLANK: Self = Self(AtomicUsize::new(Self::CONVERTED));

    /// The class has the core's layout now. The compiler leaves this bit clear.
    pub const CONVERTED: usize = 1 << 1;

    /// A direct class method tests this bit to see whether it must ask for `+initialize`.
    const INITIALIZED: usize = 1 << 8;

    pub fn mark_initialized(&self) {
        self.0.fetch_or(Self::INITIALIZED, Ordering::Release);
    }
}

/// Programs keep a looked-up method for as long as this stays the same. Zero means "do not keep".
#[unsafe(export_name = "objc_method_cache_version")]
pub static DISPATCH_VERSION: AtomicU64 = AtomicU64::new(1);

/// Called under the runtime lock when a method is added, or a class moves or goes.
pub fn note_dispatch_change() {
    DISPATCH_VERSION.store(DISPATCH_VERSION.load(Ordering::Relaxed) + 1, Ordering::Release);
}

pub fn effect_of(selector: Known, on_metaclass: bool) -> Effect {
    use Known::*;
    match (selector, on_metaclass) {
        (ArcCompliantRetainRelease, false) => Effect::Claims(ClassFlags::PLAIN_COUNTING),
        (TrivialAllocInit, true) => Effect::Claims(ClassFlags::PLAIN_ALLOC | ClassFlags::PLAIN_INIT),
        (Retain | Release | Autorelease, false) => Effect::Overrides(ClassFlags::PLAIN_COUNTING),
        (Alloc | AllocWithZone, true) => Effect::Overrides(ClassFlags::PLAIN_ALLOC),
        (Init, false) => Effect::Overrides(ClassFlags::PLAIN_INIT),
        _ => Effect::Overrides(ClassFlags::empty()),
    }
}

/// A list with 32-bit fields for its count and its entry size at the given offsets.
unsafe fn shape<const COUNT_AT: usize, const SIZE_AT: usize, const HEADER: usize>(
    list: NonNull<u8>,
) -> ListShape {
    // SAFETY: the caller passes such a list. Where a field is wider, its low half comes first.
    let field = |at| unsafe { list.add(at).cast::<u32>().read() } as usize;
    ListShape { header_size: HEADER, entry_size: field(SIZE_AT), count: field(COUNT_AT) }
}

impl Listed for Method {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<8, 16, 24>;
}

impl Listed for Ivar {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<0, 8, 16>;
}

impl Listed for Property {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<0, 4, 16>;
}

impl Listed for DescriptionRef {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<0, 4, 8>;
}

/// Programs also see this as a "slot", which is its first word.
#[repr(C)]
pub struct MethodEntry {
    pub imp: Link<Imp>,
    pub selector: Link<Sel>,
    /// The compiler's also names classes; the plain encoding is the selector's.
    pub types: Option<Text>,
}

impl MethodEntry {
    pub fn new(selector: Sel, types: Option<Text>, imp: Option<Imp>) -> Self {
        Self { imp: Link::new(imp), selector: Link::new(Some(method_selector(selector, types))), types }
    }

    pub fn types(&self) -> Option<Text> {
        SelectorPair::of(self.selector()).types
    }

    /// The selector is one of the image's, which the loader has registered.
    pub fn register_selector(&self, _: &mut Interner) {}
}

#[repr(C)]
pub struct IvarEntry {
    pub name: Option<Text>,
    pub types: Option<Text>,
    offset: &'static AtomicU32,
    size: u32,
    /// Ownership in the low two bits, and the logarithm of the alignment from bit 3.
    flags: u32,
}

impl IvarEntry {
    pub fn new(ivar: IvarDescription) -> Self {
        let IvarDescription { offset, name, types, alignment_log2, size } = ivar;
        Self { name, types, offset, size, flags: u32::from(alignment_log2) << 3 }
    }

    #[inline]
    pub fn offset_variable(&self) -> Option<&AtomicU32> {
        Some(self.offset)
    }

    pub fn alignment_log2(&self) -> u8 {
        (self.flags >> 3 & 0x3f) as u8
    }

    pub fn ownership(&self) -> Option<Ownership> {
        [None, Some(Ownership::Strong), Some(Ownership::Weak), Some(Ownership::Unretained)]
            [self.flags as usize & 3]
    }
}

/// The compiler's offsets only give the order, and show which bit-fields share a byte.
pub fn place_ivars(ro: &ClassRo, superclass_end: u32, _alignment: u32) -> Range<u32> {
    let mut end = superclass_end;
    let mut previous = None;
    for ivar in ro.ivars.iter() {
        let compiled = ivar.offset.load(Ordering::Relaxed);
        let offset = match previous {
            Some((shared, offset)) if shared == compiled => offset,
            _ => end.next_multiple_of(1 << ivar.alignment_log2()),
        };
        ivar.offset.store(offset, Ordering::Relaxed);
        end = end.max(offset + ivar.size);
        previous = (ivar.size > 0).then_some((compiled, offset));
    }
    // A class made at run time has its size already.
    superclass_end..end.max(ro.instance_end)
}

#[repr(C)]
pub struct Description {
    selector: Sel,
    extended_types: Option<Text>,
}

handle! {
    DescriptionRef => Description
}

#[repr(C)]
pub struct ProtocolObject {
    pub isa: Link<Class>,
    pub name: Text,
    pub inherited: ProtocolList,
    /// Indexed by [`Section::index`].
    methods: [List<DescriptionRef>; 4],
    /// Instance and then class properties, each required and then optional.
    properties: [[List<Property>; 2]; 2],
}

impl ProtocolObject {
    pub fn methods(&self, section: Section) -> impl Iterator<Item = DeclaredMethod> {
        self.methods[section.index()].iter().map(|method| DeclaredMethod {
            selector: method.selector,
            types: SelectorPair::of(method.selector).types,
            extended_types: method.extended_types,
        })
    }

    pub fn properties(&self, section: Section) -> List<Property> {
        self.properties[usize::from(!section.instance)][usize::from(!section.required)]
    }
}
