//! The object model: objects, classes and what classes are made of.

pub mod category;
pub mod class;
mod class_data;
pub mod edit;
pub mod encoding;
pub mod isa;
pub mod ivar;
pub mod layout;
mod list;
mod members;
mod method;
mod object;
pub mod pair;
pub mod property;
pub mod protocol;
mod realize;
pub mod registry;
pub mod runtime_lock;
mod selector;
pub mod shortcuts;
mod subclass_test;
pub mod survey;
pub mod tagged;
mod tree;

pub use category::Category;
pub use class::{Class, ClassFlags, ClassObject};
pub use class_data::{ClassRo, RoFlags};
pub use ivar::Ivar;
pub use list::{List, ListShape, Listed, ProtocolList};
pub use method::{Imp, Method};
pub use object::{Mark, Object, Variable};
pub use property::Property;
pub use protocol::Protocol;
pub use runtime_lock::{Guarded, Locked};
pub use selector::{Interner, Known, SELECTORS, Sel};
