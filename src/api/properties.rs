//! Declared in `<objc/runtime.h>`.

use std::ffi::{c_char, c_uint};
use std::ptr;

use super::BOOL;
use crate::model::{Class, Property, property};
use crate::sys::{Text, heap};

/// One attribute of a property, such as its type ("T") or its ivar ("V"). The value may be empty.
#[repr(C)]
pub struct objc_property_attribute_t {
    pub name: Option<Text>,
    pub value: Option<Text>,
}

/// The attribute string for a caller's list. An attribute with no value is left out.
pub unsafe fn attribute_string(attributes: *const objc_property_attribute_t, count: c_uint) -> Vec<u8> {
    // SAFETY: the caller's list has `count` elements.
    let attributes = (0..count as usize).map(|index| unsafe { &*attributes.add(index) });
    property::join_attributes(attributes.filter_map(|it| Some((it.name?.bytes(), it.value?.bytes()))))
}

/// Returns the property's name.
#[unsafe(no_mangle)]
pub extern "C" fn property_getName(property: Option<Property>) -> Option<Text> {
    property.map(|property| property.name)
}

/// Returns the property's attribute string, such as `T@"NSString",C,N,V_name`.
#[unsafe(no_mangle)]
pub extern "C" fn property_getAttributes(property: Option<Property>) -> Option<Text> {
    property?.attributes.get()
}

/// Returns the value of one attribute, or NULL if the property does not have it.
#[unsafe(no_mangle)]
pub extern "C" fn property_copyAttributeValue(property: Option<Property>, name: Option<Text>) -> *mut c_char {
    let find = |(property, name): (Property, Text)| property.attribute_list().find(|it| it.0 == name.bytes());
    heap::string(property.zip(name).and_then(find).map(|(_, value)| value))
}

/// Returns the property's attributes, in a list that ends in a NULL name. One `free` releases the
/// list and its strings.
#[unsafe(no_mangle)]
pub extern "C" fn property_copyAttributeList(
    property: Option<Property>,
    count: Option<&mut c_uint>,
) -> *mut objc_property_attribute_t {
    let attributes: Vec<_> = property.into_iter().flat_map(Property::attribute_list).collect();
    if let Some(count) = count {
        *count = attributes.len() as c_uint;
    }
    if attributes.is_empty() {
        return ptr::null_mut();
    }
    let list_size = (attributes.len() + 1) * size_of::<objc_property_attribute_t>();
    let text_size: usize = attributes.iter().map(|(name, value)| name.len() + value.len() + 2).sum();
    let block = heap::zeroed(list_size + text_size);
    // SAFETY: the block has room for the list and, after it, for each string and its terminator.
    unsafe {
        let mut next = block.add(list_size);
        let mut append = |bytes: &[u8]| {
            let start = next;
            next = start.add(bytes.len() + 1);
            start.as_ptr().copy_from_nonoverlapping(bytes.as_ptr(), bytes.len());
            Some(Text::from_ptr(start.cast()))
        };
        let list = block.cast::<objc_property_attribute_t>();
        for (index, (name, value)) in attributes.into_iter().enumerate() {
            list.add(index).write(objc_property_attribute_t { name: append(name), value: append(value) });
        }
        list.as_ptr()
    }
}

/// Returns the property called `name`, which may be a superclass's, or NULL. Class properties
/// belong to the metaclass.
#[unsafe(no_mangle)]
pub extern "C" fn class_getProperty(cls: Option<Class>, name: Option<Text>) -> Option<Property> {
    cls?.inherited_property(&cls?.lock(), name?)
}

/// Returns the class's own properties, in a list that ends in NULL.
#[unsafe(no_mangle)]
pub extern "C" fn class_copyPropertyList(cls: Option<Class>, count: Option<&mut c_uint>) -> *mut Property {
    heap::list(cls.into_iter().flat_map(|cls| cls.properties(&cls.lock()).collect::<Vec<_>>()), count)
}

/// Declares a property; it adds no accessors. Returns NO if the class has or inherits one of that
/// name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_addProperty(
    cls: Option<Class>,
    name: Option<Text>,
    attributes: *const objc_property_attribute_t,
    count: c_uint,
) -> BOOL {
    let Some((cls, name)) = cls.zip(name) else { return 0 };
    let mut lock = cls.lock();
    let is_new = cls.inherited_property(&lock, name).is_none();
    if is_new {
        // SAFETY: the caller's list has `count` elements.
        cls.add_property(&mut lock, name, &unsafe { attribute_string(attributes, count) });
    }
    is_new.into()
}

/// Changes the attributes of the class's own property, or else declares it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn class_replaceProperty(
    cls: Option<Class>,
    name: Option<Text>,
    attributes: *const objc_property_attribute_t,
    count: c_uint,
) {
    if let Some((cls, name)) = cls.zip(name) {
        // SAFETY: the caller's list has `count` elements.
        cls.replace_property(&mut cls.lock(), name, &unsafe { attribute_string(attributes, count) });
    }
}
