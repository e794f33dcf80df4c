//! The three classes that GCC's runtime provides.

use std::ffi::{CStr, c_uint};

use crate::abi::built_in::{self, ClassDefinition, IvarDefinition};
use crate::abi::common_methods;
use crate::abi::gnu::classes::OBJECT;
use crate::model::Locked;
use crate::model::protocol::PROTOCOL_CLASS;
use crate::sys::Text;

// Code that uses a class refers to one of these, so that the linker notices if the class is missing.
#[unsafe(no_mangle)]
static __objc_class_name_Object: u8 = 0;
#[unsafe(no_mangle)]
static __objc_class_name_Protocol: u8 = 0;
#[unsafe(no_mangle)]
static __objc_class_name_NXConstantString: u8 = 0;

const fn pointer(name: &'static CStr, types: &'static CStr) -> IvarDefinition {
    IvarDefinition { name, types, size: size_of::<usize>() }
}

static PROTOCOL: ClassDefinition = ClassDefinition {
    name: c"Protocol",
    ivars: &[
        pointer(c"protocol_name", c"*"),
        pointer(c"protocol_list", c"^{objc_protocol_list=}"),
        pointer(c"instance_methods", c"^{objc_method_description_list=}"),
        pointer(c"class_methods", c"^{objc_method_description_list=}"),
    ],
    instance_methods: &[common_methods::PROTOCOL_EQUALITY],
    ..ClassDefinition::EMPTY
};

#[repr(C)]
struct ConstantString {
    _isa: usize,
    text: Text,
    length: c_uint,
}

static CONSTANT_STRING: ClassDefinition = ClassDefinition {
    name: c"NXConstantString",
    ivars: &[
        pointer(c"c_string", c"*"),
        IvarDefinition { name: c"len", types: c"I", size: size_of::<c_uint>() },
    ],
    instance_methods: &[methods! {
        c"cString" c"r*16@0:8"
        fn c_string(this: &ConstantString) -> Text { this.text }

        c"length" c"I16@0:8"
        fn length(this: &ConstantString) -> c_uint { this.length }
    }],
    ..ClassDefinition::EMPTY
};

pub fn define_all(lock: &mut Locked) {
    let object = OBJECT.define(lock, None);
    let [protocol, string] = [&PROTOCOL, &CONSTANT_STRING].map(|class| class.define(lock, Some(object)));
    PROTOCOL_CLASS.set(Some(protocol));
    built_in::note_image(lock, vec![object, protocol, string]);
}
