//! One source file of a test.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use objc_rt_project::Abi;

use crate::directives::{Arc, Directives};

#[derive(Clone, Copy, PartialEq)]
pub struct Language {
    pub objc: bool,
    pub cxx: bool,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let (objc, cxx) = match path.extension()?.to_str()? {
            "c" => (false, false),
            "cpp" => (false, true),
            "m" => (true, false),
            "mm" => (true, true),
            _ => return None,
        };
        Some(Self { objc, cxx })
    }
}

/// The image that a file ends up in.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Executable,
    Library,
    Plugin,
}

#[derive(Clone)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub role: Role,
    pub directives: Directives,
}

impl Source {
    pub fn read(path: &Path, role: Role) -> Result<Self> {
        let language = Language::of(path).context("not a source file")?;
        let text = fs::read(path)?;
        let directives =
            Directives::parse(&String::from_utf8_lossy(&text)).with_context(|| path.display().to_string())?;
        Ok(Self { path: path.into(), language, role, directives })
    }

    pub fn needs_clang(&self, abi: Abi) -> bool {
        (self.language.objc && abi != Abi::Gcc) || self.directives.needs_clang
    }

    /// GCC has no ARC, and its Objective-C++ cannot mix the two languages' exceptions.
    pub fn suits_gcc(&self) -> bool {
        self.directives.arc != Arc::On
            && !self.directives.needs_clang
            && !(self.language.cxx && self.language.objc)
    }

    /// The file's own flags, less those that only a linker understands.
    pub fn compiler_flags(&self) -> impl Iterator<Item = &String> {
        const FOR_THE_LINKER: [&str; 6] = ["-l", "-Wl,", "-fuse-ld=", "-rdynamic", "-static", "-no-pie"];
        self.directives.flags.iter().filter(|flag| !FOR_THE_LINKER.iter().any(|it| flag.starts_with(it)))
    }
}
