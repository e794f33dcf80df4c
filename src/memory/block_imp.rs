//! Blocks as method implementations.
//!
//! An implementation is one of many identical trampolines in a read-only mapping. Each finds its
//! block in a writable slot at a fixed distance, so no code is ever written to memory that runs.

use std::ptr::{self, NonNull};

use super::block::Block;
use crate::arch::{self, Convention, TRAMPOLINE_SIZE, TRAMPOLINE_SPAN};
use crate::model::{Guarded, Imp, runtime_lock};
use crate::sys::{Handle, Link, pages, uncancellable};

#[repr(C)]
struct Slot {
    block: Link<Block>,
    entry: Link<Imp>,
}

const _: () = assert!(size_of::<Slot>() == TRAMPOLINE_SIZE);

struct Trampolines {
    /// The start of each mapping, sorted.
    mappings: Vec<usize>,
    free: Vec<Imp>,
}

static TRAMPOLINES: Guarded<Trampolines> =
    Guarded::new(Trampolines { mappings: Vec::new(), free: Vec::new() });

impl Trampolines {
    fn map_more(&mut self) {
        let code = arch::trampoline_code().repeat(TRAMPOLINE_SPAN / TRAMPOLINE_SIZE);
        let start: NonNull<u8> = uncancellable(|| pages::map_code_and_data(&code)).unwrap_or_else(|error| {
            fatal!("imp_implementationWithBlock cannot map its trampolines: {error}")
        });
        let address = start.expose_provenance().get();
        self.mappings.insert(self.mappings.partition_point(|&other| other < address), address);
        let offsets = (0..TRAMPOLINE_SPAN).step_by(TRAMPOLINE_SIZE).rev();
        // SAFETY: each offset is that of a trampoline, and the mapping is permanent.
        self.free.extend(offsets.map(|offset| unsafe { Imp::from_ptr(start.add(offset).cast()) }));
    }

    fn slot(&self, imp: Imp) -> Option<&'static Slot> {
        let preceding = self.mappings.partition_point(|&start| start <= imp.address()).checked_sub(1)?;
        let offset = imp.address() - self.mappings[preceding];
        // SAFETY: a trampoline's slot is one span further on, and zero bytes are an empty slot.
        let slot = || unsafe { &*ptr::with_exposed_provenance(imp.address() + TRAMPOLINE_SPAN) };
        (offset < TRAMPOLINE_SPAN && offset.is_multiple_of(TRAMPOLINE_SIZE)).then(slot)
    }
}

extern "C-unwind" fn called_after_removal() {
    fatal!("a method was called after imp_removeBlock had removed its block");
}

pub fn create(block: Block) -> Imp {
    let block = block.copy();
    let convention = if block.returns_struct() { Convention::StructReturn } else { Convention::Direct };
    let mut lock = runtime_lock::lock();
    let trampolines = TRAMPOLINES.get_mut(&mut lock);
    if trampolines.free.is_empty() {
        trampolines.map_more();
    }
    let imp = trampolines.free.pop().expect("more were just mapped");
    let slot = trampolines.slot(imp).expect("a free trampoline has a slot");
    slot.block.set(Some(block));
    slot.entry.set(Some(arch::block_entry(convention)));
    imp
}

pub fn block_of(imp: Imp) -> Option<Block> {
    TRAMPOLINES.get(&runtime_lock::lock()).slot(imp)?.block.get()
}

/// Frees the trampoline, and returns its reference to the block.
pub fn remove(imp: Imp) -> Option<Block> {
    let mut lock = runtime_lock::lock();
    let trampolines = TRAMPOLINES.get_mut(&mut lock);
    let slot = trampolines.slot(imp)?;
    let block = slot.block.swap(None)?;
    slot.entry.set(Some(Imp::new(called_after_removal)));
    trampolines.free.push(imp);
    Some(block)
}
