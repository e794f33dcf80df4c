//! One ABI of the install under test, and the tools that build and run programs for its architecture,
//! plainly or under a checker.

use std::env;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use objc_rt_project::Abi;
use tempfile::TempDir;

use crate::checker::Checker;
use crate::process::run_cleanly;
use crate::root_class::RootClass;

pub const WARNINGS: [&str; 3] = ["-Wall", "-Wextra", "-Werror"];

/// GCC defaults to C89 for Objective-C, and sees no use in a synthesized setter, `@throw` or `@synchronized`.
const GCC_OBJCFLAGS: [&str; 6] = [
    "-std=gnu11",
    "-fexceptions",
    "-fobjc-exceptions",
    "-Wno-unused-parameter",
    "-Wno-unused-but-set-parameter",
    "-Wno-unused-but-set-variable",
];

#[derive(Clone)]
pub struct Target {
    pub abi: Abi,
    pub checker: Option<Checker>,
    pub prefix: PathBuf,
    pub arch: String,
    pub libdir: PathBuf,
    /// `None` where programs use the compiler's own headers.
    pub includedir: Option<PathBuf>,
    pub cflags: Vec<String>,
    pub objcflags: Vec<String>,
    pub libs: Vec<String>,
    pub default_clang: String,
    pub root_class: RootClass,
    gcc: PathBuf,
    gxx: PathBuf,
}

impl Target {
    /// A target for each ABI that is asked for. They keep what their tests share in `scratch`.
    pub fn from_environment(scratch: &TempDir) -> Result<Vec<Self>> {
        let prefix = env::var_os("OBJC_RT_PREFIX").context("set OBJC_RT_PREFIX, or run `make ctest`")?;
        let prefix = std::path::absolute(prefix)?;
        Abi::under_test()?.into_iter().map(|abi| Self::new(abi, &prefix, scratch)).collect()
    }

    fn new(abi: Abi, prefix: &Path, scratch: &TempDir) -> Result<Self> {
        let arch = env::var("OBJC_RT_ARCH").unwrap_or_else(|_| env::consts::ARCH.into());
        let libdir = abi.folder(&prefix.join("lib"));
        let (library, rpath) = (libdir.join(abi.soname()), format!("-Wl,-rpath,{}", libdir.display()));
        let for_gcc = Self {
            abi,
            checker: None,
            prefix: prefix.into(),
            libdir,
            includedir: None,
            cflags: Vec::new(),
            objcflags: GCC_OBJCFLAGS.map(String::from).into(),
            libs: vec![library.display().to_string(), rpath, "-shared-libgcc".into()],
            default_clang: env::var("CLANG").unwrap_or_else(|_| "clang".into()),
            root_class: RootClass::new(scratch),
            gcc: system_compiler(&arch, false)?,
            gxx: system_compiler(&arch, true)?,
            arch,
        };
        let Some(module) = abi.module() else { return Ok(for_gcc) };
        let ask = |question: &str| -> Result<Vec<String>> {
            let mut command = Command::new("pkg-config");
            command.env("PKG_CONFIG_PATH", prefix.join("lib/pkgconfig")).args([question, module]);
            shlex::split(&run_cleanly(&mut command)?).context("pkg-config's answer has an open quote")
        };
        Ok(Self {
            libdir: ask("--variable=libdir")?.join(" ").into(),
            includedir: Some(ask("--variable=includedir")?.join(" ").into()),
            cflags: ask("--cflags")?,
            objcflags: ask("--variable=objcflags")?,
            libs: ask("--libs")?,
            ..for_gcc
        })
    }

    pub fn under(&self, checker: Checker) -> Self {
        Self { checker: Some(checker), ..self.clone() }
    }

    pub fn is_emulated(&self) -> bool {
        self.arch != env::consts::ARCH
    }

    pub fn shared_library(&self) -> PathBuf {
        self.libdir.join(self.abi.soname())
    }

    pub fn gcc(&self, cxx: bool) -> Command {
        Command::new(if cxx { &self.gxx } else { &self.gcc })
    }

    pub fn clang(&self, program: &str, cxx: bool) -> Command {
        let mut command = Command::new(program);
        if cxx {
            command.arg("--driver-mode=g++");
        }
        if self.is_emulated() {
            command.arg(format!("--target={}-linux-gnu", self.arch));
        }
        command
    }

    /// GCC, or the default clang. Their sanitizers do not mix, so a sanitized program gets one throughout.
    pub fn compiler(&self, clang: bool, cxx: bool) -> Command {
        let clang = clang || (self.abi != Abi::Gcc && self.checker.is_some_and(Checker::is_sanitizer));
        let mut command = if clang { self.clang(&self.default_clang, cxx) } else { self.gcc(cxx) };
        command.args(self.checker.map_or(&[][..], Checker::flags));
        command
    }

    /// One of the binutils, such as `nm`.
    pub fn binutil(&self, name: &str) -> Command {
        Command::new(if self.is_emulated() { format!("{}-linux-gnu-{name}", self.arch) } else { name.into() })
    }

    /// Runs a program of this architecture in `folder`. Under emulation it sees `OBJC_RT_EMULATED`.
    pub fn launcher(&self, folder: &Path, program: impl AsRef<OsStr>) -> Command {
        let program = folder.join(program.as_ref());
        let mut command;
        if self.is_emulated() {
            command = Command::new(format!("qemu-{}", self.arch));
            command.arg(program).env("OBJC_RT_EMULATED", "1");
            if env::var_os("QEMU_LD_PREFIX").is_none() {
                command.env("QEMU_LD_PREFIX", format!("/usr/{}-linux-gnu", self.arch));
            }
        } else if let Some(checker) = self.checker {
            command = checker.command(&program);
        } else {
            command = Command::new(program);
        }
        // Cargo sets a library path; a test must find the runtime as a user's program does.
        command.current_dir(folder).env_remove("LD_LIBRARY_PATH");
        if self.checker.is_none() {
            command.env_remove("OBJC_RT_CHECKER");
        }
        command
    }
}

pub fn is_installed(program: &str) -> bool {
    env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(|folder| folder.join(program).is_file())
}

fn system_compiler(arch: &str, cxx: bool) -> Result<PathBuf> {
    let triple = |arch: &str| format!("{arch}-unknown-linux-gnu");
    let mut build = cc::Build::new();
    build.host(&triple(env::consts::ARCH)).target(&triple(arch)).cpp(cxx);
    Ok(build.opt_level(2).debug(false).cargo_metadata(false).try_get_compiler()?.path().into())
}
