//! The classes that make blocks objects.

use std::ffi::c_void;

use crate::abi::built_in::ClassDefinition;
use crate::abi::{BLOCK_CLASS_NAMES, BLOCK_CLASS_SIZE};
use crate::api::BOOL;
use crate::memory::block::{Block, HEAP_BLOCK_CLASS};
use crate::memory::pool;
use crate::model::{Class, ClassObject, Locked};

/// A program that copies one of these symbols into itself expects the size that it was linked with.
#[repr(C)]
struct Storage(ClassObject, [u8; BLOCK_CLASS_SIZE - size_of::<ClassObject>()]);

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

static STACK: ClassDefinition = ClassDefinition {
    name: BLOCK_CLASS_NAMES[1],
    storage: [Some(&_NSConcreteStackBlock.0), None],
    ..ClassDefinition::EMPTY
};
static HEAP: ClassDefinition = ClassDefinition {
    name: BLOCK_CLASS_NAMES[2],
    storage: [Some(&_NSConcreteMallocBlock.0), None],
    ..ClassDefinition::EMPTY
};
static GLOBAL: ClassDefinition = ClassDefinition {
    name: BLOCK_CLASS_NAMES[3],
    storage: [Some(&_NSConcreteGlobalBlock.0), None],
    ..ClassDefinition::EMPTY
};

static BLOCK: ClassDefinition = ClassDefinition {
    name: BLOCK_CLASS_NAMES[0],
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

        c"retainWeakReference" c"c16@0:8"
        fn retain_weak_reference(this: Block) -> BOOL { this.try_retain().into() }

        c"allowsWeakReference" c"c16@0:8"
        fn allows_weak_reference(this: Block) -> BOOL { (!this.is_deallocating()).into() }

        c"_isDeallocating" c"c16@0:8"
        fn is_deallocating(this: Block) -> BOOL { this.is_deallocating().into() }
    }],
    ..ClassDefinition::EMPTY
};

/// Returns the abstract class, and then its three subclasses.
pub fn define(lock: &mut Locked, superclass: Option<Class>) -> [Class; 4] {
    let block = BLOCK.define(lock, superclass);
    let [stack, heap, global] = [&STACK, &HEAP, &GLOBAL].map(|kind| kind.define(lock, Some(block)));
    HEAP_BLOCK_CLASS.set(Some(heap));
    [block, stack, heap, global]
}
