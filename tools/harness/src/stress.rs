//! Runs the program in `ctests/stress` for as long as is asked, and shows what it did.

use std::env;
use std::time::Duration;

use anyhow::{Context, Result};
use libtest_mimic::Trial;
use objc_rt_project::in_checkout;

use crate::process::{Ending, run_for};
use crate::program::Program;
use crate::target::Target;
use crate::trial;

pub fn trials(target: &'static Target) -> Result<Vec<Trial>> {
    let asked = env::var("OBJC_RT_STRESS_SECONDS").ok();
    let seconds = asked.as_deref().map_or(Ok(2), str::parse).context("give the time in whole seconds")?;
    Ok(vec![trial(format!("{}:stress/mixed_work", target.abi), move |folder| {
        Program::read(&in_checkout("ctests/stress"))?.build(target, folder)?;
        let mut command = target.launcher(folder, "main");
        let outcome = run_for(command.arg(seconds.to_string()), Duration::from_secs(seconds))?;
        outcome.expect(Ending::Success, &[])?;
        if asked.is_some() {
            print!("\n{}: {}", target.abi, outcome.stdout);
        }
        Ok(())
    })])
}
