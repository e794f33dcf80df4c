//! Loading what GCC emits: one module for each source file, announced by its own constructor.

use std::ffi::c_void;
use std::ptr::NonNull;
use std::slice;

use crate::abi::foreign::{self, GCC_MODULE_VERSION};
use crate::abi::gnu::linker::{self, Dependent, Reference};
use crate::abi::gnu::{hooks, selectors};
use crate::abi::start::start;
use crate::flavor::SelectorPair;
use crate::loader::images;
use crate::model::category::CategoryEntry;
use crate::model::{
    Category, Class, ClassObject, ClassRo, Guarded, Ivar, List, Locked, Method, Object, Protocol,
    ProtocolList, RoFlags, registry, runtime_lock,
};
use crate::sys::elf::{self, Image};
use crate::sys::{Handle, Text};

#[repr(C)]
pub struct Module {
    version: usize,
    _size: usize,
    _name: Option<Text>,
    symbols: Option<NonNull<Symbols>>,
}

/// Followed by the classes, then the categories, then a nullable list of [`StaticInstances`].
#[repr(C)]
struct Symbols {
    _selector_count: usize,
    /// Ends at a pair with no name.
    selectors: Option<NonNull<SelectorPair>>,
    class_count: u16,
    category_count: u16,
}

#[repr(C)]
struct CompiledClass {
    isa: Option<Class>,
    superclass_name: Option<Text>,
    name: Text,
    _version: usize,
    _info: usize,
    instance_size: usize,
    ivars: List<Ivar>,
    methods: List<Method>,
    _used_by_gccs_runtime: [usize; 3],
    protocols: ProtocolList,
}

#[repr(C)]
struct CompiledCategory {
    name: Text,
    class_name: Text,
    instance_methods: List<Method>,
    class_methods: List<Method>,
    protocols: ProtocolList,
}

/// Followed by the objects, and nil.
#[repr(C)]
struct StaticInstances {
    class_name: Text,
}

/// The elements before the first whose first word is null.
unsafe fn terminated<'a, T>(first: Option<NonNull<T>>) -> &'a [T] {
    // SAFETY: the caller passes such an array.
    first.map_or(&[], |first| unsafe {
        let length = (0..).take_while(|&index| first.add(index).cast::<usize>().read() != 0).count();
        slice::from_raw_parts(first.as_ptr(), length)
    })
}

fn register_protocols(lock: &mut Locked, protocols: &[Protocol]) {
    for &protocol in protocols {
        // The compiler's isa is a small version number.
        if protocol.isa.get().is_none_or(|isa| isa.address() < 16) {
            protocol.register(lock);
            register_protocols(lock, protocol.inherited.as_compiled());
        }
    }
}

/// Rewrites a class or a metaclass to the core's layout. Returns the name of its superclass.
unsafe fn convert(lock: &mut Locked, class: Class, kind: RoFlags) -> Option<Text> {
    // SAFETY: the caller passes a class as GCC emitted it, which is larger than the core's.
    let compiled = unsafe { class.as_ptr().cast::<CompiledClass>().read() };
    selectors::note_methods(lock, compiled.methods);
    register_protocols(lock, compiled.protocols.as_compiled());
    let is_metaclass = kind.contains(RoFlags::META);
    let ro = Box::leak(Box::new(ClassRo {
        instance_end: compiled.instance_size as u32,
        methods: compiled.methods,
        protocols: compiled.protocols,
        // A root metaclass lists the fields of GCC's own class structure.
        ivars: if is_metaclass { List::EMPTY } else { compiled.ivars },
        ..ClassRo::empty(compiled.name, kind)
    }));
    // SAFETY: as above. A metaclass's isa is a name until it is linked.
    unsafe { class.as_ptr().write(ClassObject::unrealized(compiled.isa.filter(|_| !is_metaclass), ro)) };
    compiled.superclass_name
}

fn add_category(lock: &mut Locked, compiled: &CompiledCategory) {
    selectors::note_methods(lock, compiled.instance_methods);
    selectors::note_methods(lock, compiled.class_methods);
    register_protocols(lock, compiled.protocols.as_compiled());
    let entry = Box::leak(Box::new(CategoryEntry {
        name: compiled.name,
        target: compiled.class_name.address(),
        instance_methods: compiled.instance_methods,
        class_methods: compiled.class_methods,
        protocols: compiled.protocols,
        instance_properties: List::EMPTY,
        class_properties: List::EMPTY,
    }));
    // SAFETY: the entry is never freed.
    let category = unsafe { Category::from_ptr(NonNull::from_mut(entry)) };
    linker::add(lock, Dependent::Category(category), Reference::Name(compiled.class_name));
}

unsafe fn add_static_instances(lock: &mut Locked, list: NonNull<StaticInstances>) {
    // SAFETY: the caller passes such a list, and its objects are of the class that it names.
    unsafe {
        let class_name = list.as_ref().class_name;
        if class_name.bytes() == b"Protocol" {
            return register_protocols(lock, terminated(Some(list.add(1).cast())));
        }
        let objects = terminated(Some(list.add(1).cast::<Object>()));
        linker::add(lock, Dependent::StaticInstances(objects), Reference::Name(class_name));
    }
}

/// The image that holds `module`, which is kept loaded from now on.
fn image_of(module: &Module) -> Image {
    /// An image's modules come one after another.
    static LATEST: Guarded<Option<Image>> = Guarded::new(None);
    let address = std::ptr::from_ref(module).addr();
    let latest = *LATEST.get(&runtime_lock::lock());
    latest.filter(|image| image.contains(address)).unwrap_or_else(|| {
        let image = elf::image_containing(address).expect("a constructor's image is loaded");
        image.keep_loaded();
        *LATEST.get_mut(&mut runtime_lock::lock()) = Some(image);
        image
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C-unwind" fn __objc_exec_class(module: &'static Module) {
    if module.version != GCC_MODULE_VERSION {
        foreign::refuse_module(&module.version);
    }
    start();
    let Some(symbols) = module.symbols else { return };
    let image = image_of(module);
    let mut lock = runtime_lock::lock();
    // SAFETY: this is the layout that the version promises.
    let (classes, categories) = unsafe {
        let Symbols { selectors, class_count, category_count, .. } = symbols.read();
        let classes = slice::from_raw_parts(symbols.add(1).cast::<Class>().as_ptr(), class_count.into());
        let categories: &[&CompiledCategory] =
            slice::from_raw_parts(classes.as_ptr_range().end.cast(), category_count.into());
        selectors::adopt(&mut lock, terminated(selectors));

        for &class in classes {
            let superclass_name = convert(&mut lock, class, RoFlags::empty());
            convert(&mut lock, class.metaclass(), RoFlags::META);
            linker::add_class(&mut lock, class, superclass_name.map(Reference::Name));
        }
        categories.iter().for_each(|category| add_category(&mut lock, category));
        for &list in terminated(categories.as_ptr_range().end.cast::<Option<NonNull<_>>>().read()) {
            add_static_instances(&mut lock, list);
        }
        (classes, categories)
    };
    images::note(&mut lock, image, classes);

    // A `+load` may use any class of its library, so none runs while one is incomplete.
    let is_complete = !linker::has_waiting_classes(&lock);
    drop(lock);
    if is_complete {
        linker::run_load_methods();
    }
    classes.iter().for_each(|&class| hooks::announce(Some(class), std::ptr::null()));
    for &category in categories {
        hooks::announce(registry::find(category.class_name), std::ptr::from_ref(category).cast::<c_void>());
    }
}
