//! `Object`, the root of the runtime's own classes.

use crate::abi::built_in::{ClassDefinition, IvarDefinition};
use crate::api::BOOL;
use crate::model::{Class, Object};

pub static OBJECT: ClassDefinition = ClassDefinition {
    name: c"Object",
    ivars: &[IvarDefinition { name: c"isa", types: c"#", size: size_of::<Class>() }],
    instance_methods: &[methods! {
        c"class" c"#16@0:8"
        fn class(this: Object) -> Class { this.class() }

        c"isEqual:" c"C24@0:8@16"
        fn is_equal(this: Object, other: Option<Object>) -> BOOL { (Some(this) == other).into() }
    }],
    ..ClassDefinition::EMPTY
};
