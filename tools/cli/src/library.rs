//! The three libraries, and where they are installed.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::ValueEnum;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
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

    pub fn soname(self) -> &'static str {
        match self {
            Self::Apple => "libobjc-rt.so.1",
            Self::Gcc => "libobjc.so.4",
            Self::Gnustep => "libobjc.so.4.6",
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

    /// The library's absolute path: under `libdir`, or else in this command's own prefix.
    pub fn library(self, libdir: Option<&Path>) -> Result<PathBuf> {
        let folder = match self {
            Self::Apple => "",
            Self::Gcc => "objc-rt/gcc",
            Self::Gnustep => "objc-rt/gnustep",
        };
        let libdirs = match libdir {
            Some(libdir) => vec![std::path::absolute(libdir)?],
            None => {
                let command = env::current_exe()?;
                let prefix = command.ancestors().nth(2).unwrap_or(Path::new("/"));
                let multiarch = format!("lib/{}-linux-gnu", env::consts::ARCH);
                ["lib", "lib64", &multiarch].map(|name| prefix.join(name)).into()
            }
        };
        let paths: Vec<PathBuf> =
            libdirs.iter().map(|libdir| libdir.join(folder).join(self.soname())).collect();
        paths
            .iter()
            .find(|path| path.is_file())
            .cloned()
            .with_context(|| format!("{} is missing: install that ABI, or pass --libdir", paths[0].display()))
    }
}
