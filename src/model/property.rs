//! Declared properties and their attribute strings, such as `T@"NSString",C,N,V_name`.

use std::ptr::NonNull;

use bumpalo::Bump;

use super::{Class, Locked};
use crate::sys::{Link, Text};

#[repr(C)]
pub struct PropertyEntry {
    pub name: Text,
    pub attributes: Link<Text>,
}

handle! {
    /// `objc_property_t`.
    Property => PropertyEntry
}

/// An attribute's name and its value, which may be empty.
pub type Attribute<'a> = (&'a [u8], &'a [u8]);

impl Property {
    pub fn new_in(arena: &Bump, name: Text, attributes: &[u8]) -> Self {
        let attributes = Link::new(Some(Text::copy_in(arena, attributes)));
        Self(NonNull::from_mut(
            arena.alloc(PropertyEntry { name: Text::copy_in(arena, name.bytes()), attributes }),
        ))
    }

    pub fn attribute_list<'a>(self) -> impl Iterator<Item = Attribute<'a>> {
        parse_attributes(self.attributes.get().map_or(&[], Text::bytes))
    }
}

/// Attributes are separated by commas. A name is one character, or several in double quotes.
pub fn parse_attributes(text: &[u8]) -> impl Iterator<Item = Attribute<'_>> {
    text.split(|&byte| byte == b',').filter_map(|attribute| match attribute {
        [b'"', rest @ ..] => {
            let close = rest.iter().position(|&byte| byte == b'"')?;
            Some((&rest[..close], &rest[close + 1..]))
        }
        _ => attribute.split_at_checked(1),
    })
}

pub fn join_attributes<'a>(attributes: impl Iterator<Item = Attribute<'a>>) -> Vec<u8> {
    let spelled = attributes.map(|(name, value)| match name {
        [_] => [name, value].concat(),
        _ => [b"\"", name, b"\"", value].concat(),
    });
    spelled.collect::<Vec<_>>().join(&b',')
}

impl Class {
    pub fn add_property(self, lock: &mut Locked, name: Text, attributes: &[u8]) {
        let ext = self.ext_mut(lock);
        ext.properties.push(Property::new_in(&ext.arena, name, attributes));
    }

    /// The old attribute string stays valid, since the program may still hold it.
    pub fn replace_property(self, lock: &mut Locked, name: Text, attributes: &[u8]) {
        let Some(property) = self.own_property(lock, name) else {
            return self.add_property(lock, name, attributes);
        };
        if property.attributes.get().map(Text::bytes) != Some(attributes) {
            property.attributes.set(Some(Text::copy_in(&self.ext_mut(lock).arena, attributes)));
        }
    }
}
