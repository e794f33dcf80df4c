//! Reading one loaded image: its segments, notes, sections and dynamic entries.

use std::ffi::{CStr, c_char, c_int};
use std::ops::Range;

use libc::Elf64_Phdr;

use crate::sys::Text;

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
    pub(super) base: usize,
    pub(super) loader_name: Option<Text>,
    pub(super) headers: &'static [Elf64_Phdr],
}

// SAFETY: an image is a description that never changes.
unsafe impl Sync for Image {}

impl Image {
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
    pub(super) fn dynamic_strings(self, tag: usize) -> Vec<&'static [u8]> {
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
    pub(super) fn names(self) -> Vec<&'static [u8]> {
        const SONAME: usize = 14;
        let path = self.loader_name.map_or(&[][..], Text::bytes);
        let mut names = self.dynamic_strings(SONAME);
        names.extend([path].into_iter().chain(path.rsplit(|&byte| byte == b'/').next()));
        names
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
