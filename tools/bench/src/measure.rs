//! Taking turns and keeping the best figure.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::process::figure;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The runtime lacks the feature.
    Absent,
    Failed,
    Best(f64),
}

impl Figure {
    pub fn value(self) -> Option<f64> {
        if let Self::Best(value) = self { Some(value) } else { None }
    }

    fn improve(&mut self, value: f64) {
        *self = Self::Best(self.value().map_or(value, |best| best.min(value)));
    }
}

/// One cell of a table: a command, and the best that it has done.
pub struct Trial {
    command: Option<Command>,
    pub printed: Figure,
    pub wall_ms: Figure,
}

impl Trial {
    pub const ABSENT: Self = Self { command: None, printed: Figure::Absent, wall_ms: Figure::Absent };

    pub fn new(program: &Path, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        let mut command = Command::new(program);
        // Cargo adds its own folders, which would slow every start and could shadow the installed library.
        command.env_remove("LD_LIBRARY_PATH").args(arguments.into_iter().map(Into::into));
        Self { command: Some(command), ..Self::ABSENT }
    }

    pub fn with_env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        if let Some(command) = &mut self.command {
            command.env(name, value);
        }
        self
    }

    fn run(&mut self) {
        let Some(command) = &mut self.command else { return };
        let started = Instant::now();
        match figure(command) {
            Ok(value) => {
                self.wall_ms.improve(started.elapsed().as_secs_f64() * 1e3);
                self.printed.improve(value);
            }
            // One failure is final: a later, luckier round must not hide it.
            Err(error) => {
                eprintln!("{error:#}");
                *self = Self { command: None, printed: Figure::Failed, wall_ms: Figure::Failed };
            }
        }
    }
}

/// Runs every trial once a round, so that a noisy spell costs each a turn rather than one all its turns.
pub fn interleave(grid: &mut [Vec<Trial>], rounds: u32) {
    for _ in 0..rounds {
        grid.iter_mut().flatten().for_each(Trial::run);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_check_is_not_a_figure() {
        let shell = |script| Trial::new(Path::new("sh"), ["-c", script]);
        let mut grid = [vec![shell("echo 1.5"), shell("echo 1.5; exit 1"), shell("echo"), Trial::ABSENT]];
        interleave(&mut grid, 2);
        let figures: Vec<_> = grid[0].iter().map(|trial| trial.printed).collect();
        assert_eq!(figures, [Figure::Best(1.5), Figure::Failed, Figure::Failed, Figure::Absent]);
    }
}
