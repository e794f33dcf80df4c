//! `Protocol`, the class of protocol objects, and the `NSObject` protocol.

use std::ffi::CStr;

use crate::abi::built_in::ClassDefinition;
use crate::abi::common_methods::{PROTOCOL, PROTOCOL_EQUALITY, UNCOUNTED};
use crate::model::protocol::Section;
use crate::model::{Class, ClassObject, Locked, Protocol, Sel, edit};
use crate::sys::Text;

#[unsafe(export_name = "OBJC_CLASS_$_Protocol")]
static STORAGE: ClassObject = ClassObject::blank();
#[unsafe(export_name = "OBJC_METACLASS_$_Protocol")]
static META_STORAGE: ClassObject = ClassObject::blank();

pub static DEFINITION: ClassDefinition = ClassDefinition {
    name: c"Protocol",
    storage: [Some(&STORAGE), Some(&META_STORAGE)],
    instance_methods: &[UNCOUNTED, PROTOCOL, PROTOCOL_EQUALITY],
    ..ClassDefinition::EMPTY
};

const REQUIRED: &[&CStr] = &[
    c"isEqual:",
    c"class",
    c"self",
    c"performSelector:",
    c"performSelector:withObject:",
    c"performSelector:withObject:withObject:",
    c"isProxy",
    c"isKindOfClass:",
    c"isMemberOfClass:",
    c"conformsToProtocol:",
    c"respondsToSelector:",
    c"retain",
    c"release",
    c"autorelease",
    c"retainCount",
    c"zone",
    c"hash",
    c"superclass",
    c"description",
];

const PROPERTIES: &[(&CStr, &[u8])] = &[
    (c"hash", b"TQ,R"),
    (c"superclass", b"T#,R"),
    (c"description", b"T@\"NSString\",R,C"),
    (c"debugDescription", b"T@\"NSString\",R,C"),
];

/// The protocol takes each method's types from `root`, which then adopts it.
pub fn define_root_protocol(lock: &mut Locked, root: Class) {
    let protocol = Protocol::allocate(lock, Text::new(c"NSObject"));
    for (required, names) in [(true, REQUIRED), (false, &[c"debugDescription"])] {
        for selector in names.iter().map(|name| Sel::register(Text::new(name))) {
            let types = root.own_method(lock, selector).and_then(|method| method.types);
            let additions = protocol.under_construction(lock).expect("it is not registered yet");
            additions.add_method(Section { required, instance: true }, selector, types);
        }
    }
    for &(name, attributes) in PROPERTIES {
        root.add_property(lock, Text::new(name), attributes);
        let additions = protocol.under_construction(lock).expect("it is not registered yet");
        additions.add_property(Section { required: true, instance: true }, Text::new(name), attributes);
    }
    protocol.register(lock);
    edit::add_protocol(lock, root, protocol);
}
