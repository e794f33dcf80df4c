//! Making and destroying instances. Each is an ordinary `malloc` block, so `free`, valgrind and
//! the sanitizers understand it.

use std::ptr::NonNull;
use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::{association, count, weak};
use crate::debug;
use crate::dispatch::{call, send};
use crate::flavor::{StatePlace, TRAITS};
use crate::model::isa::Isa;
use crate::model::ivar::Layout;
use crate::model::{Class, ClassFlags, Known, Mark, Object, pair};

/// No instance is smaller, as in objc4.
const SMALLEST: usize = 16;

/// Where the ABI wants one, a header is two words: how far into its block the object is, and its state.
const HAS_HEADER: bool = matches!(TRAITS.state_place, StatePlace::Header);

/// A zeroed instance with a count of one. `None` if memory runs out or a C++ constructor fails.
#[inline]
pub fn create(class: Class, extra: usize) -> Option<Object> {
    let usual =
        if HAS_HEADER { ClassFlags::REALIZED | ClassFlags::HAS_HEADERS } else { ClassFlags::REALIZED };
    let unusual = ClassFlags::OVERALIGNED | ClassFlags::HAS_CXX_CTOR | ClassFlags::INSTRUMENTED;
    if class.flags() & (usual | unusual) != usual {
        return create_unusual(class, extra);
    }
    allocate(class, extra, false)
}

#[cold]
fn create_unusual(class: Class, extra: usize) -> Option<Object> {
    if HAS_HEADER
        && !class.realize().flags().intersects(ClassFlags::HAS_HEADERS | ClassFlags::HAS_STATIC_INSTANCES)
    {
        class.set(ClassFlags::HAS_HEADERS);
    }
    let object = allocate(class.realize(), extra, class.has(ClassFlags::OVERALIGNED))?;
    let is_instrumented = class.has(ClassFlags::INSTRUMENTED);
    let constructed =
        if is_instrumented { construct(class, object) } else { run_constructors(object, class) };
    match constructed {
        Some(object) if is_instrumented => debug::did_create(object),
        Some(_) => {}
        None => free(object),
    }
    constructed
}

#[inline(always)]
fn allocate(class: Class, extra: usize, overaligned: bool) -> Option<Object> {
    let size = class.instance_size().checked_add(extra)?.max(SMALLEST);
    let alignment = if overaligned { class.instance_alignment() } else { size_of::<[usize; 2]>() };
    let header = if HAS_HEADER { alignment } else { 0 };
    let total = size.checked_add(header)?;
    // SAFETY: the block has room for the header and `size` bytes, which start with the isa.
    unsafe {
        let block = if overaligned { libc::memalign(alignment, total) } else { libc::malloc(total) };
        let start = NonNull::new(block)?.byte_add(header);
        if HAS_HEADER {
            start.cast::<[usize; 2]>().sub(1).write([header, Isa::NEW.0]);
        }
        zero_ivars(start.cast(), size);
        start.cast().write(Isa::fresh(class).0);
        Some(Object::from_ptr(start.cast()))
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
    object.isa_word().store(Isa::configured(class.realize()).0, Ordering::Relaxed);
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

/// Returns whether the walk went past the root class, which it rarely does.
#[inline]
fn run_destructors(object: Object, mut next: Option<Class>) -> bool {
    while let Some(owner) = next {
        if !owner.has(ClassFlags::HAS_CXX_DTOR) {
            return false;
        }
        if let Some(imp) = owner.cxx_destructor().and_then(|method| method.imp()) {
            // SAFETY: `.cxx_destruct` takes and returns nothing.
            unsafe { call::<_, ()>(imp, object, Known::CxxDestruct, ()) };
        }
        next = owner.superclass();
    }
    true
}

/// What follows the last release.
#[inline(never)]
pub fn deallocate(object: Object) {
    if object.class().has_unordered(ClassFlags::PLAIN_DEALLOC) {
        dispose(object);
    } else {
        // SAFETY: `-dealloc` takes and returns nothing.
        unsafe { send(object, Known::Dealloc, ()) }
    }
}

#[inline(never)]
pub fn dispose(object: Object) {
    #[cold]
    #[inline(never)]
    fn dispose_unusual(object: Object) {
        finish_disposal(object, |object| {
            if debug::will_free(object) {
                free(object);
            }
        });
    }
    // While freeing is watched, even root classes claim a destructor, so it needs no test of its own.
    if run_destructors(object, object.try_class()) {
        return dispose_unusual(object);
    }
    finish_disposal(object, free);
}

#[inline(always)]
fn finish_disposal(object: Object, free: impl FnOnce(Object)) {
    detach(object);
    let hidden = object.try_class().filter(|class| HAS_HEADER && class.has(ClassFlags::HIDDEN));
    free(object);
    if let Some(class) = hidden {
        // SAFETY: a hidden class has no subclasses, and its one instance has gone.
        unsafe { pair::dispose(&mut class.lock(), class) };
    }
}

#[inline]
pub fn free(object: Object) {
    // SAFETY: `allocate` made the instance, so it is a `malloc` block after any header.
    unsafe {
        let header = if HAS_HEADER { object.field::<usize>(0).sub(2).read() } else { 0 };
        libc::free(object.field::<libc::c_void>(0).byte_sub(header));
    }
}

/// Everything but freeing the memory. Each step can run code that gives a later one work.
#[inline]
pub fn destruct(object: Object) {
    run_destructors(object, object.try_class());
    detach(object);
}

/// Removes an object from every side table.
#[inline(always)]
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
