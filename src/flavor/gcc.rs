//! GCC's ABI, module version 8.

use std::ops::Range;
use std::ptr::NonNull;
use std::sync::atomic::{AtomicU32, Ordering};

use super::{SelectorPair, StatePlace, Traits, method_selector, typed_selector};
use crate::model::ivar::{IvarDescription, Ownership};
use crate::model::protocol::{DeclaredMethod, Section};
use crate::model::shortcuts::Effect;
use crate::model::{
    Class, ClassFlags, ClassRo, Guarded, Imp, Interner, Ivar, Known, List, ListShape, Listed, Method,
    Property, ProtocolList, Sel, runtime_lock,
};
use crate::sys::{AddressMap, Handle, Link, Text, address_map};

pub const TRAITS: Traits = Traits {
    state_place: StatePlace::Nowhere,
    tag_mask: 0,
    tag_slot_mask: 0,
    typed_selectors: true,
    gnu_encodings: true,
    argument_types_keep_offsets: true,
    caches_forwarding: false,
    asks_resolvers: true,
    responds_resolves: false,
    responds_initializes: true,
    imp_lookup_initializes: true,
    reparenting_initializes: true,
    conformance_is_inherited: false,
    passes_ivars_by_address: false,
    look_up_asks_hook: false,
    protocol_methods_are_inherited: false,
    early_shortcuts: ClassFlags::empty(),
    shortcuts_are_claimed: true,
    pools_are_reusable: false,
    disguises_weak_references: false,
    checks_definitions: true,
    registration_is_final: true,
    keeps_ivar_layouts: false,
    class_list_counts_stored: true,
    survives_mutation: false,
    retains_exceptions: false,
    metaclass_version: 0,
    nil_name: c"Nil",
};

/// The runtime sends no message on a program's behalf, so it has none to skip.
pub fn effect_of(_: Known, _on_metaclass: bool) -> Effect {
    Effect::Overrides(ClassFlags::empty())
}

/// A list of `T` whose `int` count, at `COUNT_AT`, is the last word of its header.
unsafe fn shape<T, const COUNT_AT: usize>(list: NonNull<u8>) -> ListShape {
    // SAFETY: the caller passes such a list.
    let count = unsafe { list.add(COUNT_AT).cast::<u32>().read() } as usize;
    ListShape { header_size: COUNT_AT + 8, entry_size: size_of::<T>(), count }
}

impl Listed for Method {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<MethodEntry, 8>;
}

impl Listed for Ivar {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<IvarEntry, 0>;
}

/// GCC emits no property lists.
impl Listed for Property {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = |_| ListShape::EMPTY;
}

/// It starts with a name and types, and so is its own selector.
#[repr(C)]
pub struct MethodEntry {
    pub pair: SelectorPair,
    pub imp: Link<Imp>,
}

impl MethodEntry {
    pub fn new(selector: Sel, types: Option<Text>, imp: Option<Imp>) -> Self {
        // Makes the types known to `sel_getTypedSelector`.
        let name = method_selector(selector, types).name();
        Self { pair: SelectorPair { name: Link::new(Some(name)), types }, imp: Link::new(imp) }
    }

    #[inline]
    pub fn selector(&self) -> Sel {
        // SAFETY: the entry lasts as long as its class, and a registered class is never disposed of.
        unsafe { Sel::from_ptr(NonNull::from_ref(&self.pair).cast()) }
    }

    /// A description has a selector where the entry has a name, so each is made on request and kept.
    pub fn description(&self) -> *const () {
        static DESCRIPTIONS: Guarded<AddressMap<Sel, Box<[usize; 2]>>> = Guarded::new(address_map());
        let selector = typed_selector(self.selector().name(), self.types());
        let mut lock = runtime_lock::lock();
        let described = DESCRIPTIONS.get_mut(&mut lock).entry(selector);
        std::ptr::from_ref(&**described.or_insert_with(|| {
            Box::new([selector.address(), SelectorPair::of(selector).types.map_or(0, Text::address)])
        }))
        .cast()
    }

    pub fn types(&self) -> Option<Text> {
        self.pair.types
    }

    /// The name is not uniqued until this is called.
    pub fn register_selector(&self, interner: &mut Interner) {
        self.pair.name.set(Some(interner.intern(self.selector().name()).name()));
    }
}

#[repr(C)]
pub struct IvarEntry {
    pub name: Option<Text>,
    pub types: Option<Text>,
    offset: AtomicU32,
}

impl IvarEntry {
    pub fn new(ivar: IvarDescription) -> Self {
        Self { name: ivar.name, types: ivar.types, offset: ivar.offset.load(Ordering::Relaxed).into() }
    }

    #[inline]
    pub fn offset_variable(&self) -> Option<&AtomicU32> {
        Some(&self.offset)
    }

    /// The compiler records none, but a vector's encoding starts `![size,alignment`.
    pub fn alignment_log2(&self) -> u8 {
        let types = self.types.map_or(&[][..], Text::bytes);
        let layout = types.contains(&b'!').then(|| crate::model::encoding::parse(types).ok()?.0.layout());
        layout.flatten().map_or(0, |layout| layout.alignment.ilog2() as u8)
    }

    pub fn ownership(&self) -> Option<Ownership> {
        None
    }
}

/// Offsets are compiled in, so nothing can move.
pub fn place_ivars(ro: &ClassRo, superclass_end: u32, _alignment: u32) -> Range<u32> {
    superclass_end..ro.instance_end
}

#[repr(C)]
pub struct Description {
    name: Text,
    types: Option<Text>,
}

handle! {
    DescriptionRef => Description
}

impl Listed for DescriptionRef {
    const SHAPE: unsafe fn(NonNull<u8>) -> ListShape = shape::<Description, 0>;
}

#[repr(C)]
pub struct ProtocolObject {
    pub isa: Link<Class>,
    pub name: Text,
    pub inherited: ProtocolList,
    /// The required instance and class methods. GCC does not record optional ones.
    methods: [List<DescriptionRef>; 2],
}

impl ProtocolObject {
    pub fn methods(&self, section: Section) -> impl Iterator<Item = DeclaredMethod> {
        self.methods.get(section.index()).copied().unwrap_or(List::EMPTY).iter().map(|method| {
            DeclaredMethod {
                selector: typed_selector(method.name, method.types),
                types: method.types,
                extended_types: method.types,
            }
        })
    }

    pub fn properties(&self, _: Section) -> List<Property> {
        List::EMPTY
    }
}
