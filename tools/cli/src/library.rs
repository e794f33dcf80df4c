//! Finding an ABI's installed library.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use objc_rt_project::Abi;

/// The library's absolute path: under `libdir`, or else in this command's own prefix.
pub fn find(abi: Abi, libdir: Option<&Path>) -> Result<PathBuf> {
    let libdirs = match libdir {
        Some(libdir) => vec![std::path::absolute(libdir)?],
        None => {
            let command = env::current_exe()?;
            let prefix = command.ancestors().nth(2).unwrap_or(Path::new("/"));
            let multiarch = format!("lib/{}-linux-gnu", env::consts::ARCH);
            ["lib", "lib64", &multiarch].map(|name| prefix.join(name)).into()
        }
    };
    let found = libdirs.iter().map(|libdir| abi.library(libdir)).find(|path| path.is_file());
    found.with_context(|| {
        format!("{} is missing: install that ABI, or pass --libdir", abi.library(&libdirs[0]).display())
    })
}
