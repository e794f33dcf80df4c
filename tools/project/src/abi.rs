//! The three ABIs, and where an install keeps each.

use std::env;
use std::fmt::{self, Display, Formatter};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use clap::ValueEnum;

#[derive(Clone, Copy, Debug, PartialEq, ValueEnum)]
pub enum Abi {
    /// clang's -fobjc-runtime=macosx, and C programs that link libobjc-rt.
    Apple,
    /// GCC's, which Debian's GNUstep packages use.
    Gcc,
    /// clang's -fobjc-runtime=gnustep-2.x.
    Gnustep,
}

impl Abi {
    pub const ALL: [Self; 3] = [Self::Apple, Self::Gcc, Self::Gnustep];

    /// Reads names that are separated by spaces.
    pub fn parse_list(names: &str) -> Result<Vec<Self>> {
        ensure!(!names.trim().is_empty(), "no ABI is named");
        let parse = |name| Self::from_str(name, false).map_err(|_| anyhow!("`{name}` is not an ABI"));
        names.split_whitespace().map(parse).collect()
    }

    /// Those that `OBJC_RT_ABIS` names, or else all.
    pub fn under_test() -> Result<Vec<Self>> {
        env::var("OBJC_RT_ABIS").map_or(Ok(Self::ALL.into()), |names| Self::parse_list(&names))
    }

    pub fn soname(self) -> &'static str {
        match self {
            Self::Apple => "libobjc-rt.so.1",
            Self::Gcc => "libobjc.so.4",
            Self::Gnustep => "libobjc.so.4.6",
        }
    }

    /// The library's folder, in an install whose libraries are under `libdir`.
    pub fn folder(self, libdir: &Path) -> PathBuf {
        if self == Self::Apple { libdir.into() } else { libdir.join(format!("objc-rt/{self}")) }
    }

    pub fn library(self, libdir: &Path) -> PathBuf {
        self.folder(libdir).join(self.soname())
    }

    /// The pkg-config module. The gcc ABI has none, and no headers: programs use GCC's.
    pub fn module(self) -> Option<&'static str> {
        match self {
            Self::Apple => Some("objc-rt"),
            Self::Gcc => None,
            Self::Gnustep => Some("objc-rt-gnustep"),
        }
    }

    /// What code that was compiled for this ABI calls when it is loaded.
    pub fn entry_point(self) -> &'static str {
        match self {
            Self::Apple => "_objc_rt_load_image",
            Self::Gcc => "__objc_exec_class",
            Self::Gnustep => "__objc_load",
        }
    }
}

impl Display for Abi {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}
