//! A plug-in that was built for another ABI is refused, with its name and the library that it needs.

use std::path::Path;

use anyhow::Result;
use libtest_mimic::Trial;
use objc_rt_project::{Abi, in_checkout};

use crate::process::{Ending, run, run_cleanly};
use crate::target::{Target, WARNINGS};
use crate::trial;

pub fn trials(host: &'static Target, targets: &'static [Target]) -> Vec<Trial> {
    let refusal = |guest: &'static Target| {
        trial(format!("{}:mixing/refuses_{}", host.abi, guest.abi), move |folder| {
            refuses(host, guest, folder)
        })
    };
    targets.iter().filter(|guest| guest.abi != host.abi).map(refusal).collect()
}

fn refuses(host: &Target, guest: &Target, folder: &Path) -> Result<()> {
    let mut plugin = guest.compiler(guest.abi != Abi::Gcc, false);
    plugin.current_dir(folder).args(WARNINGS).args(&guest.cflags).args(&guest.objcflags);
    plugin.args(["-fPIC", "-shared"]).arg(in_checkout("ctests/mixing/guest.m"));
    run_cleanly(plugin.args(&guest.libs).args(["-o", "guest.so"]))?;

    let mut program = host.gcc(false);
    program.current_dir(folder).args(WARNINGS).args(&host.cflags);
    program.arg("-I").arg(in_checkout("ctests/support")).arg(in_checkout("ctests/mixing/host.c"));
    run_cleanly(program.args(&host.libs).args(["-ldl", "-o", "main"]))?;

    run(&mut host.launcher(folder, "main"))?
        .expect(Ending::Abort, &["guest.so".into(), guest.abi.soname().into()])
}
