//! Loading what clang emits: eight sections in each image, announced by one constructor.

use std::ptr::{self, NonNull};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::abi::gnu::linker::{self, Dependent, Reference};
use crate::abi::gnu::{hooks, selectors};
use crate::abi::start::start;
use crate::exception::{bridge, cxx};
use crate::flavor::{ClassInfo, ProtocolObject, SelectorPair};
use crate::loader::images;
use crate::model::category::CategoryEntry;
use crate::model::{
    Category, Class, ClassObject, ClassRo, Interner, Ivar, List, Locked, Method, Property, Protocol,
    ProtocolList, RoFlags, registry, runtime_lock,
};
use crate::sys::elf::{self, Section};
use crate::sys::{Handle, Link, Text};

/// The compiler pads each section with an all-zero entry, so that none is ever missing.
#[repr(C)]
pub struct Sections {
    /// Zero. Set to [`LOADED`] here, since every file of an image may have a constructor.
    version: AtomicU64,
    selectors: Section<SelectorPair>,
    classes: Section<Option<Class>>,
    _class_references: Section<Option<Class>>,
    categories: Section<[usize; size_of::<CategoryEntry>() / size_of::<usize>()]>,
    protocols: Section<[usize; size_of::<ProtocolObject>() / size_of::<usize>()]>,
    protocol_references: Section<Link<Protocol>>,
    aliases: Section<Alias>,
    strings: Section<ConstantString>,
}

const LOADED: u64 = u64::MAX;

#[repr(C)]
struct Alias {
    name: Option<Text>,
    class: Option<&'static Option<Class>>,
}

#[repr(C)]
struct ConstantString {
    isa: Option<Class>,
    _contents: [usize; 3],
}

#[repr(C)]
struct CompiledClass {
    isa: Option<Class>,
    superclass: Option<Class>,
    name: Text,
    _version: usize,
    _info: usize,
    _negative_size: isize,
    ivars: List<Ivar>,
    methods: List<Method>,
    _used_by_libobjc2: [usize; 5],
    protocols: ProtocolList,
    _extra_data: usize,
    _abi_version: usize,
    properties: List<Property>,
}

/// What a class becomes, in the room that the compiler's had.
#[repr(C)]
struct ConvertedClass {
    class: ClassObject,
    ro: ClassRo,
}

const _: () = assert!(size_of::<ConvertedClass>() <= size_of::<CompiledClass>());

/// Rewrites a class or a metaclass to the core's layout. Returns its superclass.
unsafe fn convert(class: Class, kind: RoFlags) -> Option<Class> {
    // SAFETY: the caller passes a class as clang emitted it, and nothing else is using it.
    unsafe {
        let CompiledClass { isa, superclass, name, ivars, methods, protocols, properties, .. } =
            class.as_ptr().cast().read();
        let instance_end = if kind.contains(RoFlags::META) { size_of::<CompiledClass>() as u32 } else { 0 };
        let converted = class.as_ptr().cast::<ConvertedClass>().as_ptr();
        let ro = &raw mut (*converted).ro;
        ro.write(ClassRo {
            instance_end,
            ivars,
            methods,
            protocols,
            properties,
            ..ClassRo::empty(name, kind)
        });
        (&raw mut (*converted).class).write(ClassObject::unrealized(isa, &*ro));
        superclass
    }
}

impl Sections {
    /// Returns the classes that this image defines.
    fn add_classes(&self, lock: &mut Locked) -> &'static [Class] {
        let mut classes = Vec::with_capacity(self.classes.entries().len());
        registry::reserve(classes.capacity());
        for &class in self.classes.entries().iter().flatten() {
            if class.info.0.load(Ordering::Relaxed) & ClassInfo::CONVERTED != 0 {
                // The dynamic linker has bound this image's symbol to an earlier image's class.
                registry::report_duplicate(class.name(), [class.address(), ptr::from_ref(self).addr()]);
                continue;
            }
            // SAFETY: it has not been converted, so no code can have used it.
            let superclass = unsafe {
                convert(class.metaclass(), RoFlags::META);
                convert(class, RoFlags::empty())
            };
            linker::add_class(lock, class, superclass.map(Reference::Address));
            classes.push(class);
        }
        classes.leak()
    }

    /// Each category, and the name of its class.
    fn categories(&self) -> impl Iterator<Item = (Category, Text)> {
        // SAFETY: an entry that is not padding is a category, which names its class.
        self.categories.entries().iter().filter_map(|entry| unsafe {
            Some((Category::from_ptr(NonNull::from_ref(entry).cast()), Text::from_address(entry[1])?))
        })
    }

    fn add_protocols(&self, lock: &mut Locked) {
        for entry in self.protocols.entries().iter().filter(|entry| entry[1] != 0) {
            // SAFETY: an entry that has a name is a protocol.
            unsafe { Protocol::from_ptr(NonNull::from_ref(entry).cast()) }.register(lock);
        }
        for reference in self.protocol_references.entries() {
            reference.set(reference.get().map(|protocol| protocol.register(lock)));
        }
    }

    fn add_references_to_classes(&self, lock: &mut Locked) {
        let mut string_classes: Vec<Class> =
            self.strings.entries().iter().filter_map(|string| string.isa).collect();
        string_classes.dedup();
        for class in string_classes {
            linker::add(lock, Dependent::StaticInstances(&[]), Reference::Address(class));
        }
        for alias in self.aliases.entries() {
            if let Some((name, &Some(class))) = alias.name.zip(alias.class) {
                registry::add_alias(lock, name, class);
            }
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C-unwind" fn __objc_load(sections: &'static Sections) {
    start();
    let image =
        elf::image_containing(ptr::from_ref(sections).addr()).expect("a constructor's image is loaded");
    match sections.version.swap(LOADED, Ordering::Relaxed) {
        0 => {}
        LOADED => return,
        version => fatal!(
            "{} has version {version} of GNUstep's metadata, which is newer than objc-rt",
            image.path()
        ),
    }
    let handle = image.keep_loaded();
    let cxx_runtime = if cxx::RUNTIME.get().is_none() { cxx::WeakRuntime::look_up(handle) } else { None };
    if cxx_runtime.is_some() {
        super::cxx_rethrow::connect(handle);
    }

    let mut lock = runtime_lock::lock();
    cxx_runtime.into_iter().for_each(bridge::offer_cxx_runtime);
    // A name has a selector for each of its types, so there are fewer names than selectors.
    Interner::new().reserve(sections.selectors.entries().len() / 2);
    selectors::adopt(&mut lock, sections.selectors.entries());
    sections.add_protocols(&mut lock);
    let classes = sections.add_classes(&mut lock);
    images::note(&mut lock, image, classes);
    for (category, class_name) in sections.categories() {
        linker::add(&mut lock, Dependent::Category(category), Reference::Name(class_name));
    }
    sections.add_references_to_classes(&mut lock);
    drop(lock);

    linker::run_load_methods();
    classes.iter().for_each(|&class| hooks::announce(Some(class), ptr::null()));
    for (category, class_name) in sections.categories() {
        hooks::announce(registry::find(class_name), category.as_ptr().as_ptr().cast());
    }
}
