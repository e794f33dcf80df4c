//! Finds the tests in `ctests/AREA/` and the programs in `c-examples/`.
//!
//! A test runs on every ABI, unless a file named `ABIS` in its area or its own `abi:` directive lists fewer.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use libtest_mimic::Trial;
use objc_rt_project::{Abi, in_checkout};

use crate::process::run_cleanly;
use crate::program::Program;
use crate::source::Language;
use crate::target::Target;
use crate::{entries, stem, trial};

/// Folders of `ctests/` that hold material for tests, not tests.
const NOT_AREAS: [&str; 7] =
    ["adoption", "differential", "exports", "linking", "mixing", "stress", "support"];

pub fn trials(target: &'static Target) -> Result<Vec<Trial>> {
    let mut areas = entries(&in_checkout("ctests"))?;
    areas.retain(|area| !NOT_AREAS.contains(&stem(area).as_str()));
    areas.extend((target.abi == Abi::Apple).then(|| in_checkout("c-examples")));

    let mut trials = Vec::new();
    for area in areas.iter().filter(|area| area.is_dir()) {
        let abis = abis_of(area)?;
        for path in entries(area)? {
            let name = format!("{}:{}/{}", target.abi, stem(area), stem(&path));
            if path.extension().is_some_and(|extension| extension == "py") {
                let applies = abis.contains(&target.abi) && !target.is_emulated() && target.checker.is_none();
                trials.extend(applies.then(|| python_trial(target, name, path)));
            } else if Language::of(&path).is_some() || (path.is_dir() && !path.ends_with("__pycache__")) {
                trials.extend(program_trials(target, &abis, name, &path));
            }
        }
    }
    Ok(trials)
}

fn abis_of(area: &Path) -> Result<Vec<Abi>> {
    let file = area.join("ABIS");
    if file.exists() { Abi::parse_list(&fs::read_to_string(file)?) } else { Ok(Abi::ALL.into()) }
}

fn program_trials(target: &'static Target, abis: &[Abi], name: String, path: &Path) -> Vec<Trial> {
    let program = match Program::read(path) {
        Ok(program) => program,
        Err(error) => return vec![trial(name, |_| Err(error))],
    };
    let variants = match program.arc_variant() {
        Some(with_arc) => vec![(format!("{name}/mrc"), program), (format!("{name}/arc"), with_arc)],
        None => vec![(name, program)],
    };
    let mut trials = Vec::new();
    for (name, program) in variants {
        for target in settings(target, &program).into_iter().filter(|it| program.applies_to(it, abis)) {
            let name = target.checker.map_or(name.clone(), |checker| format!("{name}/{checker}"));
            let program = program.clone();
            trials.push(trial(name, move |folder| program.test(&target, folder)));
        }
    }
    trials
}

/// A program that names its checkers runs under them in a plain run, and so needs no place in a sweep.
fn settings(target: &Target, program: &Program) -> Vec<Target> {
    match (program.checkers().as_slice(), target.checker) {
        ([], _) => vec![target.clone()],
        (own, None) => own.iter().map(|&checker| target.under(checker)).collect(),
        (_, Some(_)) => Vec::new(),
    }
}

fn python_trial(target: &'static Target, name: String, script: PathBuf) -> Trial {
    trial(name, move |folder| {
        run_cleanly(Command::new("python3").arg(script).arg(target.shared_library()).current_dir(folder))?;
        Ok(())
    })
}
