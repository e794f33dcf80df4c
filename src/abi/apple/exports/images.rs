//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_uint, c_void};

use crate::api::BOOL;
use crate::dispatch::query;
use crate::loader::images;
use crate::memory::block::Block;
use crate::model::{Class, Protocol, registry, runtime_lock};
use crate::sys::elf::{self, Image};
use crate::sys::{Link, Text, heap};

/// Supplies the path of a class's image: stores it and returns YES, or asks the previous hook.
pub type objc_hook_getImageName = unsafe extern "C-unwind" fn(cls: Class, path: &mut Option<Text>) -> BOOL;

function_handles!(objc_hook_getImageName);

static IMAGE_NAME_HOOK: Link<objc_hook_getImageName> = Link::none();

extern "C-unwind" fn default_image_name(cls: Class, path: &mut Option<Text>) -> BOOL {
    *path = images::image_of(&runtime_lock::lock(), cls).map(Image::path);
    path.is_some().into()
}

/// Sets the hook of `class_getImageName`. The previous one, which is never NULL, is stored first.
#[unsafe(no_mangle)]
pub extern "C" fn objc_setHook_getImageName(
    hook: objc_hook_getImageName,
    previous: Option<&mut Option<objc_hook_getImageName>>,
) {
    super::runtime::chain_hook(&IMAGE_NAME_HOOK, hook, previous, default_image_name);
}

/// Returns the path of the image that defines the class, or NULL for one made at run time.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn class_getImageName(cls: Option<Class>) -> Option<Text> {
    let mut path = None;
    // SAFETY: the hook has this type.
    let found = unsafe { IMAGE_NAME_HOOK.get().unwrap_or(default_image_name)(cls?, &mut path) };
    path.filter(|_| found != 0)
}

/// Returns the path of each image that has Objective-C code, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C" fn objc_copyImageNames(count: Option<&mut c_uint>) -> *mut Text {
    heap::list(images::paths(&runtime_lock::lock()), count)
}

fn classes_at(path: Option<Text>) -> Vec<Class> {
    images::classes(&runtime_lock::lock(), |image| path.is_some_and(|path| image.path().reads_as(path)))
}

/// Returns the names of the classes that an image defines, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn objc_copyClassNamesForImage(
    image: Option<Text>,
    count: Option<&mut c_uint>,
) -> *mut Text {
    heap::list(classes_at(image).into_iter().map(Class::name), count)
}

/// Returns the classes that an image defines, in a list that ends in Nil.
#[unsafe(no_mangle)]
pub extern "C" fn objc_copyClassesForImage(image: Option<Text>, count: Option<&mut c_uint>) -> *mut Class {
    heap::list(classes_at(image), count)
}

/// Calls `block(cls, &stop)` for the classes of one image, until it sets `stop`.
///
/// `image` is a handle from `dlopen`, an address inside an image, NULL for the caller's image, or
/// `OBJC_DYNAMIC_CLASSES`. Each other filter that is not NULL must hold: the name starts with
/// `prefix`, the class conforms to `protocol`, and `superclass` is among its superclasses.
#[unsafe(no_mangle)]
#[unsafe(naked)]
pub unsafe extern "C-unwind" fn objc_enumerateClasses(
    image: *const c_void,
    prefix: Option<Text>,
    protocol: Option<Protocol>,
    superclass: Option<Class>,
    block: Block,
) {
    pass_return_address!(5, enumerate)
}

unsafe extern "C-unwind" fn enumerate(
    image: *const c_void,
    prefix: Option<Text>,
    protocol: Option<Protocol>,
    superclass: Option<Class>,
    block: Block,
    return_address: usize,
) {
    let is_wanted = |class: &Class| {
        prefix.is_none_or(|prefix| class.name().bytes().starts_with(prefix.bytes()))
            && superclass.is_none_or(|superclass| class.lineage().skip(1).any(|above| above == superclass))
            && protocol.is_none_or(|protocol| query::conforms(*class, protocol))
    };
    let mut stop: BOOL = 0;
    // SAFETY: the caller passes one of the kinds of image above, and a block of this type.
    unsafe {
        let visit: unsafe extern "C-unwind" fn(Block, Class, &mut BOOL) = block.invoke.cast();
        for class in classes_of(image, return_address).into_iter().filter(is_wanted) {
            visit(block, class, &mut stop);
            if stop != 0 {
                break;
            }
        }
    }
}

unsafe fn classes_of(image: *const c_void, caller: usize) -> Vec<Class> {
    if image.addr() == usize::MAX {
        let (mut classes, lock) = (registry::snapshot(), runtime_lock::lock());
        classes.retain(|&class| images::image_of(&lock, class).is_none());
        return classes;
    }
    let address = if image.is_null() { caller } else { image.addr() };
    // SAFETY: what is neither null nor inside an image is a handle.
    let wanted = elf::image_containing(address).or_else(|| unsafe { Image::opened_as(image) });
    images::classes(&runtime_lock::lock(), |image| Some(image) == wanted)
}
