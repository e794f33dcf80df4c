//! Builds the programs in `benches/` for each runtime, runs them in turn and prints the comparison.

mod chart;
mod compile;
mod contender;
mod generate;
mod measure;
mod options;
mod process;
mod programs;
mod report;
mod rows;
mod startup;

use std::fs;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use compile::Toolchain;
use contender::Contender;
use options::Options;
use programs::WORKLOADS;
use report::Table;
use rows::Program;
use startup::SCENARIOS;

fn main() -> Result<()> {
    let options = Options::parse();
    let comparisons = contender::chosen(&options)?;
    let entrants = comparisons.iter().map(|contenders| Entrants::build(contenders, &options));
    let entrants = entrants.collect::<Result<Vec<_>>>()?;

    let mut known = Vec::new();
    let rows =
        entrants.iter().flat_map(|it| &it.programs[0].rows).map(|row| [&*row.section, &row.name, &row.title]);
    let scenarios = SCENARIOS.iter().map(|it| ["startup", it.name, it.title]);
    for row in rows.chain(scenarios).chain(WORKLOADS.iter().map(|it| ["programs", it.name, it.title])) {
        if !known.contains(&row) {
            known.push(row);
        }
    }
    if options.list {
        known.iter().for_each(|[section, name, title]| println!("{section:<8} {name:<24} {title}"));
        return Ok(());
    }
    for name in &options.names {
        ensure!(
            known.iter().any(|row| row[..2].contains(&&**name)),
            "no section or row {name:?}; see --list"
        );
    }

    println!("{}\n", conditions(&entrants[0].toolchains, options.rounds()));
    let mut tables = Vec::new();
    for entrants in &entrants {
        tables.extend(run_sections(&options, entrants)?);
    }
    ensure!(!tables.iter().any(Table::has_failure), "some rows failed; their messages are above");
    if let Some(path) = &options.svg {
        let core = tables.iter().find(|table| table.with_mean).context("the chart needs core rows")?;
        fs::write(path, chart::svg(core)?).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// The runtimes of one comparison, its subject first.
struct Entrants<'a> {
    contenders: &'a [Contender],
    toolchains: Vec<Toolchain<'a>>,
    programs: Vec<Program>,
}

impl<'a> Entrants<'a> {
    fn build(contenders: &'a [Contender], options: &Options) -> Result<Self> {
        let toolchains = contenders.iter().map(|contender| Toolchain::new(contender, &options.build_dir));
        let toolchains = toolchains.collect::<Result<Vec<_>>>()?;
        let programs = toolchains.iter().map(Program::build).collect::<Result<_>>()?;
        Ok(Self { contenders, toolchains, programs })
    }
}

/// Runs what the options select, printing each table as soon as it is complete.
fn run_sections(options: &Options, entrants: &Entrants) -> Result<Vec<Table>> {
    let Entrants { contenders, toolchains, programs } = entrants;
    let is_drop_in = contenders[0].is_drop_in();
    if is_drop_in {
        println!("The binaries built for {}, with objc-rt swapped in and without.\n", contenders[1].name);
    }
    let rounds = options.rounds();
    let selected = |section: &str| -> Vec<_> {
        programs[0]
            .rows
            .iter()
            .filter(|row| row.section == section && options.selects(section, &row.name))
            .collect()
    };
    let mut tables = Vec::new();
    let mut show = |table: Table| {
        if !table.lines.is_empty() {
            println!("{}", if options.markdown { table.markdown() } else { table.text() });
            tables.push(table);
        }
    };

    show(Table {
        with_mean: true,
        ..rows::compare("Core, ns per operation", &selected("core"), programs, rounds)
    });
    show(rows::compare("Outside the mean, ns per operation", &selected("extra"), programs, rounds));
    show(rows::compare("Mixed ARC workload, ns per view", &selected("mixed"), programs, rounds));
    let scenarios: Vec<_> =
        SCENARIOS.iter().filter(|scenario| options.selects("startup", scenario.name)).collect();
    if !scenarios.is_empty() {
        show(startup::compare(&scenarios, toolchains, &options.build_dir, rounds)?);
    }
    if is_drop_in {
        show(programs::compare(options, contenders)?);
    } else {
        show(rows::scale(&selected("scaling"), &programs[0], rounds));
    }
    Ok(tables)
}

/// Describes the machine, the compilers and the method, for quoting beside the tables.
fn conditions(toolchains: &[Toolchain], rounds: u32) -> String {
    let cpuinfo = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpuinfo.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let processor = model.map_or(std::env::consts::ARCH, |(_, name)| name);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut compilers: Vec<_> = toolchains.iter().map(|toolchain| &*toolchain.version).collect();
    compilers.dedup();
    format!(
        "{processor}, {cores} cores; {}.\n\
         Best of {rounds} rounds. Ratio: best peer / {}, so higher is better.",
        compilers.join("; "),
        toolchains[0].contender.name,
    )
}
