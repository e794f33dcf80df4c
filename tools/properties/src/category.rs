//! Loading a category: metadata as each compiler emits it, passed to that ABI's entry point.

use std::sync::atomic::{AtomicUsize, Ordering};

use crate::library::{Abi, abi, text, words};
use crate::objects::selector;

pub const METHOD_TYPES: &str = "Q16@0:8";

/// Copies `words` into the executable, where a loader expects to find what announces an image.
fn in_image(words: &[usize]) -> usize {
    const ROOM: usize = 1 << 24;
    static WORDS: [AtomicUsize; ROOM] = [const { AtomicUsize::new(0) }; ROOM];
    static USED: AtomicUsize = AtomicUsize::new(0);
    let room = &WORDS[USED.fetch_add(words.len(), Ordering::Relaxed)..][..words.len()];
    room.iter().zip(words).for_each(|(place, &word)| place.store(word, Ordering::Relaxed));
    room.as_ptr().expose_provenance()
}

fn method_list(methods: &[(String, usize)]) -> usize {
    const ENTRY_SIZE: usize = size_of::<[usize; 3]>();
    let header = match abi() {
        Abi::Apple => vec![ENTRY_SIZE | methods.len() << 32],
        Abi::Gcc => vec![0, methods.len()],
        Abi::Gnustep => vec![0, methods.len(), ENTRY_SIZE],
    };
    let entries = methods.iter().flat_map(|(name, imp)| match abi() {
        Abi::Apple | Abi::Gcc => [text(name.as_str()), text(METHOD_TYPES), *imp],
        Abi::Gnustep => [*imp, selector(name), text(METHOD_TYPES)],
    });
    if methods.is_empty() { 0 } else { words(header.into_iter().chain(entries)) }
}

/// `methods` has the names and implementations of the instance methods, then of the class methods.
pub fn load(class: usize, methods: [Vec<(String, usize)>; 2]) {
    let target = if abi() == Abi::Apple { class } else { call!(class_getName(class)) };
    let fields = [text("Extras"), target, method_list(&methods[0]), method_list(&methods[1]), 0, 0, 0];
    let category = words(fields);
    // A version, the bounds of each section, and room for what follows them.
    let announce = |version, start, size| {
        let mut descriptor = [0; 32];
        (descriptor[0], descriptor[7], descriptor[8]) = (version, start, start + size);
        in_image(&descriptor)
    };
    match abi() {
        Abi::Apple => call!(_objc_rt_load_image(announce(1, words([category]), size_of::<usize>())) -> ()),
        Abi::Gnustep => call!(__objc_load(announce(0, category, size_of_val(&fields))) -> ()),
        Abi::Gcc => {
            const VERSION: usize = 8;
            const ONE_CATEGORY: usize = 1 << 16;
            let symbols = words([0, 0, ONE_CATEGORY, category, 0]);
            call!(__objc_exec_class(in_image(&[VERSION, size_of::<[usize; 4]>(), 0, symbols])) -> ());
        }
    }
}
