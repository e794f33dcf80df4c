//! Finds the tests in `ctests/AREA/` and the programs in `c-examples/`.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use libtest_mimic::Trial;

use crate::process::run_cleanly;
use crate::program::Program;
use crate::source::Language;
use crate::target::Target;
use crate::{entries, in_checkout, stem, trial};

/// Folders of `ctests/` that hold material for tests, not tests.
const NOT_AREAS: [&str; 2] = ["support", "linking"];

pub fn trials(target: &'static Target) -> Result<Vec<Trial>> {
    let mut areas = entries(&in_checkout("ctests"))?;
    areas.retain(|area| !NOT_AREAS.contains(&stem(area).as_str()));
    areas.push(in_checkout("c-examples"));

    let mut trials = Vec::new();
    for area in areas.iter().filter(|area| area.is_dir()) {
        for path in entries(area)? {
            let name = format!("{}/{}", stem(area), stem(&path));
            if path.extension().is_some_and(|extension| extension == "py") {
                trials.extend((!target.is_emulated()).then(|| python_trial(target, name, path)));
            } else if Language::of(&path).is_some() || (path.is_dir() && !path.ends_with("__pycache__")) {
                trials.extend(program_trials(target, name, &path));
            }
        }
    }
    Ok(trials)
}

fn program_trials(target: &'static Target, name: String, path: &Path) -> Vec<Trial> {
    let test = |name, program: Program| trial(name, move |folder| program.test(target, folder));
    match Program::read(path) {
        Err(error) => vec![trial(name, |_| Err(error))],
        Ok(program) if !program.applies_to(target) => Vec::new(),
        Ok(program) => match program.arc_variant() {
            Some(with_arc) => {
                vec![test(format!("{name}/mrc"), program), test(format!("{name}/arc"), with_arc)]
            }
            None => vec![test(name, program)],
        },
    }
}

fn python_trial(target: &'static Target, name: String, script: PathBuf) -> Trial {
    trial(name, move |folder| {
        run_cleanly(Command::new("python3").arg(script).arg(target.shared_library()).current_dir(folder))?;
        Ok(())
    })
}
