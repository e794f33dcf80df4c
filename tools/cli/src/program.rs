//! Finding a program, and reading from its file which ABI it needs.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs};

use goblin::elf::{Elf, header};
use objc_rt_project::Abi;

const MACHINE: u16 = if cfg!(target_arch = "aarch64") { header::EM_AARCH64 } else { header::EM_X86_64 };

/// Why a program cannot be watched, with the exit status that a shell would give.
#[derive(Debug)]
pub struct Refusal {
    pub status: u8,
    message: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.message.fmt(formatter)
    }
}

impl std::error::Error for Refusal {}

pub fn refusal(path: &Path, reason: impl fmt::Display) -> Refusal {
    Refusal { status: 126, message: format!("{} {reason}", path.display()) }
}

fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

/// Searches `PATH` for a name that has no slash.
pub fn find(name: &OsStr) -> Result<PathBuf, Refusal> {
    let path = if name.as_bytes().contains(&b'/') {
        Some(PathBuf::from(name))
    } else {
        let folders = env::var_os("PATH").unwrap_or("/usr/bin:/bin".into());
        env::split_paths(&folders)
            .map(|folder| Path::new(".").join(folder).join(name))
            .find(|it| is_executable(it))
    };
    let Some((file, path)) = path.and_then(|path| Some((path.metadata().ok()?, path))) else {
        return Err(Refusal { status: 127, message: format!("{}: no such program", name.display()) });
    };
    // SAFETY: neither call can fail.
    let (user, group) = unsafe { (libc::getuid(), libc::getgid()) };
    let changes_identity = (file.mode() & libc::S_ISUID != 0 && file.uid() != user)
        || (file.mode() & libc::S_ISGID != 0 && file.gid() != group);
    match (is_executable(&path), changes_identity) {
        (false, _) => Err(refusal(&path, "is not an executable file")),
        (_, true) => {
            Err(refusal(&path, "is setuid or setgid, so it ignores preloading and objc-rt's switches"))
        }
        _ => Ok(path),
    }
}

pub fn abi_of(path: &Path) -> Result<Abi, Refusal> {
    let bytes = fs::read(path).map_err(|error| refusal(path, format!("cannot be read: {error}")))?;
    if bytes.starts_with(b"#!") {
        return Err(refusal(path, "is a script: name the program that it runs, or pass --abi"));
    }
    let elf = Elf::parse(&bytes).map_err(|_| refusal(path, "is not an ELF program"))?;
    if elf.header.e_machine != MACHINE {
        return Err(refusal(path, format!("is for {}", header::machine_to_str(elf.header.e_machine))));
    }
    let Some(interpreter) = elf.interpreter else {
        let advice = "if it has libobjc-rt.a in it, run it with OBJC_HELP=YES to see the switches";
        return Err(refusal(path, format!("is statically linked, so nothing can be preloaded; {advice}")));
    };
    let imports = |name| {
        elf.dynsyms
            .iter()
            .any(|symbol| symbol.st_shndx == 0 && elf.dynstrtab.get_at(symbol.st_name) == Some(name))
    };
    let by_entry = Abi::ALL.into_iter().find(|abi| imports(abi.entry_point()));
    let by_library = || Abi::ALL.into_iter().find(|abi| elf.libraries.contains(&abi.soname()));
    by_entry.or_else(by_library).or_else(|| abi_of_libraries(interpreter, path)).ok_or_else(|| {
        let mut notes = elf.iter_note_headers(&bytes).into_iter().flatten().flatten();
        refusal(
            path,
            if notes.any(|note| note.name == "objc-rt") {
                "has the runtime linked in statically: run it with OBJC_HELP=YES to see the switches"
            } else {
                "does not use Objective-C: if it loads some later, pass --abi"
            },
        )
    })
}

/// Asks the dynamic loader, as `ldd` does, what the program's libraries need in turn.
fn abi_of_libraries(interpreter: &str, path: &Path) -> Option<Abi> {
    let mut loader = Command::new(interpreter);
    loader.arg(path.canonicalize().ok()?).env("LD_TRACE_LOADED_OBJECTS", "1").env_remove("LD_PRELOAD");
    let listing = loader.output().ok()?.stdout;
    String::from_utf8_lossy(&listing).lines().find_map(|line| {
        Abi::ALL.into_iter().find(|abi| line.split_whitespace().next() == Some(abi.soname()))
    })
}
