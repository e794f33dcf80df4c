//! Asking the dynamic loader about the ELF images that make up the process.

mod image;

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::os::unix::ffi::OsStringExt;
use std::ptr::NonNull;

#[allow(unused_imports, reason = "not every ABI reads sections")]
pub use image::{Image, Section};
use libc::dl_phdr_info;

use super::{GrowingList, Text};

/// The images that stay loaded. Finding one here spares the lock of `dl_iterate_phdr`, which is held
/// while a program's callback runs, and which glibc does not release in a forked child.
static KEPT: GrowingList<Image> = GrowingList::new();

/// Every loaded image, each after those that it depends on: the order in which constructors run.
pub fn images_in_dependency_order() -> Vec<Image> {
    const NEEDED: usize = 1;
    type Waiting = Vec<(Image, Vec<&'static [u8]>)>;
    fn place(index: usize, waiting: &mut Waiting, ordered: &mut Vec<Image>) {
        let (image, _) = waiting.remove(index);
        for name in image.dynamic_strings(NEEDED) {
            if let Some(needed) = waiting.iter().position(|(_, names)| names.contains(&name)) {
                place(needed, waiting, ordered);
            }
        }
        ordered.push(image);
    }
    let (mut waiting, mut ordered) = (Waiting::new(), Vec::new());
    for_each_image(|image| waiting.push((image, image.names())));
    while let Some(last) = waiting.len().checked_sub(1) {
        place(last, &mut waiting, &mut ordered);
    }
    ordered
}

/// Visits every loaded image. None can be unloaded during the visit.
fn for_each_image(mut visit: impl FnMut(Image)) {
    unsafe extern "C" fn next(info: *mut dl_phdr_info, _size: usize, visit: *mut c_void) -> c_int {
        // SAFETY: the loader describes a mapped image, and `visit` is the argument given below.
        unsafe {
            let info = &*info;
            (*visit.cast::<&mut dyn FnMut(Image)>())(Image {
                base: info.dlpi_addr as usize,
                loader_name: NonNull::new(info.dlpi_name.cast_mut()).map(|name| Text::from_ptr(name)),
                headers: std::slice::from_raw_parts(info.dlpi_phdr, info.dlpi_phnum.into()),
            });
        }
        0
    }
    let mut visit: &mut dyn FnMut(Image) = &mut visit;
    // SAFETY: `next` reads its argument as the type that is passed here.
    unsafe { libc::dl_iterate_phdr(Some(next), (&raw mut visit).cast()) };
}

/// Takes no lock.
fn kept_image_containing(address: usize) -> Option<Image> {
    KEPT.iter().copied().find(|image| image.contains(address))
}

pub fn image_containing(address: usize) -> Option<Image> {
    let mut found = kept_image_containing(address);
    if found.is_none() {
        for_each_image(|image| {
            if image.contains(address) {
                found = Some(image);
            }
        });
    }
    found
}

/// The address of `name` in `library`, which is a handle for `dlsym`, or null.
pub fn symbol(library: *mut c_void, name: &CStr) -> *mut c_void {
    // SAFETY: the name is a C string. Reading the error keeps it from the program's `dlerror`.
    unsafe {
        let address = libc::dlsym(library, name.as_ptr());
        libc::dlerror();
        address
    }
}

/// The image that has this code.
pub fn own_image() -> Image {
    image_containing(own_image as *const () as usize).expect("this code is loaded")
}

/// The path of the image that holds `address`, for fatal errors.
pub fn describe_address(address: usize) -> Text {
    describe(image_containing(address))
}

/// As [`describe_address`], but takes no lock, and so knows only the images that stay loaded.
pub fn describe_kept_address(address: usize) -> Text {
    describe(kept_image_containing(address))
}

fn describe(image: Option<Image>) -> Text {
    image.map_or(Text::new(c"memory allocated at run time"), Image::path)
}

/// Threads that race each work it out. A forked child would wait for ever on a `LazyLock`.
fn executable_path() -> Text {
    static FOUND: GrowingList<CString> = GrowingList::new();
    Text::new(FOUND.iter().next().unwrap_or_else(|| {
        let path = std::env::current_exe().unwrap_or_else(|_| "the executable".into());
        FOUND.push(CString::new(path.into_os_string().into_vec()).unwrap_or_default())
    }))
}

impl Image {
    /// The image that `dlopen` returned `handle` for.
    ///
    /// # Safety
    ///
    /// `handle` must be null or come from `dlopen`.
    pub unsafe fn opened_as(handle: *const c_void) -> Option<Self> {
        /// The public start of glibc's `link_map`, which is what a handle points at.
        #[repr(C)]
        struct LinkMap {
            _base: usize,
            _name: *const c_char,
            dynamic_section: usize,
        }
        // SAFETY: the caller's contract.
        image_containing(unsafe { handle.cast::<LinkMap>().as_ref() }?.dynamic_section)
    }

    pub fn path(self) -> Text {
        self.library_path().unwrap_or_else(executable_path)
    }

    fn library_path(self) -> Option<Text> {
        self.loader_name.filter(|name| !name.bytes().is_empty())
    }

    /// For an image whose constructor is going to call [`keep_loaded`](Self::keep_loaded).
    pub fn note_kept(self) {
        if !KEPT.iter().any(|&kept| kept == self) {
            KEPT.push(self);
        }
    }

    /// Makes `dlclose` leave this image in memory. Returns a handle for `dlsym` to search it by.
    pub fn keep_loaded(self) -> *mut c_void {
        self.note_kept();
        let Some(path) = self.library_path() else { return libc::RTLD_DEFAULT };
        // SAFETY: the symbol is `dlopen`, and reopening a loaded library runs nothing. Naming it
        // directly would make the linker warn about every static program.
        unsafe {
            let dlopen: Option<unsafe extern "C" fn(*const c_char, c_int) -> *mut c_void> =
                std::mem::transmute(symbol(libc::RTLD_DEFAULT, c"dlopen"));
            let flags = libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE;
            dlopen.map_or(libc::RTLD_DEFAULT, |dlopen| dlopen(path.as_ptr(), flags))
        }
    }
}
