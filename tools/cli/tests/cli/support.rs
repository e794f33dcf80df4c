//! Building the test programs, and running things.

use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::OnceLock;
use std::{env, fs};

pub use objc_rt_project::{Abi, in_checkout};
use serde_json::Value;

pub const COMMAND: &str = env!("CARGO_BIN_EXE_objc-rt");

pub fn prefix() -> PathBuf {
    env::var_os("OBJC_RT_PREFIX").map_or_else(|| in_checkout("target/stage"), PathBuf::from)
}

pub fn abis() -> impl Iterator<Item = Abi> {
    Abi::under_test().unwrap().into_iter()
}

pub fn has_abi(wanted: Abi) -> bool {
    abis().any(|abi| abi == wanted)
}

/// An empty folder.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("cli").join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

pub struct Outcome {
    pub status: ExitStatus,
    pub out: String,
    pub err: String,
}

impl Outcome {
    #[track_caller]
    pub fn ok(self) -> Self {
        assert!(self.status.success(), "{}\n{}\n{}", self.status, self.out, self.err);
        self
    }
}

pub fn run(command: &mut Command) -> Outcome {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status, out, err }
}

/// `objc-rt OPTIONS -- PROGRAM MODE`, with spaces between the options.
pub fn objc_rt(options: &str, program: impl AsRef<Path>, mode: &str) -> Command {
    let mut command = Command::new(COMMAND);
    command.env("OBJC_RT_LIBDIR", prefix().join("lib")).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.args(options.split(' ')).arg("--").arg(program.as_ref()).arg(mode);
    command
}

pub fn shell(script: &str, folder: &Path) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script]).current_dir(folder).env("PKG_CONFIG_PATH", prefix().join("lib/pkgconfig"));
    command.env("PREFIX", prefix()).env("CHECKOUT", in_checkout(""));
    command
}

/// A program for GCC's ABI is linked with the system's libobjc, unless it needs this one's own calls.
pub fn compile(abi: Abi, name: &str, needs_objc_rt: bool) -> PathBuf {
    let compiler = match abi.module() {
        Some(module) => format!(
            "clang $(pkg-config --variable=objcflags {module}) \"$SOURCE\" $(pkg-config --cflags --libs {module})"
        ),
        _ if needs_objc_rt => r#"gcc -std=gnu11 "$SOURCE" "$GCC/libobjc.so.4" -Wl,-rpath,"$GCC""#.into(),
        _ => r#"gcc -std=gnu11 "$SOURCE" -lobjc"#.into(),
    };
    let folder = scratch(&format!("{name}-{abi}"));
    let mut command = shell(&format!("{compiler} -Wall -Wextra -Werror -g -pthread -o {name}"), &folder);
    command.env("SOURCE", in_checkout(&format!("tools/cli/tests/programs/{name}.m")));
    run(command.env("GCC", Abi::Gcc.folder(&prefix().join("lib")))).ok();
    folder.join(name)
}

/// `programs/subject.m`, for each ABI.
pub fn subjects() -> &'static [(Abi, PathBuf)] {
    static BUILT: OnceLock<Vec<(Abi, PathBuf)>> = OnceLock::new();
    BUILT.get_or_init(|| abis().map(|abi| (abi, compile(abi, "subject", false))).collect())
}

#[track_caller]
pub fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

/// One field of each record of a table.
#[track_caller]
pub fn column(table: &Value, key: &str) -> Value {
    table.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[track_caller]
pub fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "{part:?} is not in:\n{text}");
    }
}
