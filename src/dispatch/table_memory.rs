//! Where the caches' tables come from.
//!
//! Small tables lie with others of their size. From `malloc` they would lie between the program's
//! objects, and among the tables that they have outgrown, which spreads both over more cache lines
//! and pages.

use std::alloc::{self, Layout};
use std::ptr::NonNull;

use bumpalo::Bump;

use crate::model::{Guarded, Locked};

/// The tables of one size. Sizes roughly double, so a size's logarithm picks its shelf.
struct Shelf {
    arena: Option<Bump>,
    /// Left by classes that have been disposed of.
    spare: Vec<usize>,
}

/// Tables of up to 64 buckets have shelves.
static SHELVES: Guarded<[Shelf; 11]> = Guarded::new([const { Shelf { arena: None, spare: Vec::new() } }; _]);

fn shelf(lock: &mut Locked, layout: Layout) -> Option<&mut Shelf> {
    SHELVES.get_mut(lock).get_mut(layout.size().ilog2() as usize)
}

pub fn allocate(lock: &mut Locked, layout: Layout) -> NonNull<u8> {
    let Some(shelf) = shelf(lock, layout) else {
        // SAFETY: no table is empty.
        return NonNull::new(unsafe { alloc::alloc(layout) })
            .unwrap_or_else(|| alloc::handle_alloc_error(layout));
    };
    let spare =
        shelf.spare.pop().and_then(|address| NonNull::new(std::ptr::with_exposed_provenance_mut(address)));
    spare.unwrap_or_else(|| shelf.arena.get_or_insert_default().alloc_layout(layout))
}

/// # Safety
///
/// `table` must be from [`allocate`], with this layout, and no thread may use it again.
pub unsafe fn free(lock: &mut Locked, table: NonNull<u8>, layout: Layout) {
    match shelf(lock, layout) {
        Some(shelf) => shelf.spare.push(table.expose_provenance().get()),
        // SAFETY: the caller's contract.
        None => unsafe { alloc::dealloc(table.as_ptr(), layout) },
    }
}
