//! The sections that time one operation at a time: core, extra, mixed and scaling.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, bail};

use crate::compile::{Toolchain, source};
use crate::contender::Contender;
use crate::measure::{Trial, interleave};
use crate::process::output;
use crate::report::{Line, Ratio, Table, grouped};

/// In the order in which their rows are shown.
const SOURCES: [&str; 11] = [
    "main.c",
    "fixtures.m",
    "dispatch.m",
    "dispatch_from_c.c",
    "introspection.m",
    "mutation.m",
    "control.m",
    "lifetime.m",
    "references.m",
    "mixed.arc.m",
    "scaling.m",
];

pub struct Row {
    pub section: String,
    pub name: String,
    pub title: String,
    usual_size: u64,
}

/// One contender's build of the rows.
pub struct Program {
    contender: Contender,
    path: PathBuf,
    pub rows: Vec<Row>,
}

impl Program {
    pub fn build(toolchain: &Toolchain) -> Result<Self> {
        let usable =
            SOURCES.iter().filter(|name| toolchain.contender.supports_arc || !name.ends_with(".arc.m"));
        let path = toolchain.program("rows", usable.map(|name| source("rows").join(name)).collect())?;
        toolchain.contender.check_swap(&path)?;
        let listing = output(Command::new(&path).env_remove("LD_LIBRARY_PATH"))?;
        let rows = listing.lines().map(parse_row).collect::<Result<_>>()?;
        Ok(Self { contender: toolchain.contender.clone(), path, rows })
    }

    fn trial(&self, wanted: &Row) -> Trial {
        let supported = self.rows.iter().any(|row| row.name == wanted.name);
        if supported { self.contender.trial(&self.path, [&wanted.name]) } else { Trial::ABSENT }
    }
}

fn parse_row(line: &str) -> Result<Row> {
    let [section, name, size, title] = line.split('\t').collect::<Vec<_>>()[..] else {
        bail!("not a row: {line:?}");
    };
    Ok(Row { section: section.into(), name: name.into(), title: title.into(), usual_size: size.parse()? })
}

/// Times `rows` on every contender.
pub fn compare(heading: &'static str, rows: &[&Row], programs: &[Program], rounds: u32) -> Table {
    let mut grid: Vec<Vec<_>> =
        rows.iter().map(|row| programs.iter().map(|program| program.trial(row)).collect()).collect();
    interleave(&mut grid, rounds);
    let columns = programs.iter().map(|program| program.contender.name).collect();
    let lines = rows.iter().zip(&grid).map(|(row, trials)| line(row.title.clone(), trials)).collect();
    Table { heading, columns, lines, ratio: Ratio::BestPeer, with_mean: false }
}

/// Times `rows` on one contender, at their usual size and at ten times that.
pub fn scale(rows: &[&Row], program: &Program, rounds: u32) -> Table {
    let trial = |row: &Row, size: u64| Trial::new(&program.path, [row.name.clone(), size.to_string()]);
    let mut grid: Vec<_> =
        rows.iter().map(|row| vec![trial(row, row.usual_size), trial(row, 10 * row.usual_size)]).collect();
    // Each turn takes up to a second, long enough to average out what short turns need many rounds to dodge.
    interleave(&mut grid, rounds.div_ceil(2));
    let title = |row: &Row| format!("{} {}", grouped(10 * row.usual_size), row.title);
    Table {
        heading: "Scaling, ns per operation",
        columns: vec!["at a tenth", "at full size"],
        lines: rows.iter().zip(&grid).map(|(row, trials)| line(title(row), trials)).collect(),
        ratio: Ratio::Growth,
        with_mean: false,
    }
}

fn line(title: String, trials: &[Trial]) -> Line {
    Line { title, figures: trials.iter().map(|trial| trial.printed).collect() }
}
