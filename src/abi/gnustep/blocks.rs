//! Declared in `<objc/blocks_runtime.h>`.

use std::ffi::c_char;

use crate::api::BOOL;
use crate::memory::block::{Block, HEAP_BLOCK_CLASS};
use crate::model::encoding::{self, Type};
use crate::model::{Class, edit, runtime_lock};
use crate::sys::{Text, heap};

/// Returns the block's type encoding, or NULL if the compiler recorded none.
#[unsafe(no_mangle)]
pub extern "C" fn block_getType_np(block: Option<Block>) -> Option<Text> {
    block?.signature()
}

/// Returns the encoding of the method that `imp_implementationWithBlock` makes of the block, to be
/// freed. Returns NULL if the block's first argument is not an object.
#[unsafe(no_mangle)]
pub extern "C" fn block_copyIMPTypeEncoding_np(block: Option<Block>) -> *mut c_char {
    let method_types = |signature: Text| {
        let parts = encoding::method_parts(signature.bytes()).collect::<Result<Vec<_>, _>>().ok()?;
        let [result, _block, receiver, arguments @ ..] = &parts[..] else { return None };
        let arguments = arguments.iter().map(|argument| argument.with_offset);
        let all = [result.with_offset, b"@0:8"].into_iter().chain(arguments);
        (receiver.kind == Type::Object).then(|| all.collect::<Vec<_>>().concat())
    };
    heap::string(block.and_then(Block::signature).and_then(method_types).as_deref())
}

/// Makes blocks inherit from a framework's root class. Returns NO if they have a superclass already.
#[unsafe(no_mangle)]
pub extern "C" fn objc_create_block_classes_as_subclasses_of(superclass: Option<Class>) -> BOOL {
    let mut lock = runtime_lock::lock();
    let root =
        HEAP_BLOCK_CLASS.get().and_then(Class::superclass).filter(|class| class.superclass().is_none());
    root.zip(superclass)
        .map(|(root, superclass)| edit::set_superclass(&mut lock, root, superclass))
        .is_some()
        .into()
}
