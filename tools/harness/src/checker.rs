//! The tools with which users look for faults in their programs.

use std::fmt::{self, Display, Formatter};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

/// The exit status with which each checker is told to report a fault.
pub const FOUND_A_FAULT: i32 = 66;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Checker {
    Valgrind,
    Asan,
    Tsan,
}

impl Checker {
    pub const ALL: [Self; 3] = [Self::Valgrind, Self::Asan, Self::Tsan];

    pub fn parse(name: &str) -> Result<Self> {
        let found = Self::ALL.into_iter().find(|checker| checker.to_string() == name);
        found.with_context(|| format!("`{name}` is not a checker"))
    }

    /// Flags for compiling and linking.
    pub fn flags(self) -> &'static [&'static str] {
        match self {
            // valgrind 3.19 cannot read clang's DWARF 5.
            Self::Valgrind => &["-gdwarf-4"],
            Self::Asan => &["-fsanitize=address"],
            Self::Tsan => &["-fsanitize=thread"],
        }
    }

    pub fn is_sanitizer(self) -> bool {
        self != Self::Valgrind
    }

    pub fn command(self, program: &Path) -> Command {
        let mut command = Command::new(if self.is_sanitizer() { program } else { Path::new("valgrind") });
        match self {
            // Stopping at the first error keeps an expected abort from hiding it. Without fair scheduling, a
            // thread that polls starves the one that it waits for.
            Self::Valgrind => command
                .args(["--quiet", "--vgdb=no", "--fair-sched=yes", "--exit-on-first-error=yes"])
                .arg(format!("--error-exitcode={FOUND_A_FAULT}"))
                .arg(program),
            // Tests do not release what they have finished with.
            Self::Asan => command.env("ASAN_OPTIONS", format!("exitcode={FOUND_A_FAULT}:detect_leaks=0")),
            Self::Tsan => command.env("TSAN_OPTIONS", format!("exitcode={FOUND_A_FAULT}:halt_on_error=1")),
        };
        command.env("OBJC_RT_CHECKER", self.to_string());
        command
    }
}

impl Display for Checker {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Valgrind => "valgrind",
            Self::Asan => "asan",
            Self::Tsan => "tsan",
        })
    }
}
