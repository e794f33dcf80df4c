//! Making and destroying instances. Each is an ordinary `malloc` block, so `free`, valgrind and
//! the sanitizers understand it.

use std::ptr::NonNull;
use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::{association, count, weak};
use crate::dispatch::{call, send};
use crate::model::isa::Isa;
use crate::model::ivar::Layout;
use crate::model::{Class, ClassFlags, Known, Mark, Object};

/// No instance is smaller, as in objc4.
const SMALLEST: usize = 16;

/// A zeroed instance with a count of one. `None` if memory runs out or a C++ constructor fails.
#[inline]
pub fn create(class: Class, extra: usize) -> Option<Object> {
    let unusual = ClassFlags::OVERALIGNED | ClassFlags::HAS_CXX_CTOR;
    if class.flags() & (ClassFlags::REALIZED | unusual) != ClassFlags::REALIZED {
        return create_unusual(class, extra);
    }
    allocate(class, extra, false)
}

#[cold]
fn create_unusual(class: Class, extra: usize) -> Option<Object> {
    let object = allocate(class.realize(), extra, class.has(ClassFlags::OVERALIGNED))?;
    let constructed = run_constructors(object, class);
    if constructed.is_none() {
        free(object);
    }
    constructed
}

#[inline(always)]
fn allocate(class: Class, extra: usize, overaligned: bool) -> Option<Object> {
    let size = class.instance_size().checked_add(extra)?.max(SMALLEST);
    // SAFETY: the block has `size` bytes, and starts with the isa that is written to it here.
    unsafe {
        let block =
            if overaligned { libc::memalign(class.instance_alignment(), size) } else { libc::malloc(size) };
        let block = NonNull::new(block)?;
        zero_ivars(block.cast(), size);
        block.cast().write(Isa::fresh(class).0);
        Some(Object::from_ptr(block.cast()))
    }
}

/// Half the cost of `calloc`, which bypasses `malloc`'s thread cache. Small sizes take two
/// overlapping stores; the large case leaves out the isa, so that LLVM does not make it `calloc`.
#[inline(always)]
unsafe fn zero_ivars(block: NonNull<u8>, size: usize) {
    // SAFETY: each range lies within the caller's `size` bytes, which are at least `SMALLEST`.
    unsafe {
        let both_ends = |length| {
            block.write_bytes(0, length);
            block.add(size - length).write_bytes(0, length);
        };
        match size {
            ..=32 => both_ends(16),
            33..=64 => both_ends(32),
            _ => block.add(size_of::<Isa>()).write_bytes(0, size - size_of::<Isa>()),
        }
    }
}

/// Makes the memory at `object`, whose ivars are zero, an instance of `class`.
pub fn construct(class: Class, object: Object) -> Option<Object> {
    object.isa_word().store(Isa::fresh(class.realize()).0, Ordering::Relaxed);
    run_constructors(object, class)
}

/// Superclasses first. If one fails, what has been constructed is destroyed again.
fn run_constructors(object: Object, class: Class) -> Option<Object> {
    let owners: SmallVec<[Class; 8]> =
        class.lineage().take_while(|c| c.has(ClassFlags::HAS_CXX_CTOR)).collect();
    for owner in owners.into_iter().rev() {
        let Some(imp) = owner.cxx_constructor().and_then(|method| method.imp()) else { continue };
        // SAFETY: `.cxx_construct` takes nothing and returns `self`, or nil if it fails.
        if unsafe { call::<_, Option<Object>>(imp, object, Known::CxxConstruct, ()) }.is_none() {
            run_destructors(object, owner.superclass());
            return None;
        }
    }
    Some(object)
}

#[inline]
fn run_destructors(object: Object, mut next: Option<Class>) {
    while let Some(owner) = next.filter(|class| class.has(ClassFlags::HAS_CXX_DTOR)) {
        if let Some(imp) = owner.cxx_destructor().and_then(|method| method.imp()) {
            // SAFETY: `.cxx_destruct` takes and returns nothing.
            unsafe { call::<_, ()>(imp, object, Known::CxxDestruct, ()) };
        }
        next = owner.superclass();
    }
}

/// What follows the last release.
#[inline]
pub fn deallocate(object: Object) {
    if object.class().has_unordered(ClassFlags::PLAIN_DEALLOC) {
        dispose(object);
    } else {
        // SAFETY: `-dealloc` takes and returns nothing.
        unsafe { send(object, Known::Dealloc, ()) }
    }
}

#[inline]
pub fn dispose(object: Object) {
    destruct(object);
    free(object);
}

#[inline]
pub fn free(object: Object) {
    // SAFETY: an instance is a `malloc` block.
    unsafe { libc::free(object.as_ptr().as_ptr().cast()) };
}

/// Everything but freeing the memory. Each step can run code that gives a later one work.
#[inline]
pub fn destruct(object: Object) {
    run_destructors(object, object.try_class());
    detach(object);
}

/// Removes an object from every side table.
#[inline]
pub fn detach(object: Object) {
    if object.has(Mark::Associations) {
        association::clear(object);
    }
    if object.has(Mark::WeakReferences) {
        weak::clear(object);
    }
    if object.has(Mark::SideCount) {
        count::forget(object);
    }
}

/// A bitwise copy that owns what the original's managed ivars own.
pub fn copy(original: Object, extra: usize) -> Option<Object> {
    let class = original.class();
    let copy = create(class, extra)?;
    let isa_size = size_of::<Isa>();
    let length = (class.instance_size() + extra).saturating_sub(isa_size);
    // SAFETY: both objects have this many bytes after their isa; the caller vouches for `extra`.
    unsafe { copy.field::<u8>(isa_size).copy_from_nonoverlapping(original.field(isa_size), length) };

    let offsets = |layout| {
        let lock = class.lock();
        class.lineage().flat_map(|owner| owner.managed_offsets(&lock, layout)).collect::<Vec<_>>()
    };
    // SAFETY: a layout lists only ivars that hold objects.
    let ivar = |object: Object, offset| unsafe { object.variable(offset) };
    for offset in offsets(Layout::Weak) {
        weak::copy(ivar(copy, offset), ivar(original, offset));
    }
    for offset in offsets(Layout::Strong) {
        super::retain(ivar(copy, offset).get());
    }
    Some(copy)
}
