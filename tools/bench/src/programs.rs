//! Whole programs on a drop-in and on the runtime that it replaces: wall time and dirty memory.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::compile::{Toolchain, source};
use crate::contender::{self, Contender};
use crate::measure::interleave;
use crate::options::Options;
use crate::process::output;
use crate::report::{Ratio, Table};
use crate::startup::time_and_memory;

const FOUNDATION_HEADERS: &str = "/usr/include/GNUstep/Foundation";

pub struct Workload {
    pub name: &'static str,
    pub title: &'static str,
    /// The runtime that the program was built for.
    runtime: &'static str,
    /// How many turns it takes for each round. A short one needs many to find a quiet moment.
    turns_per_round: f64,
    /// Gives the command line, or `None` if the options do not say where its framework is.
    prepare: fn(&Options, &Contender, &Path) -> Result<Option<Invocation>>,
}

type Invocation = (PathBuf, Vec<OsString>);

pub const WORKLOADS: [Workload; 3] = [
    Workload {
        name: "plparse",
        title: "`plparse` start-up",
        runtime: "gcc",
        turns_per_round: 6.0,
        prepare: plparse,
    },
    Workload {
        name: "autogsdoc",
        title: "`autogsdoc` over Foundation's headers",
        runtime: "gcc",
        turns_per_round: 0.5,
        prepare: autogsdoc,
    },
    Workload {
        name: "foundation",
        title: "Foundation under ARC",
        runtime: "libobjc2",
        turns_per_round: 1.0,
        prepare: foundation,
    },
];

/// `pair` is a drop-in and its original.
pub fn compare(options: &Options, pair: &[Contender]) -> Result<Table> {
    let folder = path::absolute(options.build_dir.join("programs"))?;
    fs::create_dir_all(&folder)?;
    let reporter = folder.join("report_memory.so");
    let mut gcc = Command::new("gcc");
    gcc.args(["-O2", "-Wall", "-Wextra", "-Werror", "-fPIC", "-shared"]);
    output(gcc.arg(source("programs/report_memory.c")).arg("-o").arg(&reporter))?;

    let original = &pair[1];
    let mut lines = Vec::new();
    for workload in
        WORKLOADS.iter().filter(|it| it.runtime == original.name && options.selects("programs", it.name))
    {
        let Some((program, arguments)) = (workload.prepare)(options, original, &folder)? else { continue };
        let trial = |contender: &Contender| {
            contender.check_swap(&program)?;
            Ok(contender.trial(&program, &arguments).with_env("LD_PRELOAD", &reporter))
        };
        let mut grid = [pair.iter().map(trial).collect::<Result<Vec<_>>>()?];
        interleave(&mut grid, (f64::from(options.rounds()) * workload.turns_per_round).ceil() as u32);
        lines.extend(time_and_memory(workload.title, &grid[0]));
    }
    let columns = pair.iter().map(|contender| contender.name).collect();
    Ok(Table { heading: "Whole programs", columns, lines, ratio: Ratio::BestPeer, with_mean: false })
}

fn plparse(_: &Options, _: &Contender, folder: &Path) -> Result<Option<Invocation>> {
    let list = folder.join("small.plist");
    fs::write(&list, "{ name = small; sizes = (1, 2, 3); }\n")?;
    Ok(Some(("plparse".into(), vec![list.into()])))
}

fn autogsdoc(_: &Options, _: &Contender, folder: &Path) -> Result<Option<Invocation>> {
    let documentation = folder.join("documentation");
    fs::create_dir_all(&documentation)?;
    let listing = fs::read_dir(FOUNDATION_HEADERS).context("GNUstep Base's headers are not installed")?;
    let mut headers = listing.map(|entry| Ok(entry?.file_name())).collect::<Result<Vec<_>>>()?;
    headers.sort();
    // Every turn must do all of the work, although the last one's output is up to date.
    let flags =
        ["-IgnoreDependencies", "YES", "-HeaderDirectory", FOUNDATION_HEADERS, "-DocumentationDirectory"];
    let arguments = flags.into_iter().map(OsString::from).chain([documentation.into()]).chain(headers);
    Ok(Some(("autogsdoc".into(), arguments.collect())))
}

fn foundation(options: &Options, libobjc2: &Contender, _: &Path) -> Result<Option<Invocation>> {
    let Some(prefix) = &options.gnustep else { return Ok(None) };
    let contender = contender::with_foundation(libobjc2, prefix)?;
    let toolchain = Toolchain::new(&contender, &options.build_dir)?;
    Ok(Some((toolchain.program("workload", vec![source("programs/foundation.arc.m")])?, Vec::new())))
}
