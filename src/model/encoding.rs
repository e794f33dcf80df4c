//! Type encodings: what `@encode` yields, and what describes a method, such as `v24@0:8i16`.

use std::fmt;

use crate::flavor::TRAITS;

/// How deep types may nest. Real ones stay below twenty.
pub const MAX_NESTING: usize = 128;

/// How many types, members included, one encoding may have. With the depth, this bounds the memory
/// that parsing takes and the time of any walk over the result.
pub const MAX_TYPES: usize = 1 << 16;

#[derive(Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    Integer {
        size: usize,
        signed: bool,
    },
    Float,
    Double,
    LongDouble,
    Object,
    Block,
    CString,
    /// Any other pointer, a class or a selector.
    Pointer,
    Complex(Box<Type>),
    BitField {
        width: usize,
        /// The size of the declared type, and the first bit's place in the struct, where they are given.
        placed: Option<(usize, usize)>,
    },
    Vector {
        size: usize,
        alignment: usize,
    },
    Array {
        count: usize,
        element: Box<Type>,
    },
    Struct(Vec<Type>),
    Union(Vec<Type>),
    /// A type whose layout the encoding does not give.
    Opaque,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Malformed {
    Unfinished,
    TooDeep,
    TooLong,
    BadNumber,
}

impl fmt::Display for Malformed {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unfinished => write!(formatter, "it ends in the middle of a type"),
            Self::TooDeep => write!(formatter, "it nests more than {MAX_NESTING} deep"),
            Self::TooLong => write!(formatter, "it has more than {MAX_TYPES} types"),
            Self::BadNumber => write!(formatter, "a count is missing or too large"),
        }
    }
}

/// The result or one argument of a method.
pub struct Part<'a> {
    /// With its qualifiers, without its frame offset.
    pub text: &'a [u8],
    pub with_offset: &'a [u8],
    pub kind: Type,
}

/// The result of a method, then `self`, `_cmd` and the other arguments. An error ends the list.
pub fn method_parts(encoding: &[u8]) -> impl Iterator<Item = Result<Part<'_>, Malformed>> {
    let mut parser = Parser::new(encoding);
    std::iter::from_fn(move || {
        let start = parser.rest;
        if start.is_empty() {
            return None;
        }
        let kind = parser.parse(0);
        let text = &start[..start.len() - parser.rest.len()];
        parser.rest = if kind.is_ok() { skip_offset(parser.rest) } else { &[] };
        Some(kind.map(|kind| Part { text, with_offset: &start[..start.len() - parser.rest.len()], kind }))
    })
}

/// The type that `encoding` starts with, after any field name, and what follows it.
#[allow(dead_code, reason = "not every ABI exports its parser")]
pub fn parse(encoding: &[u8]) -> Result<(Type, &[u8]), Malformed> {
    let mut parser = Parser::new(encoding);
    parser.skip_quoted()?;
    Ok((parser.parse(0)?, parser.rest))
}

/// What follows the frame offset that `encoding` starts with.
pub fn skip_offset(encoding: &[u8]) -> &[u8] {
    let mut parser = Parser::new(encoding);
    parser.take_while(|byte| byte.is_ascii_digit() || b"+-".contains(&byte));
    parser.rest
}

/// `const`, `in`, `inout`, `out`, `bycopy`, `byref`, `oneway`, `_Atomic`, and GCC's "invisible".
pub fn is_qualifier(byte: u8) -> bool {
    b"rnNoORVA|".contains(&byte)
}

struct Parser<'a> {
    rest: &'a [u8],
    types_left: usize,
}

impl<'a> Parser<'a> {
    fn new(encoding: &'a [u8]) -> Self {
        Self { rest: encoding, types_left: MAX_TYPES }
    }

    fn parse(&mut self, depth: usize) -> Result<Type, Malformed> {
        if depth > MAX_NESTING {
            return Err(Malformed::TooDeep);
        }
        self.types_left = self.types_left.checked_sub(1).ok_or(Malformed::TooLong)?;
        self.take_while(is_qualifier);
        let code = self.next()?;
        let integer = |size| Type::Integer { size, signed: code.is_ascii_lowercase() };
        Ok(match code {
            b'v' => Type::Void,
            b'c' | b'C' | b'B' => integer(1),
            b's' | b'S' => integer(2),
            // In Apple's encodings `l` is always 32 bits.
            b'l' | b'L' if TRAITS.gnu_encodings => integer(8),
            b'i' | b'I' | b'l' | b'L' => integer(4),
            b'q' | b'Q' => integer(8),
            b't' | b'T' => integer(16),
            b'f' => Type::Float,
            b'd' => Type::Double,
            b'D' => Type::LongDouble,
            b'*' => Type::CString,
            b'#' | b':' | b'%' => Type::Pointer,
            b'@' => self.object()?,
            // A pointer to a type that has no encoding is followed by nothing.
            b'^' if self.rest.first().is_none_or(|byte| byte.is_ascii_digit() || b"})]\"".contains(byte)) => {
                Type::Pointer
            }
            b'^' => self.parse(depth + 1).map(|_| Type::Pointer)?,
            b'j' => Type::Complex(Box::new(self.parse(depth + 1)?)),
            b'b' if TRAITS.gnu_encodings => {
                let position = self.number()?;
                let unit = if let Type::Integer { size, .. } = self.parse(depth + 1)? { size } else { 4 };
                Type::BitField { width: self.number()?, placed: Some((unit, position)) }
            }
            b'b' => Type::BitField { width: self.number()?, placed: None },
            // GCC's `![size,alignment element]`.
            b'!' if self.eat(b'[') => {
                let size = self.number()?;
                self.eat(b',');
                let alignment =
                    Some(self.number()?).filter(|it| it.is_power_of_two()).ok_or(Malformed::BadNumber)?;
                self.members(b']', depth)?;
                Type::Vector { size, alignment }
            }
            b'[' => {
                let count = self.number()?;
                let element = self.members(b']', depth)?.pop().unwrap_or(Type::Opaque);
                Type::Array { count, element: Box::new(element) }
            }
            b'{' => self.aggregate(b'{', b'}', depth)?.map_or(Type::Opaque, Type::Struct),
            b'(' => self.aggregate(b'(', b')', depth)?.map_or(Type::Opaque, Type::Union),
            _ => Type::Opaque,
        })
    }

    /// After `@`: perhaps a class name, or `?` and perhaps a block's signature.
    fn object(&mut self) -> Result<Type, Malformed> {
        if !self.eat(b'?') {
            self.skip_quoted()?;
            return Ok(Type::Object);
        }
        if self.eat(b'<') {
            self.skip_to(b'<', b'>', None)?;
        }
        Ok(Type::Block)
    }

    /// `name=members` or, where the members are not given, `name`.
    fn aggregate(&mut self, open: u8, close: u8, depth: usize) -> Result<Option<Vec<Type>>, Malformed> {
        let has_members = self.skip_to(open, close, Some(b'='))? != close;
        has_members.then(|| self.members(close, depth)).transpose()
    }

    fn members(&mut self, close: u8, depth: usize) -> Result<Vec<Type>, Malformed> {
        let mut members = Vec::new();
        loop {
            // An ivar's encoding names each field.
            self.skip_quoted()?;
            if self.eat(close) {
                return Ok(members);
            }
            members.push(self.parse(depth + 1)?);
        }
    }

    /// Skips past the `close` that matches, or past `stop`, and returns the one that it found.
    /// C++ names may hold brackets of their own.
    fn skip_to(&mut self, open: u8, close: u8, stop: Option<u8>) -> Result<u8, Malformed> {
        let mut nested = 0_usize;
        loop {
            match self.next()? {
                byte if nested == 0 && (byte == close || Some(byte) == stop) => return Ok(byte),
                byte if byte == close => nested -= 1,
                byte if byte == open => nested += 1,
                _ => {}
            }
        }
    }

    fn skip_quoted(&mut self) -> Result<(), Malformed> {
        if self.eat(b'"') {
            self.take_while(|byte| byte != b'"');
            self.next()?;
        }
        Ok(())
    }

    fn number(&mut self) -> Result<usize, Malformed> {
        let digits = self.take_while(|byte| byte.is_ascii_digit());
        str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).ok_or(Malformed::BadNumber)
    }

    fn next(&mut self) -> Result<u8, Malformed> {
        self.rest.split_off_first().copied().ok_or(Malformed::Unfinished)
    }

    fn eat(&mut self, byte: u8) -> bool {
        self.rest.strip_prefix(&[byte]).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let (taken, rest) = self.rest.split_at(self.rest.iter().take_while(|&&byte| wanted(byte)).count());
        self.rest = rest;
        taken
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(encoding: &str) -> Result<Vec<&str>, Malformed> {
        method_parts(encoding.as_bytes()).map(|part| Ok(str::from_utf8(part?.text).unwrap())).collect()
    }

    #[test]
    fn a_method_splits_into_types_without_offsets() {
        assert_eq!(split("Vv32@0:8r^{P=ii}16@?24"), Ok(vec!["Vv", "@", ":", "r^{P=ii}", "@?"]));
    }

    #[test]
    fn extended_encodings_stay_whole() {
        let encoding = r#"@"A<B>"24@0:8@?<v@?@"C<D>">16"#;
        assert_eq!(split(encoding), Ok(vec![r#"@"A<B>""#, "@", ":", r#"@?<v@?@"C<D>">"#]));
    }

    #[test]
    fn field_names_and_template_names_are_skipped() {
        let part = method_parts(br#"(U<void (int)>="a"@"A""b"[2f])"#).next().unwrap().unwrap();
        let floats = Type::Array { count: 2, element: Box::new(Type::Float) };
        assert_eq!(part.kind, Type::Union(vec![Type::Object, floats]));
    }

    #[test]
    fn malformed_encodings_are_errors() {
        assert_eq!(split("{P=ii"), Err(Malformed::Unfinished));
        assert_eq!(split("[99999999999999999999i]"), Err(Malformed::BadNumber));
        assert_eq!(split(&"^".repeat(100_000)), Err(Malformed::TooDeep));
        assert_eq!(split(&"i".repeat(MAX_TYPES + 1)), Err(Malformed::TooLong));
    }
}
