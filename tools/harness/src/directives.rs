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
//! | `absent-at-run-time` | this library is linked against, then swapped for an empty one |

use anyhow::{Context, Result, bail};

use crate::abi::Abi;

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
