//! The type-encoding parser, given real types, random text and absurdities.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::child::refusal;
use crate::library::{Abi, abi, read, take, text};
use crate::{for_all, objects};

/// An encoding, and the layout that C gives its type.
#[derive(Clone, Debug)]
struct Encoded {
    text: String,
    size: usize,
    alignment: usize,
}

fn aggregate(members: &[Encoded], is_union: bool) -> Encoded {
    let alignment = members.iter().map(|member| member.alignment).max().unwrap_or(1);
    let end = members.iter().fold(0_usize, |end, member| match is_union {
        true => end.max(member.size),
        false => end.next_multiple_of(member.alignment) + member.size,
    });
    let inner: String = members.iter().map(|member| member.text.as_str()).collect();
    let text = if is_union { format!("(?={inner})") } else { format!("{{Pair<int (*)()>={inner}}}") };
    Encoded { text, size: end.next_multiple_of(alignment), alignment }
}

fn types() -> impl Strategy<Value = Encoded> {
    const SCALARS: &[(&str, usize)] = &[
        ("c", 1),
        ("S", 2),
        ("i", 4),
        ("f", 4),
        ("Q", 8),
        ("d", 8),
        ("@", 8),
        ("r*", 8),
        (":", 8),
        ("D", 16),
    ];
    let scalar =
        select(SCALARS).prop_map(|(text, size)| Encoded { text: text.into(), size, alignment: size });
    scalar.prop_recursive(5, 24, 4, |inner| {
        prop_oneof![
            inner.clone().prop_map(|to| Encoded { text: format!("^{}", to.text), size: 8, alignment: 8 }),
            (0..5_usize, inner.clone()).prop_map(|(count, element)| Encoded {
                text: format!("[{count}{}]", element.text),
                size: count * element.size,
                ..element
            }),
            (vec(inner, 0..5), any::<bool>()).prop_map(|(members, is_union)| aggregate(&members, is_union)),
        ]
    })
}

/// The result and the arguments, as the `method_` calls split them.
fn split(encoding: &[u8]) -> Vec<Vec<u8>> {
    let (class, selector) = (objects::new_class(0), objects::selector("method"));
    assert!(call!(class_addMethod(class, selector, split as *const () as usize, text(encoding)) -> bool));
    let method = call!(class_getInstanceMethod(class, selector));
    let count = call!(method_getNumberOfArguments(method) -> u32) as usize;
    assert_eq!(call!(method_copyArgumentType(method, count)), 0);
    let arguments = (0..count).map(|index| take(call!(method_copyArgumentType(method, index))).unwrap());
    take(call!(method_copyReturnType(method))).into_iter().chain(arguments).collect()
}

/// Fatal for a type that has no layout.
fn size_of_type(encoding: &[u8]) -> usize {
    if abi() != Abi::Apple {
        return call!(objc_sizeof_type(text(encoding)));
    }
    let class = call!(objc_getClass(text("NSMethodSignature")));
    let signature = objects::send(class, objects::selector("signatureWithObjCTypes:"), text(encoding));
    objects::send(signature, objects::selector("methodReturnLength"), 0)
}

/// The size of a struct or a union, found one member at a time. Only the GNU ABIs have this.
fn size_by_walking(encoding: &[u8]) -> usize {
    let (mut walk, mut size) = ([0_usize; 4], 0_u32);
    let walk = walk.as_mut_ptr().expose_provenance();
    call!(objc_layout_structure(text(encoding), walk) -> ());
    while call!(objc_layout_structure_next_member(walk) -> bool) {}
    call!(objc_layout_finish_structure(walk, (&raw mut size).expose_provenance(), 0) -> ());
    size as usize
}

pub fn types_are_split_and_measured() {
    for_all(vec(types(), 1..6), |types| {
        let texts: Vec<&[u8]> = types.iter().map(|it| it.text.as_bytes()).collect();
        assert_eq!(split(&texts.concat()), texts);

        let whole = aggregate(&types, false);
        assert_eq!(size_of_type(whole.text.as_bytes()), whole.size);
        if abi() != Abi::Apple {
            assert_eq!(size_by_walking(whole.text.as_bytes()), whole.size);
            assert_eq!(call!(objc_alignof_type(text(whole.text.as_str()))), whole.alignment);
            assert_eq!(read(call!(objc_skip_argspec(text(whole.text + "16@0")))).unwrap(), b"@0");
        }
    });
}

/// A real type with some pieces of the grammar, or any bytes, written over parts of it.
fn damaged_types() -> impl Strategy<Value = Vec<u8>> {
    const PIECES: &str = "{ } ( ) [ ] = \" ^ j b b0 b3 b0i3 @? < > ! ![16,16f] ![0,268435456] , ? v r t \
                          0 7 268435456 18446744073709551615 99999999999999999999";
    let pieces: Vec<Vec<u8>> = PIECES.split(' ').map(Vec::from).collect();
    let piece = prop_oneof![8 => select(pieces), 1 => vec(1..=u8::MAX, 0..3)];
    (vec(types(), 1..4), vec((0..200_usize, 0..3_usize, piece), 1..6)).prop_map(|(types, edits)| {
        let mut bytes = aggregate(&types, false).text.replace("Pair<int (*)()>", "").into_bytes();
        for (at, length, piece) in edits {
            let at = at % (bytes.len() + 1);
            bytes.splice(at..bytes.len().min(at + length), piece);
        }
        bytes
    })
}

pub fn any_text_is_split_or_refused() {
    for_all(damaged_types(), |encoding| {
        let mut rest = &encoding[..];
        for part in split(&encoding) {
            rest = rest.strip_prefix(&part[..]).expect("the parts are the encoding's, in order");
            rest = &rest[rest.iter().take_while(|byte| b"0123456789+-".contains(byte)).count()..];
        }
        refusal(|| _ = size_of_type(&encoding));
        if abi() != Abi::Apple {
            refusal(|| _ = size_by_walking(&encoding));
            refusal(|| {
                let encoding = text(&encoding[..]);
                assert!(
                    call!(objc_aligned_size(encoding)).is_multiple_of(call!(objc_alignof_type(encoding)))
                );
            });
        }
    });
}

pub fn absurd_types_are_refused_quickly() {
    let nested = |open: &str, inner: &str, close: &str, depth| {
        [&open.repeat(depth), inner, &close.repeat(depth)].concat()
    };
    let too_large = if abi() == Abi::Apple { "over a mebibyte" } else { "too large" };
    for (encoding, reason) in [
        (nested("^", "i", "", 1 << 20), "nests more than 128 deep"),
        (nested("{a=", "i", "}", 1 << 20), "nests more than 128 deep"),
        (nested("[1", "i", "]", 129), "nests more than 128 deep"),
        (nested("{a=", &"c".repeat(1 << 24), "}", 1), "more than 65536 types"),
        (nested("{", "", "", 1 << 20), "ends in the middle"),
        (nested("[", &"9".repeat(1 << 20), "i]", 1), "a count is missing or too large"),
        (nested("{a=[65536", "i", "]}", 60), too_large),
        (nested("j", "i", "", 128), too_large),
    ] {
        // A type that is only too large can still be told from the next one.
        assert_eq!(split(encoding.as_bytes()).len(), usize::from(reason == too_large));
        let said = refusal(|| _ = size_of_type(encoding.as_bytes()));
        assert!(said.as_ref().is_some_and(|said| said.contains(reason)), "{encoding:.40}: {said:?}");
    }

    // Just inside the limits, and shaped to make a careless walk repeat itself.
    let wide = nested("(a=", &"c".repeat(65_000), ")", 1);
    for (encoding, size) in [
        (nested("{a=[64", &nested("{a=", &wide, "}", 120), "]}", 1), 64),
        (nested("{a=[2", &nested("(a=[1", &wide, "])", 55), "]}", 6), 64),
        (nested("{a=[18446744073709551615", "{a=}", "]}", 60), 0),
    ] {
        assert_eq!(refusal(|| assert_eq!(size_of_type(encoding.as_bytes()), size)), None);
    }
}
