//! Selectors. Each name is stored once, so comparing selectors is comparing addresses.

use std::fmt;
use std::ptr::NonNull;

use bumpalo::Bump;

use crate::dispatch::cache::BUCKET_SIZE;
use crate::flavor::{self, SelectorRecord};
use crate::sys::{Handle, NameTable, NameWriter, Named, Text};

pub static SELECTORS: NameTable<Sel> = NameTable::new();

handle! {
    /// `SEL`.
    Sel
}

impl Sel {
    /// The selector called `name`, which is copied if it is new.
    #[inline]
    pub fn register(name: Text) -> Self {
        #[cold]
        fn add(name: Text) -> Sel {
            Interner::new().intern(name)
        }
        SELECTORS.find(name).unwrap_or_else(|| add(name))
    }

    pub fn find(name: Text) -> Option<Self> {
        SELECTORS.find(name)
    }

    #[inline]
    pub fn name(self) -> Text {
        flavor::selector_name(self)
    }

    /// Equal for equal selectors: what caches and method lists are searched by.
    #[inline]
    pub fn key(self) -> usize {
        self.name().address()
    }

    /// False for a string that is only spelled like a selector.
    pub fn is_registered(self) -> bool {
        SELECTORS.find(self.name()).is_some_and(|found| found.key() == self.key())
    }
}

impl Named for Sel {
    #[inline]
    fn name(self) -> Text {
        Sel::name(self)
    }
}

impl fmt::Display for Sel {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.name().fmt(formatter)
    }
}

/// Registers a batch of names under one lock.
pub struct Interner(NameWriter<'static, Sel>);

impl Interner {
    pub fn new() -> Self {
        let mut writer = SELECTORS.writer();
        if writer.is_empty() {
            for &known in Known::ALL {
                writer.find_or_insert(known.name(), |_| known.into());
            }
        }
        Self(writer)
    }

    pub fn reserve(&mut self, additional: usize) {
        self.0.reserve(additional);
    }

    #[inline]
    pub fn intern(&mut self, name: Text) -> Sel {
        self.0.find_or_insert(name, |arenas| {
            // Aligned for the sake of the method cache's hash.
            let name = Text::aligned_copy_in(&arenas.names, name.bytes(), BUCKET_SIZE);
            arenas.entries.alloc(SelectorRecord::new(name)).selector(name)
        })
    }

    /// Memory that is never freed.
    #[allow(dead_code, reason = "for typed selectors")]
    pub fn arena(&mut self) -> &Bump {
        &self.0.arenas().entries
    }
}

/// An odd number of buckets, for the same reason.
const KNOWN_NAME_ROOM: usize = 3 * BUCKET_SIZE;

macro_rules! known_selectors {
    ($($variant:ident = $name:literal,)*) => {
        /// The selectors that the runtime sends or watches for. Their names sit in one array and
        /// are registered first, so each is a constant and recognising one is a range check.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Known {
            $($variant,)*
        }

        impl Known {
            const ALL: &[Known] = &[$(Known::$variant,)*];
        }

        static KNOWN_NAMES: [[u8; KNOWN_NAME_ROOM]; Known::ALL.len()] = [$(padded($name),)*];
        static KNOWN_RECORDS: [SelectorRecord; Known::ALL.len()] =
            [$(SelectorRecord::new(Known::$variant.name()),)*];
    };
}

const fn padded(name: &str) -> [u8; KNOWN_NAME_ROOM] {
    assert!(name.len() < KNOWN_NAME_ROOM);
    let mut room = [0; KNOWN_NAME_ROOM];
    room.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
    room
}

known_selectors! {
    Alloc = "alloc",
    AllocWithZone = "allocWithZone:",
    AllowsWeakReference = "allowsWeakReference",
    ArcCompliantRetainRelease = "_ARCCompliantRetainRelease",
    Autorelease = "autorelease",
    CharacterAtIndex = "characterAtIndex:",
    Class = "class",
    Copy = "copy",
    CopyWithZone = "copyWithZone:",
    CxxConstruct = ".cxx_construct",
    CxxDestruct = ".cxx_destruct",
    Dealloc = "dealloc",
    Description = "description",
    DoesNotRecognizeSelector = "doesNotRecognizeSelector:",
    ForwardInvocation = "forwardInvocation:",
    ForwardingTargetForSelector = "forwardingTargetForSelector:",
    Init = "init",
    Initialize = "initialize",
    IsDeallocating = "_isDeallocating",
    IsKindOfClass = "isKindOfClass:",
    Length = "length",
    Load = "load",
    MethodSignatureForSelector = "methodSignatureForSelector:",
    MutableCopyWithZone = "mutableCopyWithZone:",
    New = "new",
    Release = "release",
    ResolveClassMethod = "resolveClassMethod:",
    ResolveInstanceMethod = "resolveInstanceMethod:",
    RespondsToSelector = "respondsToSelector:",
    Rethrow = "rethrow",
    Retain = "retain",
    RetainCount = "retainCount",
    RetainWeakReference = "retainWeakReference",
    Selector = "selector",
    SelfItself = "self",
    TrivialAllocInit = "_TrivialAllocInit",
    TryRetain = "_tryRetain",
}

impl Known {
    #[inline]
    pub fn of(selector: Sel) -> Option<Self> {
        let offset = selector.key().wrapping_sub(KNOWN_NAMES.as_ptr().addr());
        Self::ALL.get(offset / KNOWN_NAME_ROOM).copied()
    }

    #[inline]
    const fn name(self) -> Text {
        // SAFETY: each name is padded with at least one NUL.
        unsafe { Text::from_ptr(NonNull::from_ref(&KNOWN_NAMES[self as usize]).cast()) }
    }
}

impl From<Known> for Sel {
    #[inline]
    fn from(known: Known) -> Self {
        KNOWN_RECORDS[known as usize].selector(known.name())
    }
}
