//! Defining the runtime's own classes in Rust.

use std::ffi::CStr;

use crate::loader::images;
use crate::model::{Class, ClassFlags, ClassObject, Imp, Locked, Sel, edit, pair};
use crate::sys::{Text, elf};

pub struct MethodDefinition {
    pub name: &'static CStr,
    pub types: &'static CStr,
    pub imp: Imp,
}

/// A list of [`MethodDefinition`]s, each written `"selector" "types" fn name(this, arguments) {…}`.
/// `_cmd` is left out.
macro_rules! methods {
    ($($selector:literal $types:literal
       fn $name:ident($this:tt: $self_type:ty $(, $argument:tt: $type:ty)*) $(-> $result:ty)? $body:block)*) => {
        &[$({
            extern "C-unwind" fn $name($this: $self_type, _: $crate::model::Sel $(, $argument: $type)*)
                $(-> $result)? $body
            $crate::abi::built_in::MethodDefinition {
                name: $selector,
                types: $types,
                // SAFETY: a function's address is not null, and is valid for ever.
                imp: unsafe { $crate::model::Imp::from_ptr(std::ptr::NonNull::new_unchecked($name as *mut ())) },
            }
        }),*]
    };
}

pub struct IvarDefinition {
    pub name: &'static CStr,
    pub types: &'static CStr,
    pub size: usize,
}

pub struct ClassDefinition {
    pub name: &'static CStr,
    /// The exported storage that compiled code refers to, if any, for the class and its metaclass.
    pub storage: [Option<&'static ClassObject>; 2],
    pub ivars: &'static [IvarDefinition],
    pub instance_methods: &'static [&'static [MethodDefinition]],
    pub class_methods: &'static [&'static [MethodDefinition]],
}

impl ClassDefinition {
    pub const EMPTY: Self =
        Self { name: c"", storage: [None; 2], ivars: &[], instance_methods: &[], class_methods: &[] };

    /// Storage that is not blank is the program's own class of that name, which the symbol then
    /// stands for. The runtime's class goes elsewhere, and gives up its name when the program's loads.
    pub fn define(&self, lock: &mut Locked, superclass: Option<Class>) -> Class {
        let is_ours = self.storage.iter().flatten().all(|storage| storage.is_blank());
        let halves = self
            .storage
            .map(|it| it.filter(|_| is_ours).unwrap_or_else(|| Box::leak(Box::new(ClassObject::blank()))))
            .map(Class::at);
        pair::construct(lock, halves, superclass, Text::new(self.name), ClassFlags::BUILT_IN);
        for ivar in self.ivars {
            let (name, types) = (Some(Text::new(ivar.name)), Some(Text::new(ivar.types)));
            halves[0].add_ivar(lock, name, ivar.size, ivar.size.ilog2() as u8, types);
        }
        for (half, lists) in halves.into_iter().zip([self.instance_methods, self.class_methods]) {
            for method in lists.iter().copied().flatten() {
                let selector = Sel::register(Text::new(method.name));
                let added =
                    edit::add_method(lock, half, selector, Some(method.imp), Some(Text::new(method.types)));
                debug_assert!(added.is_ok(), "{selector} is defined twice");
            }
        }
        pair::register(lock, halves[0]);
        halves[0]
    }
}

/// Records `classes` as those of the runtime's own image.
pub fn note_image(lock: &mut Locked, classes: Vec<Class>) {
    images::note(lock, elf::own_image(), classes.leak());
}
