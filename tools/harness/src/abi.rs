//! The three ABIs, and where an install keeps each.

use std::fmt::{self, Display, Formatter};

use anyhow::{Context, Result, ensure};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Abi {
    Apple,
    Gcc,
    Gnustep,
}

impl Abi {
    pub const ALL: [Self; 3] = [Self::Apple, Self::Gcc, Self::Gnustep];

    /// Reads names that are separated by spaces.
    pub fn parse_list(names: &str) -> Result<Vec<Self>> {
        ensure!(!names.trim().is_empty(), "no ABI is named");
        let parse = |name| {
            let found = Self::ALL.into_iter().find(|abi| abi.to_string() == name);
            found.with_context(|| format!("`{name}` is not an ABI"))
        };
        names.split_whitespace().map(parse).collect()
    }

    pub fn soname(self) -> &'static str {
        match self {
            Self::Apple => "libobjc-rt.so.1",
            Self::Gcc => "libobjc.so.4",
            Self::Gnustep => "libobjc.so.4.6",
        }
    }

    /// The pkg-config module. The gcc ABI has none, and no headers: programs use GCC's.
    pub fn module(self) -> Option<&'static str> {
        match self {
            Self::Apple => Some("objc-rt"),
            Self::Gcc => None,
            Self::Gnustep => Some("objc-rt-gnustep"),
        }
    }
}

impl Display for Abi {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Apple => "apple",
            Self::Gcc => "gcc",
            Self::Gnustep => "gnustep",
        })
    }
}
