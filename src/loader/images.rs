//! Which classes came from which image.

use crate::model::{Class, ClassFlags, Guarded, Locked, registry};
use crate::sys::elf::Image;
use crate::sys::{Handle, Text};

/// Each image that has Objective-C metadata, in load order, with the classes that it defines.
static IMAGES: Guarded<Vec<(Image, &'static [Class])>> = Guarded::new(Vec::new());

/// Registers an image's classes. The image must stay loaded.
pub fn add(lock: &mut Locked, image: Image, classes: &'static [Class]) {
    registry::add(lock, classes.iter().copied());
    note(lock, image, classes);
}

/// As [`add`], for classes that are registered already.
pub fn note(lock: &mut Locked, image: Image, classes: &'static [Class]) {
    IMAGES.get_mut(lock).push((image, classes));
}

pub fn paths(lock: &Locked) -> Vec<Text> {
    let mut paths: Vec<Text> = Vec::new();
    for path in IMAGES.get(lock).iter().map(|(image, _)| image.path()) {
        if !paths.contains(&path) {
            paths.push(path);
        }
    }
    paths
}

/// The classes of the images that `wanted` accepts, in the order that they were linked.
pub fn classes(lock: &Locked, wanted: impl Fn(Image) -> bool) -> Vec<Class> {
    let images = IMAGES.get(lock).iter().filter(|(image, _)| wanted(*image));
    images.flat_map(|(_, classes)| classes.iter().copied()).collect()
}

/// `None` for a class that the program made at run time.
pub fn image_of(lock: &Locked, class: Class) -> Option<Image> {
    // A copy relocation may have moved one of the runtime's own classes into the executable.
    let address =
        if class.has(ClassFlags::BUILT_IN) { image_of as *const () as usize } else { class.address() };
    containing(lock, address)
}

/// Only an image that has Objective-C metadata, and so stays loaded.
pub fn containing(lock: &Locked, address: usize) -> Option<Image> {
    IMAGES.get(lock).iter().map(|(image, _)| *image).find(|image| image.contains(address))
}

/// Whether `address` is in read-only memory that stays loaded.
#[allow(dead_code, reason = "for ABIs that look classes up by name")]
pub fn is_constant(lock: &Locked, address: usize) -> bool {
    containing(lock, address).is_some_and(|image| image.protection(address) & libc::PROT_WRITE == 0)
}
