//! Writes the classes of the start-up program.

use std::fmt::Write;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::Result;

const CLASSES: usize = 5_000;
const METHODS: usize = 10;
const SELECTORS: u64 = 20_000;
/// A large program has many files, and the GNU runtimes load file by file.
const FILES: usize = 10;

/// Writes the sources into `folder`, the same every time, and returns their paths.
pub fn write_sources(folder: &Path) -> Result<Vec<PathBuf>> {
    fs::create_dir_all(folder)?;
    let mut random = Random(1);
    let mut files = Vec::new();
    let (mut declarations, mut calls) = (String::new(), String::new());
    for file in 0..FILES {
        let classes = file * CLASSES / FILES..(file + 1) * CLASSES / FILES;
        files.push((format!("classes{file}.m"), classes_file(file, classes, &mut random)?));
        writeln!(declarations, "void use_file{file}(void);")?;
        writeln!(calls, "    use_file{file}();")?;
    }
    files.push(("use.c".into(), format!("{declarations}\nvoid use_every_class(void) {{\n{calls}}}\n")));

    let write = |(name, text): (String, String)| {
        let path = folder.join(name);
        fs::write(&path, text)?;
        Ok(path)
    };
    files.into_iter().map(write).collect()
}

/// Each class gets `+new` and two of its own methods, whose results identify the class.
fn classes_file(file: usize, classes: Range<usize>, random: &mut Random) -> Result<String> {
    let mut text = String::from("#include \"check.h\"\n#include \"runtime.h\"\n");
    let mut uses = String::new();
    let mut expected = 0;
    for class in classes {
        let selectors = random.distinct_selectors();
        writeln!(text, "\n@interface Generated{class} : Root\n@end\n@implementation Generated{class}")?;
        for (index, selector) in selectors.iter().enumerate() {
            writeln!(text, "- (long)operation{selector} {{ return {}; }}", class + index)?;
        }
        writeln!(text, "@end")?;
        let [first, second, ..] = selectors;
        writeln!(uses, "    {{ Generated{class} *object = [Generated{class} new];")?;
        writeln!(uses, "      total += [object operation{first}] + [object operation{second}]; }}")?;
        expected += 2 * class + 1;
    }
    writeln!(
        text,
        "\nvoid use_file{file}(void) {{\n    long total = 0;\n{uses}    CHECK(total == {expected});\n}}"
    )?;
    Ok(text)
}

/// A linear congruential generator: the program must not change between runs or versions of a crate.
struct Random(u64);

impl Random {
    fn distinct_selectors(&mut self) -> [u64; METHODS] {
        let mut drawn = [SELECTORS; METHODS];
        for index in 0..METHODS {
            while drawn[index] == SELECTORS || drawn[..index].contains(&drawn[index]) {
                self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
                drawn[index] = (self.0 >> 33) % SELECTORS;
            }
        }
        drawn
    }
}
