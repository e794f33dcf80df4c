//! Makes tests of the scenarios. Each runs in a process of its own, because a failure leaves the real
//! files' statics in disorder.

use std::process::{self, Command};
use std::{env, panic};

use libtest_mimic::{Arguments, Failed, Trial};

use crate::execution::{self, Weakening};

/// Names the one test that this process is to explore.
const CHILD: &str = "OBJC_RT_MODEL";

/// How often one execution may switch away from a thread that could have gone on. loom's
/// `LOOM_MAX_PREEMPTIONS` overrides it.
const PREEMPTIONS: usize = 3;

/// What loom says about two accesses to memory that nothing orders.
pub const RACE: &str = "Causality violation";

#[derive(Clone, Copy)]
pub struct Scenario {
    pub name: &'static str,
    pub body: fn(),
    /// Each with part of the message that it must fail with.
    pub broken_by: &'static [(Weakening, &'static str)],
}

struct Test {
    name: String,
    body: fn(),
    broken_by: Option<(Weakening, &'static str)>,
}

pub fn run(scenarios: &[Scenario]) {
    let mut tests = scenarios.iter().flat_map(|&Scenario { name, body, broken_by }| {
        let weakened = broken_by.iter().map(move |&(weakening, message)| Test {
            name: format!("{name}::fails_with_{weakening}"),
            body,
            broken_by: Some((weakening, message)),
        });
        [Test { name: format!("{name}::holds"), body, broken_by: None }].into_iter().chain(weakened)
    });
    if let Ok(name) = env::var(CHILD) {
        return tests.find(|test| test.name == name).expect("the parent names a test").explore();
    }
    let trials = tests.map(|test| Trial::test(test.name.clone(), move || test.judge())).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

impl Test {
    fn explore(self) {
        // Unwinding would run guards that call back into a model that has already failed.
        panic::set_hook(Box::new(|panic| {
            eprintln!("{panic}");
            process::exit(1);
        }));
        let mut builder = loom::model::Builder::new();
        builder.preemption_bound.get_or_insert(PREEMPTIONS);
        builder.check(move || {
            execution::begin(self.broken_by.map(|(weakening, _)| weakening));
            (self.body)();
        });
    }

    fn judge(self) -> Result<(), Failed> {
        let child = Command::new(env::current_exe()?).env(CHILD, &self.name).output()?;
        let said = String::from_utf8_lossy(&child.stderr);
        match self.broken_by {
            None if child.status.success() => Ok(()),
            None => Err(format!("{}\n{said}", child.status).into()),
            Some((_, message)) if !child.status.success() && said.contains(message) => Ok(()),
            Some((_, message)) => Err(format!("expected \"{message}\", got {}\n{said}", child.status).into()),
        }
    }
}
