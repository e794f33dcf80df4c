//! What the ABIs whose runtime counts references have in common: ARC, blocks and associations.

mod arc;
mod associations;
pub mod block_classes;
mod block_methods;
mod blocks;
mod compiler;
