//! `NSMethodSignature`: a method's encoding, parsed, with libffi's description of the call.
//!
//! Each distinct encoding is worked out once and kept, and a signature object only points at it.

use std::ffi::{CString, c_void};
use std::ptr;

use libffi_sys::{
    ffi_abi_FFI_DEFAULT_ABI, ffi_cif, ffi_go_closure, ffi_prep_cif, ffi_prep_go_closure, ffi_status_FFI_OK,
};

use super::c_type::CType;
use super::invocation;
use crate::abi::built_in::{ClassDefinition, IvarDefinition};
use crate::api::BOOL;
use crate::arch::{Convention, Resume};
use crate::memory::{self, instance};
use crate::model::encoding::{self, Type};
use crate::model::{Class, ClassObject, Imp, Object, runtime_lock};
use crate::sys::{Handle, Link, NameTable, Named, Permanent, Text};

/// The most arguments that a signature may have.
const MAX_ARGUMENTS: usize = 1024;

/// Written only under the runtime lock, which keeps it safe across `fork`.
static SIGNATURES: NameTable<&'static Signature> = NameTable::new();

pub static CLASS: Link<Class> = Link::none();

/// The result or one argument, and its place in an invocation's frame.
pub struct Slot {
    text: CString,
    pub kind: Type,
    pub offset: usize,
    pub size: usize,
}

#[repr(C)]
pub struct Signature {
    /// Comes first, so that the closure's address is the signature's. It needs no executable memory.
    closure: ffi_go_closure,
    pub cif: ffi_cif,
    pub encoding: Text,
    pub convention: Convention,
    pub result: Slot,
    pub arguments: Vec<Slot>,
    pub frame_size: usize,
}

impl Permanent for Signature {}

impl Named for &'static Signature {
    fn name(self) -> Text {
        self.encoding
    }
}

impl Signature {
    fn for_encoding(encoding: Text) -> &'static Self {
        SIGNATURES.find(encoding).unwrap_or_else(|| {
            let _lock = runtime_lock::lock();
            SIGNATURES.writer().find_or_insert(encoding, |arenas| {
                Self::parse(Text::copy_in(&arenas.names, encoding.bytes())).unwrap_or_else(|why| {
                    fatal!(
                        "+[NSMethodSignature signatureWithObjCTypes:] cannot use \"{encoding:.200}\": {why}"
                    )
                })
            })
        })
    }

    fn parse(encoding: Text) -> Result<&'static Self, String> {
        let (mut slots, mut types, mut frame_size) = (Vec::new(), Vec::new(), 0_usize);
        for part in encoding::method_parts(encoding.bytes()) {
            let part = part.map_err(|malformed| malformed.to_string())?;
            if slots.len() > MAX_ARGUMENTS {
                return Err(format!("it has more than {MAX_ARGUMENTS} arguments"));
            }
            let c_type = CType::new(&part.kind)?;
            let offset = frame_size.next_multiple_of(c_type.alignment);
            // libffi reads and writes whole registers.
            frame_size = offset + c_type.size.next_multiple_of(size_of::<usize>());
            let text = CString::new(part.text).expect("part of a C string has no NUL");
            slots.push(Slot { text, kind: part.kind, offset, size: c_type.size });
            types.push(c_type);
        }
        let (result_type, argument_types) = types.split_first().ok_or("it is empty")?;
        let passed = argument_types.iter().filter_map(|it| it.argument).collect::<Vec<_>>().leak();
        let signature = Box::leak(Box::new(Self {
            closure: ffi_go_closure::default(),
            cif: ffi_cif::default(),
            encoding,
            convention: result_type.convention,
            result: slots.remove(0),
            arguments: slots,
            frame_size,
        }));
        let (cif, count) = (&raw mut signature.cif, passed.len() as u32);
        // SAFETY: the types and the signature are never freed. The callback may unwind, which
        // libffi's frames allow although its binding does not say so.
        let prepared = unsafe {
            let callback = Imp::from_raw(captured as *mut ()).map(|callback| callback.cast());
            ffi_prep_cif(cif, ffi_abi_FFI_DEFAULT_ABI, count, result_type.result, passed.as_mut_ptr())
                == ffi_status_FFI_OK
                && ffi_prep_go_closure(&raw mut signature.closure, cif, callback) == ffi_status_FFI_OK
        };
        if prepared { Ok(signature) } else { Err("libffi cannot describe the call".into()) }
    }

    /// What a signature object stands for; `None` for any other object.
    pub fn of(object: Object) -> Option<&'static Self> {
        // SAFETY: instances of the class have this ivar.
        object.class().inherits_from(CLASS.get()?).then(|| unsafe { *object.field(size_of::<Class>()) })?
    }

    /// A new signature object, which the caller owns.
    pub fn to_object(&'static self, class: Option<Class>) -> Option<Object> {
        let object = instance::create(class.or(CLASS.get())?, 0)?;
        // SAFETY: instances of the class have this ivar.
        unsafe { object.field::<&Self>(size_of::<Class>()).write(self) };
        Some(object)
    }

    /// Whether the arguments start with a receiver and a selector.
    pub fn describes_a_method(&self) -> bool {
        matches!(&self.arguments[..], [receiver, selector, ..] if [receiver.size, selector.size] == [size_of::<usize>(); 2])
    }

    /// Continues an interrupted message in the closure, which reads its arguments.
    pub fn capture(&self) -> Resume {
        // SAFETY: preparing the closure stored its entry point here.
        let at = unsafe { Imp::from_raw(self.closure.tramp.cast()) }.expect("the closure is prepared");
        Resume { at, closure: ptr::from_ref(self).cast() }
    }
}

unsafe extern "C-unwind" fn captured(
    _: *mut ffi_cif,
    result: *mut c_void,
    arguments: *mut *mut c_void,
    signature: &'static Signature,
) {
    // SAFETY: libffi passes the arguments that the signature describes, and room for its result.
    unsafe { invocation::forward(signature, arguments.cast(), result.cast()) }
}

/// An autoreleased signature object for `encoding`.
pub fn object_for(class: Option<Class>, encoding: Text) -> Option<Object> {
    memory::autorelease(Signature::for_encoding(encoding).to_object(class))
}

fn expect_signature(this: Object) -> &'static Signature {
    Signature::of(this)
        .unwrap_or_else(|| fatal!("{this} was not made by +[NSMethodSignature signatureWithObjCTypes:]"))
}

#[unsafe(export_name = "OBJC_CLASS_$_NSMethodSignature")]
static STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_NSMethodSignature")]
static META_STORAGE: ClassObject = ClassObject::blank();

pub static DEFINITION: ClassDefinition = ClassDefinition {
    name: c"NSMethodSignature",
    storage: [Some(&STORAGE), Some(&META_STORAGE)],
    ivars: &[IvarDefinition { name: c"_signature", types: c"^v", size: size_of::<usize>() }],
    class_methods: &[methods! {
        c"signatureWithObjCTypes:" c"@24@0:8r*16"
        fn signature_with_types(this: Class, types: Option<Text>) -> Option<Object> {
            object_for(Some(this), types?)
        }
    }],
    instance_methods: &[methods! {
        c"numberOfArguments" c"Q16@0:8"
        fn number_of_arguments(this: Object) -> usize {
            expect_signature(this).arguments.len()
        }

        c"getArgumentTypeAtIndex:" c"r*24@0:8Q16"
        fn argument_type(this: Object, index: usize) -> Text {
            match expect_signature(this).arguments.get(index) {
                Some(argument) => Text::new(&argument.text),
                None => fatal!("{}: there is no argument {index}", this.method_name("getArgumentTypeAtIndex:")),
            }
        }

        c"frameLength" c"Q16@0:8"
        fn frame_length(this: Object) -> usize {
            let signature = expect_signature(this);
            signature.arguments.first().map_or(0, |first| signature.frame_size - first.offset)
        }

        c"methodReturnType" c"r*16@0:8"
        fn return_type(this: Object) -> Text {
            Text::new(&expect_signature(this).result.text)
        }

        c"methodReturnLength" c"Q16@0:8"
        fn return_length(this: Object) -> usize {
            expect_signature(this).result.size
        }

        c"isOneway" c"c16@0:8"
        fn is_oneway(this: Object) -> BOOL {
            let text = expect_signature(this).result.text.to_bytes();
            text.iter().take_while(|&&byte| encoding::is_qualifier(byte)).any(|&byte| byte == b'V').into()
        }

        c"isEqual:" c"c24@0:8@16"
        fn is_equal(this: Object, other: Option<Object>) -> BOOL {
            let texts = |it: &'static Signature| [&it.result].into_iter().chain(&it.arguments).map(|slot| &slot.text);
            other.and_then(Signature::of).is_some_and(|other| texts(expect_signature(this)).eq(texts(other))).into()
        }

        c"hash" c"Q16@0:8"
        fn hash(this: Object) -> usize {
            expect_signature(this).frame_size
        }
    }],
};
