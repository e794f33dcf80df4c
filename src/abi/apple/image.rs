//! Reading the metadata that clang leaves in an image. `start.S` explains how it is found.
//!
//! An image is *mapped* (its selectors, protocols, classes and categories registered) as soon as the
//! runtime learns that it is loaded, so that every class is known before any constructor runs.
//! Its `+load` methods wait for its own constructor.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::abi::start::start;
use crate::exception::bridge;
use crate::exception::cxx::WeakRuntime;
use crate::loader::{images, load_methods};
use crate::model::{Category, Class, Interner, Locked, Protocol, RoFlags, Sel, runtime_lock};
use crate::sys::elf::{self, Image, Section};
use crate::sys::{Handle, Link, Permanent};

const DESCRIPTOR_VERSION: u32 = 1;

#[repr(C)]
pub struct Descriptor {
    version: u32,
    is_mapped: AtomicBool,
    selector_references: Section<Link<Sel>>,
    classes: Section<Class>,
    classes_with_load: Section<Class>,
    categories: Section<Category>,
    categories_with_load: Section<Category>,
    class_references: Section<Link<Class>>,
    _superclass_references: Section<Class>,
    protocols: Section<Protocol>,
    protocol_references: Section<Link<Protocol>>,
    cxx_runtime: WeakRuntime,
}

/// Whether any image so far has a class whose weakly linked superclass is missing.
static ANY_MISSING: AtomicBool = AtomicBool::new(false);

fn lacks_superclass(class: Class) -> bool {
    class.superclass().is_none() && !class.ro().flags.contains(RoFlags::ROOT)
}

/// False for a class that descends from a missing one: it is treated as missing too.
pub fn has_all_superclasses(class: Class) -> bool {
    !class.lineage().any(lacks_superclass)
}

fn is_present(class: Class) -> bool {
    !ANY_MISSING.load(Ordering::Relaxed) || has_all_superclasses(class)
}

/// `None` if the class is weakly linked and missing.
fn class_of(category: Category) -> Option<Class> {
    // SAFETY: in this ABI a category points at its class.
    unsafe { Class::from_address(category.target) }
}

fn with_present_class(categories: &Section<Category>) -> impl Iterator<Item = (Class, Category)> + use<> {
    categories
        .entries()
        .iter()
        .filter_map(|&category| Some((class_of(category).filter(|&c| is_present(c))?, category)))
}

impl Permanent for Descriptor {}

impl Descriptor {
    fn of(image: Image) -> Option<&'static Self> {
        let note = image.note(c"objc-rt")?;
        let distance = i32::from_ne_bytes(*note.first_chunk()?) as isize;
        // SAFETY: the note holds the distance from itself to the descriptor.
        let descriptor: &Self =
            unsafe { Handle::from_address(note.as_ptr().addr().wrapping_add_signed(distance)) }?;
        if descriptor.version > DESCRIPTOR_VERSION {
            fatal!("{} was linked against a newer objc-rt than this one", image.path());
        }
        Some(descriptor)
    }

    fn has_metadata(&self) -> bool {
        !(self.selector_references.entries().is_empty()
            && self.classes.entries().is_empty()
            && self.categories.entries().is_empty()
            && self.protocols.entries().is_empty())
    }

    fn map(&'static self, lock: &mut Locked, image: Image) {
        self.is_mapped.store(true, Ordering::Relaxed);
        bridge::offer_cxx_runtime(&self.cxx_runtime);

        let mut interner = Interner::new();
        interner.reserve(self.selector_references.entries().len());
        for reference in self.selector_references.entries() {
            reference.set(reference.get().map(|name| interner.intern(name.name())));
        }
        drop(interner);

        for protocol in self.protocols.entries() {
            protocol.register(lock);
        }
        for reference in self.protocol_references.entries() {
            reference.set(reference.get().map(|protocol| protocol.register(lock)));
        }

        let mut classes = self.classes.entries();
        if ANY_MISSING.load(Ordering::Relaxed) {
            classes = classes.iter().copied().filter(|&class| is_present(class)).collect::<Vec<_>>().leak();
            for reference in self.class_references.entries() {
                reference.set(reference.get().filter(|&class| is_present(class)));
            }
        }
        if self.has_metadata() {
            image.note_kept();
            images::add(lock, image, classes);
        }
        for (class, category) in with_present_class(&self.categories) {
            category.add_to(lock, class);
        }
    }
}

/// Called only from constructors. Under `dlopen` the loader has by then relocated every image that it
/// lists, and lets no other thread open or close one. At start-up it holds no such lock, but this
/// runs before any constructor that depends on the runtime could have started a thread.
pub fn map_new_images() {
    let images = elf::images_in_dependency_order();
    let mut lock = runtime_lock::lock();
    let described = images.into_iter().filter_map(|image| Some((image, Descriptor::of(image)?)));
    let new: Vec<_> =
        described.filter(|(_, descriptor)| !descriptor.is_mapped.load(Ordering::Relaxed)).collect();
    if new.iter().any(|(_, descriptor)| descriptor.classes.entries().iter().copied().any(lacks_superclass)) {
        ANY_MISSING.store(true, Ordering::Relaxed);
    }
    for (image, descriptor) in new {
        descriptor.map(&mut lock, image);
    }
}

/// The constructor that the start object gives every image.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn _objc_rt_load_image(descriptor: &'static Descriptor) {
    start();
    if !descriptor.is_mapped.load(Ordering::Relaxed) {
        map_new_images();
    }
    let image = elf::image_containing(descriptor.address()).expect("a constructor's image is loaded");
    if !descriptor.is_mapped.load(Ordering::Relaxed) {
        // The image has lost its note, or has no program header for it.
        descriptor.map(&mut runtime_lock::lock(), image);
    }
    // Tables and caches point into the image from now on.
    if descriptor.has_metadata() || bridge::uses_cxx_runtime(&descriptor.cxx_runtime) {
        image.keep_loaded();
    }
    let classes = descriptor.classes_with_load.entries().iter().copied().filter(|&class| is_present(class));
    load_methods::run(classes, with_present_class(&descriptor.categories_with_load));
}
