//! Just enough of `NSString` for literals and descriptions to work without Foundation.
//!
//! A subclass supplies `-length` and `-characterAtIndex:`, and inherits the rest.

use std::ffi::{CString, c_void};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ptr::NonNull;
use std::slice;

use crate::abi::built_in::{ClassDefinition, IvarDefinition, MethodDefinition};
use crate::abi::common_methods::UNCOUNTED;
use crate::api::BOOL;
use crate::dispatch::send;
use crate::memory::{self, instance};
use crate::model::{Class, ClassObject, Guarded, Known, Object, runtime_lock};
use crate::sys::{AddressMap, Link, Text, address_map};

/// The class of the strings that the runtime makes.
pub static HEAP_CLASS: Link<Class> = Link::none();

/// A literal under `-fno-constant-cfstrings`, and a string that the runtime makes.
#[repr(C)]
struct Utf8String {
    _isa: usize,
    bytes: Text,
    count: u32,
}

/// A literal in clang's default form: ASCII, or else UTF-16.
#[repr(C)]
struct CfString {
    _isa: usize,
    flags: u32,
    contents: NonNull<c_void>,
    count: usize,
}

enum Contents<'a> {
    Utf8(&'a [u8]),
    Utf16(&'a [u16]),
}

impl Utf8String {
    fn contents(&self) -> Contents<'_> {
        // SAFETY: the string has `count` bytes.
        Contents::Utf8(unsafe { slice::from_raw_parts(self.bytes.as_ptr().cast(), self.count as usize) })
    }
}

impl CfString {
    fn contents(&self) -> Contents<'_> {
        const IS_UTF16: u32 = 0x10;
        let start = self.contents.as_ptr();
        // SAFETY: the string has `count` units of the width that the flag gives.
        unsafe {
            match self.flags & IS_UTF16 {
                0 => Contents::Utf8(slice::from_raw_parts(start.cast(), self.count)),
                _ => Contents::Utf16(slice::from_raw_parts(start.cast(), self.count)),
            }
        }
    }
}

impl Contents<'_> {
    fn length(&self) -> usize {
        match self {
            Self::Utf8(bytes) => String::from_utf8_lossy(bytes).encode_utf16().count(),
            Self::Utf16(units) => units.len(),
        }
    }

    fn unit(&self, index: usize) -> u16 {
        let unit = match self {
            Self::Utf8(bytes) if bytes.get(..=index).is_some_and(<[u8]>::is_ascii) => {
                Some(bytes[index].into())
            }
            Self::Utf8(bytes) => String::from_utf8_lossy(bytes).encode_utf16().nth(index),
            Self::Utf16(units) => units.get(index).copied(),
        };
        unit.unwrap_or_else(|| {
            fatal!("-[NSString characterAtIndex:]: {index} is beyond the length {}", self.length())
        })
    }
}

/// Any string's characters, through its primitive methods.
fn units(string: Object) -> impl Iterator<Item = u16> {
    // SAFETY: the two methods have these types.
    unsafe {
        (0..send(string, Known::Length, ()))
            .map(move |index: usize| send(string, Known::CharacterAtIndex, (index,)))
    }
}

fn equal(string: Object, other: Option<Object>) -> BOOL {
    let is_string = |other: &Object| {
        HEAP_CLASS.get().and_then(Class::superclass).is_some_and(|it| other.class().inherits_from(it))
    };
    other.filter(is_string).is_some_and(|other| string == other || units(string).eq(units(other))).into()
}

/// A string that holds a copy of `bytes`.
pub fn autoreleased(bytes: &[u8]) -> Option<Object> {
    let class = HEAP_CLASS.get()?;
    let string = instance::create(class, bytes.len() + 1)?;
    // SAFETY: the instance is a `Utf8String`, followed by zeroed room for the bytes and a NUL.
    unsafe {
        let copy = string.field::<u8>(class.instance_size());
        copy.copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
        let fields = &mut *string.field::<Utf8String>(0);
        (fields.bytes, fields.count) = (Text::from_ptr(NonNull::new(copy)?.cast()), bytes.len() as u32);
    }
    memory::autorelease(Some(string))
}

/// The UTF-8 form of each UTF-16 literal that has been asked for it. It lasts as the literal does.
static CONVERTED: Guarded<AddressMap<Vec<u16>, CString>> = Guarded::new(address_map());

fn converted(units: &[u16]) -> Text {
    let mut lock = runtime_lock::lock();
    let text = CONVERTED.get_mut(&mut lock).entry_ref(units).or_insert_with(|| {
        let before_nul = units.split(|&unit| unit == 0).next().unwrap_or_default();
        CString::new(String::from_utf16_lossy(before_nul)).unwrap_or_default()
    });
    // SAFETY: entries are never removed, and moving a `CString` does not move its bytes.
    unsafe { Text::from_ptr(NonNull::from_ref(text.as_c_str()).cast()) }
}

#[unsafe(export_name = "OBJC_CLASS_$_NSString")]
static STRING_STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_NSString")]
static STRING_META_STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_CLASS_$_NSConstantString")]
static CONSTANT_STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_NSConstantString")]
static CONSTANT_META_STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_IVAR_$_NSConstantString.bytes")]
static BYTES_OFFSET: usize = std::mem::offset_of!(Utf8String, bytes);
#[unsafe(export_name = "OBJC_IVAR_$_NSConstantString.count")]
static COUNT_OFFSET: usize = std::mem::offset_of!(Utf8String, count);
#[unsafe(no_mangle)]
static __CFConstantStringClassReference: ClassObject = ClassObject::blank();

pub static STRING: ClassDefinition = ClassDefinition {
    name: c"NSString",
    storage: [Some(&STRING_STORAGE), Some(&STRING_META_STORAGE)],
    instance_methods: &[methods! {
        c"isEqual:" c"c24@0:8@16"
        fn is_equal(this: Object, other: Option<Object>) -> BOOL { equal(this, other) }

        c"isEqualToString:" c"c24@0:8@16"
        fn is_equal_to_string(this: Object, other: Option<Object>) -> BOOL { equal(this, other) }

        c"hash" c"Q16@0:8"
        fn hash(this: Object) -> u64 {
            let mut hasher = DefaultHasher::new();
            units(this).for_each(|unit| unit.hash(&mut hasher));
            hasher.finish()
        }

        c"UTF8String" c"r*16@0:8"
        fn utf8_string(this: Object) -> Option<Text> {
            let copy = autoreleased(String::from_utf16_lossy(&units(this).collect::<Vec<_>>()).as_bytes())?;
            // SAFETY: that is the layout of the strings that the runtime makes.
            Some(unsafe { (*copy.field::<Utf8String>(0)).bytes })
        }

        c"description" c"@16@0:8"
        fn description(this: Object) -> Object { this }

        c"copyWithZone:" c"@24@0:8^{_NSZone=}16"
        fn copy_with_zone(this: Object, _: *const c_void) -> Option<Object> { memory::retain(Some(this)) }
    }],
    ..ClassDefinition::EMPTY
};

const UTF8_IVARS: &[IvarDefinition] = &[
    IvarDefinition { name: c"bytes", types: c"r*", size: size_of::<Text>() },
    IvarDefinition { name: c"count", types: c"I", size: size_of::<u32>() },
];

const UTF8_PRIMITIVES: &[MethodDefinition] = methods! {
    c"length" c"Q16@0:8"
    fn length(this: &Utf8String) -> usize { this.contents().length() }

    c"characterAtIndex:" c"S24@0:8Q16"
    fn character(this: &Utf8String, index: usize) -> u16 { this.contents().unit(index) }

    c"UTF8String" c"r*16@0:8"
    fn utf8_string(this: &Utf8String) -> Text { this.bytes }
};

pub static CONSTANT: ClassDefinition = ClassDefinition {
    name: c"NSConstantString",
    storage: [Some(&CONSTANT_STORAGE), Some(&CONSTANT_META_STORAGE)],
    ivars: UTF8_IVARS,
    instance_methods: &[UNCOUNTED, UTF8_PRIMITIVES],
    class_methods: &[],
};

pub static HEAP: ClassDefinition = ClassDefinition {
    name: c"__NSHeapString",
    ivars: UTF8_IVARS,
    instance_methods: &[UTF8_PRIMITIVES],
    ..ClassDefinition::EMPTY
};

pub static CF_CONSTANT: ClassDefinition = ClassDefinition {
    name: c"__NSCFConstantString",
    storage: [Some(&__CFConstantStringClassReference), None],
    instance_methods: &[
        UNCOUNTED,
        methods! {
            c"length" c"Q16@0:8"
            fn length(this: &CfString) -> usize { this.count }

            c"characterAtIndex:" c"S24@0:8Q16"
            fn character(this: &CfString, index: usize) -> u16 { this.contents().unit(index) }

            c"UTF8String" c"r*16@0:8"
            fn utf8_string(this: &CfString) -> Text {
                match this.contents() {
                    // SAFETY: the compiler ends an 8-bit literal with a NUL.
                    Contents::Utf8(_) => unsafe { Text::from_ptr(this.contents.cast()) },
                    Contents::Utf16(units) => converted(units),
                }
            }
        },
    ],
    ..ClassDefinition::EMPTY
};
