//! What source compatibility with libobjc2's headers asks for.

use crate::model::Type;

/// The templates and hand-written headers hold these, which cbindgen cannot spell as libobjc2 does.
const BY_HAND: &str = "objc_msgSend objc_msgSend_stret objc_msgSend_fpret objc_slot objc_slot2 objc_super \
    _objc_load_callback";

/// Names that programs expect somewhere other than their file's header. `objc-abi.h` takes those that
/// libobjc2 leaves undeclared, because programs declare them for themselves, each in its own way.
const MOVED: [(&str, &str); 5] = [
    ("objc/blocks_runtime.h", "_Block_has_signature _Block_signature"),
    ("objc/encoding.h", "method_getTypedSelector_np"),
    ("objc/objc-arc.h", "objc_loadWeak objc_storeWeak"),
    ("objc/runtime.h", "block_copyIMPTypeEncoding_np objc_enumerationMutation"),
    (
        "objc/objc-abi.h",
        "_Block_object_assign _Block_object_dispose alias_getClass objc_begin_catch objc_end_catch \
         objc_create_block_classes_as_subclasses_of objc_exception_rethrow objc_getCppObjectAtomic \
         objc_setCppObjectAtomic objc_slot_lookup_super objc_slot_lookup_super2",
    ),
];

pub fn header<'a>(name: &str, claimed: &'a str) -> Option<&'a str> {
    let is_listed = |names: &str| names.split_whitespace().any(|listed| listed == name);
    if is_listed(BY_HAND) {
        return None;
    }
    Some(match (MOVED.iter().find(|(_, names)| is_listed(names)), claimed) {
        (Some((header, _)), _) => header,
        (None, "objc/objc.h" | "objc/message.h" | "objc/slot.h") => "objc/runtime.h",
        (None, "Block_private.h") => "objc/blocks_private.h",
        (None, _) => claimed,
    })
}

pub fn respelling(owner: &str, place: &str) -> Option<Type> {
    match (owner, place) {
        ("objc_getClass" | "objc_getMetaClass", "return") => Some(Type::named("id")),
        ("objc_get_class" | "objc_get_meta_class" | "objc_lookup_class", "return") => Some(Type::named("id")),
        ("block_getType_np", "block") => Some(Type::named("c_void").pointer(false)),
        ("objc_msg_lookup_super", "target") => Some(Type::named("objc_super").pointer(true)),
        _ => None,
    }
}
