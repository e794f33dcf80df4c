//! Declared in `<objc/runtime.h>`.

use crate::api::BOOL;
use crate::memory::block::Block;
use crate::memory::block_imp;
use crate::model::Imp;

/// Returns a method implementation that calls a copy of `block` with `self` and the method's
/// arguments. The block does not get `_cmd`.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn imp_implementationWithBlock(block: Option<Block>) -> Option<Imp> {
    block.map(block_imp::create)
}

/// Returns the block that `imp` calls, or nil if it is not from `imp_implementationWithBlock`.
#[unsafe(no_mangle)]
pub extern "C" fn imp_getBlock(imp: Option<Imp>) -> Option<Block> {
    block_imp::block_of(imp?)
}

/// Releases the block that `imp` calls; `imp` must not be called again. Returns NO if it has none.
#[unsafe(no_mangle)]
pub extern "C-unwind" fn imp_removeBlock(imp: Option<Imp>) -> BOOL {
    imp.and_then(block_imp::remove).map(Block::release).is_some().into()
}
