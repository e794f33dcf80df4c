//! The parser of property attributes.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::library::{read, take, text, words};
use crate::{for_all, objects};

/// A name and a value.
type Attribute = [Vec<u8>; 2];

fn new_property(attributes: &[Attribute]) -> usize {
    let (class, name) = (objects::new_class(0), text("property"));
    let list = words(attributes.iter().flatten().map(|bytes| text(&bytes[..])));
    assert!(call!(class_addProperty(class, name, list, attributes.len()) -> bool));
    call!(class_getProperty(class, name))
}

/// The property's list, having checked that asking by name gives the first value of that name.
fn attributes_of(property: usize) -> Vec<Attribute> {
    let mut count = 0_u32;
    let list = call!(property_copyAttributeList(property, (&raw mut count).expose_provenance()));
    // SAFETY: the list has `count` pairs of strings, and then a pair of nulls.
    let entry = |index| unsafe { (list as *const [usize; 2]).add(index).read() };
    assert!(if count == 0 { list == 0 } else { entry(count as usize) == [0, 0] });
    let attributes: Vec<_> =
        (0..count as usize).map(|index| entry(index).map(|it| read(it).unwrap())).collect();
    call!(free(list) -> ());
    for [name, _] in &attributes {
        let first = attributes.iter().find(|it| it[0] == *name).map(|it| it[1].clone());
        assert_eq!(take(call!(property_copyAttributeValue(property, text(&name[..])))), first);
    }
    attributes
}

fn bytes_from(alphabet: &'static [u8], shortest: usize) -> impl Strategy<Value = Vec<u8>> {
    vec(select(alphabet), shortest..6)
}

pub fn attributes_come_back() {
    let attribute = (bytes_from(b"TVN&\xff", 1), bytes_from(b"@\"{=}a \xff", 0)).prop_map(Attribute::from);
    for_all(vec(attribute, 0..8), |attributes| {
        assert_eq!(attributes_of(new_property(&attributes)), attributes)
    });
}

/// Commas and quotes in names and values make any attribute string at all.
pub fn any_attribute_text_is_split() {
    let noise = || bytes_from(b",,\"\"Ta\xff", 0);
    for_all(vec((noise(), noise()).prop_map(Attribute::from), 0..8), |attributes| {
        let property = new_property(&attributes);
        let whole = read(call!(property_getAttributes(property))).unwrap();
        let mut pieces = whole.split(|&byte| byte == b',');
        for [name, value] in attributes_of(property) {
            let spellings = [[&name[..], &value].concat(), [b"\"", &name[..], b"\"", &value].concat()];
            assert!(pieces.any(|piece| spellings.iter().any(|it| it == piece)), "each is a piece, in order");
        }
    });
}
