//! The ELF images that make up the process.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ops::Range;
use std::os::unix::ffi::OsStringExt;
use std::ptr::NonNull;

use libc::{Elf64_Phdr, dl_phdr_info};

use super::{GrowingList, Text};

/// The bounds of one of an image's sections; both are null if it has none.
#[repr(C)]
pub struct Section<T>(*const T, *const T);

impl<T> Section<T> {
    pub fn entries(&self) -> &'static [T] {
        let count = (self.1.addr() - self.0.addr()) / size_of::<T>();
        // SAFETY: the linker bounds the section, and an image with any entries stays loaded.
        if count == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.0, count) } }
    }
}

/// An executable or shared library. Valid while it stays loaded.
#[derive(Clone, Copy)]
pub struct Image {
    base: usize,
    loader_name: Option<Text>,
    headers: &'static [Elf64_Phdr],
}

// SAFETY: an image is a description that never changes.
unsafe impl Sync for Image {}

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

    pub fn contains(self, address: usize) -> bool {
        self.segment(libc::PT_LOAD, address).is_some()
    }

    /// The `mprotect` flags that the loader gave to `address`.
    pub fn protection(self, address: usize) -> c_int {
        let flags = match self.segment(libc::PT_GNU_RELRO, address) {
            Some(_) => libc::PF_R,
            None => self.segment(libc::PT_LOAD, address).map_or(0, |segment| segment.p_flags),
        };
        [(libc::PF_R, libc::PROT_READ), (libc::PF_W, libc::PROT_WRITE), (libc::PF_X, libc::PROT_EXEC)]
            .into_iter()
            .filter(|(flag, _)| flags & flag != 0)
            .fold(libc::PROT_NONE, |all, (_, protection)| all | protection)
    }

    /// The payload of the note that `owner` left in this image.
    pub fn note(self, owner: &CStr) -> Option<&'static [u8]> {
        self.headers.iter().filter(|header| header.p_type == libc::PT_NOTE).find_map(|header| {
            let range = self.range(header);
            let padding = (header.p_align as usize).max(4);
            // SAFETY: a note segment lies inside a loaded, readable one.
            let mut notes = unsafe { std::slice::from_raw_parts(range.start as *const u8, range.len()) };
            loop {
                let word = |at: usize| Some(u32::from_ne_bytes(*notes.get(at..)?.first_chunk()?) as usize);
                let name = 12..12 + word(0)?;
                let start = name.end.next_multiple_of(padding);
                let payload = start..start + word(4)?;
                if notes.get(name)? == owner.to_bytes_with_nul() {
                    return notes.get(payload);
                }
                notes = notes.get(payload.end.next_multiple_of(padding)..)?;
            }
        })
    }

    /// The strings of the dynamic section's entries that have `tag`.
    fn dynamic_strings(self, tag: usize) -> Vec<&'static [u8]> {
        const STRING_TABLE: usize = 5;
        let Some(header) = self.headers.iter().find(|header| header.p_type == libc::PT_DYNAMIC) else {
            return Vec::new();
        };
        let range = self.range(header);
        // SAFETY: the dynamic section is loaded, and is an array of tags and values.
        let entries =
            unsafe { std::slice::from_raw_parts(range.start as *const [usize; 2], range.len() / 16) };
        let values =
            |tag| entries.iter().take_while(|it| it[0] != 0).filter(move |it| it[0] == tag).map(|it| it[1]);
        // The loader relocates the entry only where the section is writable.
        let table =
            values(STRING_TABLE).next().map_or(0, |at| if at < self.base { self.base + at } else { at });
        // SAFETY: such an entry is the offset of a string in the table.
        values(tag)
            .map(|offset| unsafe { CStr::from_ptr((table + offset) as *const c_char) }.to_bytes())
            .collect()
    }

    /// The names by which other images can depend on this one.
    fn names(self) -> Vec<&'static [u8]> {
        const SONAME: usize = 14;
        let path = self.loader_name.map_or(&[][..], Text::bytes);
        let mut names = self.dynamic_strings(SONAME);
        names.extend([path].into_iter().chain(path.rsplit(|&byte| byte == b'/').next()));
        names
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
                std::mem::transmute(libc::dlsym(libc::RTLD_DEFAULT, c"dlopen".as_ptr()));
            let flags = libc::RTLD_LAZY | libc::RTLD_NOLOAD | libc::RTLD_NODELETE;
            dlopen.map_or(libc::RTLD_DEFAULT, |dlopen| dlopen(path.as_ptr(), flags))
        }
    }

    fn segment(self, kind: u32, address: usize) -> Option<&'static Elf64_Phdr> {
        self.headers.iter().find(|header| header.p_type == kind && self.range(header).contains(&address))
    }

    fn range(self, header: &Elf64_Phdr) -> Range<usize> {
        let start = self.base.wrapping_add(header.p_vaddr as usize);
        start..start + header.p_memsz as usize
    }
}

impl PartialEq for Image {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.headers, other.headers)
    }
}
