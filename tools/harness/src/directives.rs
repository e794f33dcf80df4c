//! The directives in the `//` comments that open a test's source file.
//!
//! | directive | meaning |
//! | --- | --- |
//! | `abi: NAME…` | only on these ABIs, whatever the area's `ABIS` file says |
//! | `arc` | compile this file with ARC |
//! | `arc: both` | run the test twice, this file without ARC and with it |
//! | `flags: …` | more flags for compiling this file and linking its image |
//! | `compiler: clang` | compile this C or C++ file with clang, not GCC |
//! | `aborts: TEXT` | the test must die of SIGABRT with TEXT in its stderr; repeatable |
//! | `stderr: TEXT` | the test must print TEXT to stderr; repeatable |
//! | `arch: NAME` | only on `x86_64`, or only on `aarch64` |
//! | `env: KEY=VALUE` | set a variable for the run; repeatable |
//! | `under: CHECKER` | run only under `valgrind`, `asan` or `tsan`, which must find nothing; repeatable |
//! | `under: CHECKER reports TEXT` | the same, but it must find a fault and print TEXT |
//! | `not-under: CHECKER… (REASON)` | the test cannot run under these; repeatable |
//! | `not-emulated: REASON` | the test cannot run under qemu-user |
//! | `merged` | this file's image has its objects merged by `ld -r` before it is linked |
//! | `absent-at-run-time` | this library is linked against, then swapped for an empty one |

use anyhow::{Context, Result, bail};
use objc_rt_project::Abi;

use crate::checker::Checker;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arc {
    #[default]
    Off,
    On,
    Both,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Directives {
    pub abis: Option<Vec<Abi>>,
    pub arc: Arc,
    pub flags: Vec<String>,
    pub needs_clang: bool,
    pub aborts: bool,
    pub stderr: Vec<String>,
    pub arch: Option<String>,
    pub env: Vec<(String, String)>,
    /// Each checker, with the text of the report that it must give, if any.
    pub under: Vec<(Checker, Option<String>)>,
    pub not_under: Vec<Checker>,
    pub not_emulated: bool,
    pub merged: bool,
    pub absent_at_run_time: bool,
}

impl Directives {
    pub fn parse(source: &str) -> Result<Self> {
        let mut directives = Self::default();
        let lines = source.lines().map(str::trim).filter(|line| !line.is_empty());
        for comment in lines.map_while(|line| line.strip_prefix("//")).map(str::trim) {
            match comment.split_once(':') {
                Some((key, value)) => directives.set(key, value.trim())?,
                None if comment == "arc" => directives.arc = Arc::On,
                None if comment == "absent-at-run-time" => directives.absent_at_run_time = true,
                None if comment == "merged" => directives.merged = true,
                None => {}
            }
        }
        Ok(directives)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<()> {
        match (key, value) {
            ("abi", _) => self.abis = Some(Abi::parse_list(value)?),
            ("arc", "both") => self.arc = Arc::Both,
            ("compiler", "clang") => self.needs_clang = true,
            ("arch", "x86_64" | "aarch64") => self.arch = Some(value.into()),
            ("arc" | "compiler" | "arch", _) => bail!("`{key}: {value}` is not a directive"),
            ("flags", _) => self.flags.extend(shlex::split(value).context("`flags:` has an open quote")?),
            ("aborts" | "stderr", _) => {
                self.aborts |= key == "aborts";
                self.stderr.push(value.into());
            }
            ("env", _) => {
                let (name, value) = value.split_once('=').context("`env:` takes KEY=VALUE")?;
                self.env.push((name.into(), value.into()));
            }
            ("under", _) => self.under.push(match value.split_once(" reports ") {
                Some((name, report)) => (Checker::parse(name)?, Some(report.into())),
                None => (Checker::parse(value)?, None),
            }),
            ("not-under", _) => {
                let (names, _reason) = value.split_once('(').context("`not-under:` needs a (reason)")?;
                for name in names.split_whitespace() {
                    self.not_under.push(Checker::parse(name)?);
                }
            }
            ("not-emulated", _) => self.not_emulated = true,
            _ => {} // Prose.
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_directives_among_prose() {
        let text = "// Note: prose.\n// arc\n\n// aborts: a: b\n// env: K=V=W\n// flags: -a '-b c'\n";
        let expected = Directives {
            arc: Arc::On,
            aborts: true,
            stderr: vec!["a: b".into()],
            env: vec![("K".into(), "V=W".into())],
            flags: vec!["-a".into(), "-b c".into()],
            ..Directives::default()
        };
        assert_eq!(Directives::parse(text).unwrap(), expected);
    }

    #[test]
    fn reads_checkers_and_wants_a_reason_to_avoid_one() {
        let read =
            Directives::parse("// under: asan reports a b\n// not-under: valgrind tsan (why)\n").unwrap();
        assert_eq!(read.under, [(Checker::Asan, Some("a b".into()))]);
        assert_eq!(read.not_under, [Checker::Valgrind, Checker::Tsan]);
        assert!(Directives::parse("// not-under: valgrind\n").is_err());
    }

    #[test]
    fn stops_at_the_first_line_of_code() {
        assert_eq!(Directives::parse("int x;\n// arc\n").unwrap(), Directives::default());
    }

    #[test]
    fn refuses_an_architecture_that_would_never_run() {
        assert!(Directives::parse("// arch: arm64\n").is_err());
    }

    #[test]
    fn reads_abis_and_refuses_unknown_ones() {
        assert_eq!(Directives::parse("// abi: gcc apple\n").unwrap().abis, Some(vec![Abi::Gcc, Abi::Apple]));
        assert!(Directives::parse("// abi: gnu\n").is_err());
        assert!(Directives::parse("// abi:\n").is_err());
    }
}
