//! The ABIs that install headers, and what sets one's headers apart from the other's.

use std::path::Path;

use crate::model::Type;
use crate::{gnustep, in_checkout, table};

#[derive(Clone, Copy, PartialEq)]
pub enum Abi {
    Apple,
    Gnustep,
}

impl Abi {
    pub const ALL: [Self; 2] = [Self::Apple, Self::Gnustep];

    /// Where its files lie under `include/` and under the templates.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Apple => "",
            Self::Gnustep => "gnustep/",
        }
    }

    /// Whether a source file is part of this ABI's library.
    pub fn builds(self, file: &Path) -> bool {
        let others: &[&str] = match self {
            Self::Apple => &["gcc", "gnu", "gnustep"],
            Self::Gnustep => &["apple", "gcc"],
        };
        let module = file.with_extension("");
        let is_in = |parent, other| module.starts_with(in_checkout(parent).join(other));
        !others.iter().any(|other| is_in("src/abi", other) || is_in("src/flavor", other))
    }

    /// The header for a declaration whose file names `claimed`, or `None` if it is written by hand.
    pub fn header<'a>(self, name: &str, claimed: &'a str) -> Option<&'a str> {
        match self {
            _ if table::is_written_by_hand(name) => None,
            Self::Apple => Some(table::usual_header(name).unwrap_or(claimed)),
            Self::Gnustep => gnustep::header(name, claimed),
        }
    }

    /// Another type for a parameter, a field or (as "return") a result. It must be passed as the real one is.
    pub fn respelling(self, owner: &str, place: &str) -> Option<Type> {
        match self {
            Self::Apple => table::respelling(owner, place),
            Self::Gnustep => gnustep::respelling(owner, place),
        }
    }

    /// Macros that follow a prototype. libobjc2 withholds nothing from ARC.
    pub fn attributes(self, function: &str) -> Vec<&'static str> {
        let mut macros = table::attributes(function);
        macros.retain(|name| self == Self::Apple || *name != "OBJC_ARC_UNAVAILABLE");
        macros
    }
}
