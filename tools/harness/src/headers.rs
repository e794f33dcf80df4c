//! Each installed header compiles alone, twice over, in every language.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use libtest_mimic::Trial;

use crate::process::run_cleanly;
use crate::target::{Target, WARNINGS};
use crate::{entries, trial};

/// Whether it takes clang, the language, and its flags.
const DIALECTS: [(bool, &str, &[&str]); 9] = [
    (false, "c", &["-std=c99", "-pedantic", "-Wstrict-prototypes", "-Wundef"]),
    (false, "c", &[]),
    (false, "c++", &["-std=c++11", "-pedantic"]),
    (true, "c", &["-fblocks"]),
    (true, "c++", &[]),
    (true, "objective-c", &[]),
    (true, "objective-c", &["-fobjc-arc"]),
    (true, "objective-c++", &[]),
    (true, "objective-c++", &["-fobjc-arc"]),
];

/// Every installed header, as a program would name it.
pub fn installed(target: &Target) -> Result<Vec<PathBuf>> {
    let Some(folder) = &target.includedir else { return Ok(Vec::new()) };
    let mut headers = [entries(folder)?, entries(&folder.join("objc"))?].concat();
    headers.retain(|path| path.is_file());
    headers.iter().map(|path| Ok(path.strip_prefix(folder)?.into())).collect()
}

pub fn trials(target: &'static Target) -> Result<Vec<Trial>> {
    let check = |header: PathBuf| {
        trial(format!("{}:headers/{}", target.abi, header.display()), move |folder| {
            let source = folder.join("alone");
            fs::write(&source, format!("#include <{0}>\n#include <{0}>\nint filler;\n", header.display()))?;
            for (clang, language, flags) in DIALECTS {
                let mut command = target.compiler(clang, language.ends_with("++"));
                command.args(WARNINGS).args(&target.cflags).args(flags);
                if language.starts_with("objective") {
                    command.args(&target.objcflags);
                }
                run_cleanly(command.args(["-fsyntax-only", "-x", language]).arg(&source))?;
            }
            Ok(())
        })
    };
    Ok(installed(target)?.into_iter().map(check).collect())
}
