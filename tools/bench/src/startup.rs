//! The start-up section: wall time and dirty memory of a whole process with 5,000 classes.

use std::path::Path;

use anyhow::Result;

use crate::compile::{Toolchain, source};
use crate::generate;
use crate::measure::{Figure, Trial, interleave};
use crate::report::{Line, Ratio, Table};

pub struct Scenario {
    pub name: &'static str,
    pub title: &'static str,
    arguments: &'static [&'static str],
}

pub const SCENARIOS: [Scenario; 2] = [
    Scenario { name: "start_exit", title: "start and exit", arguments: &[] },
    Scenario { name: "start_use", title: "three sends to every class", arguments: &["use"] },
];

pub fn compare(
    scenarios: &[&Scenario],
    toolchains: &[Toolchain],
    build_dir: &Path,
    rounds: u32,
) -> Result<Table> {
    let mut sources = generate::write_sources(&build_dir.join("generated"))?;
    sources.push(source("startup/main.c"));

    let mut columns = Vec::new();
    let mut grid: Vec<Vec<Trial>> = scenarios.iter().map(|_| Vec::new()).collect();
    for toolchain in toolchains {
        let program = toolchain.program("startup", sources.clone())?;
        columns.push(toolchain.contender.name);
        for (scenario, trials) in scenarios.iter().zip(&mut grid) {
            trials.push(toolchain.contender.trial(&program, scenario.arguments));
        }
    }

    let mut ratio = Ratio::BestPeer;
    if let Some(toolchain) = toolchains.iter().find(|toolchain| toolchain.contender.adapter == "objc-rt") {
        sources.push(source("startup/no_runtime.c"));
        let program = toolchain.program_without_runtime("startup", sources)?;
        columns.push("no runtime");
        ratio = Ratio::BestPeerBesideFloor;
        for (scenario, trials) in scenarios.iter().zip(&mut grid) {
            let sends_nothing = scenario.arguments.is_empty();
            trials.push(if sends_nothing { Trial::new(&program, scenario.arguments) } else { Trial::ABSENT });
        }
    }

    // A process yields one sample, where a row's yields several.
    interleave(&mut grid, 2 * rounds);

    let lines =
        scenarios.iter().zip(&grid).flat_map(|(it, trials)| time_and_memory(it.title, trials)).collect();
    Ok(Table { heading: "Start-up with 5,000 classes", columns, lines, ratio, with_mean: false })
}

/// The two lines for processes that print their dirty memory in KiB.
pub fn time_and_memory(title: &str, trials: &[Trial]) -> [Line; 2] {
    let line = |unit, figure: fn(&Trial) -> Figure| Line {
        title: format!("{title}, {unit}"),
        figures: trials.iter().map(figure).collect(),
    };
    [line("ms", |trial| trial.wall_ms), line("dirty MiB", dirty_mib)]
}

fn dirty_mib(trial: &Trial) -> Figure {
    trial.printed.value().map_or(trial.printed, |kib| Figure::Best(kib / 1024.0))
}
