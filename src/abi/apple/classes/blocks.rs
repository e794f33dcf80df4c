//! The classes that make blocks objects.

use std::ffi::c_void;

use crate::abi::built_in::ClassDefinition;
use crate::api::BOOL;
use crate::memory::block::Block;
use crate::memory::pool;
use crate::model::ClassObject;

/// C declares each of these symbols as an array of 32 pointers.
#[repr(C)]
struct Storage(ClassObject, [u8; 32 * size_of::<usize>() - size_of::<ClassObject>()]);

impl Storage {
    const fn blank() -> Self {
        Self(ClassObject::blank(), [0; _])
    }
}

#[unsafe(no_mangle)]
static _NSConcreteStackBlock: Storage = Storage::blank();
#[unsafe(no_mangle)]
static _NSConcreteMallocBlock: Storage = Storage::blank();
#[unsafe(no_mangle)]
static _NSConcreteGlobalBlock: Storage = Storage::blank();

pub static STACK: ClassDefinition = ClassDefinition {
    name: c"__NSStackBlock__",
    storage: [Some(&_NSConcreteStackBlock.0), None],
    ..ClassDefinition::EMPTY
};
pub static HEAP: ClassDefinition = ClassDefinition {
    name: c"__NSMallocBlock__",
    storage: [Some(&_NSConcreteMallocBlock.0), None],
    ..ClassDefinition::EMPTY
};
pub static GLOBAL: ClassDefinition = ClassDefinition {
    name: c"__NSGlobalBlock__",
    storage: [Some(&_NSConcreteGlobalBlock.0), None],
    ..ClassDefinition::EMPTY
};

pub static BLOCK: ClassDefinition = ClassDefinition {
    name: c"NSBlock",
    instance_methods: &[methods! {
        c"copy" c"@16@0:8"
        fn copy(this: Block) -> Block { this.copy() }

        c"copyWithZone:" c"@24@0:8^{_NSZone=}16"
        fn copy_with_zone(this: Block, _: *const c_void) -> Block { this.copy() }

        c"retain" c"@16@0:8"
        fn retain(this: Block) -> Block { this.retain() }

        c"release" c"Vv16@0:8"
        fn release(this: Block) { this.release() }

        c"autorelease" c"@16@0:8"
        fn autorelease(this: Block) -> Block {
            if this.is_counted() && !this.is_deallocating() {
                pool::add(this.as_object());
            }
            this
        }

        c"retainCount" c"Q16@0:8"
        fn retain_count(this: Block) -> usize { this.retain_count() }

        c"_tryRetain" c"c16@0:8"
        fn try_retain(this: Block) -> BOOL { this.try_retain().into() }

        c"_isDeallocating" c"c16@0:8"
        fn is_deallocating(this: Block) -> BOOL { this.is_deallocating().into() }
    }],
    ..ClassDefinition::EMPTY
};
