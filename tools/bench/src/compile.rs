//! Compiles and links for one contender, reusing objects whose inputs have not changed.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use objc_rt_project::in_checkout;

use crate::contender::Contender;
use crate::process::output;

/// Aligning functions keeps an edit to one row from moving another's loop across a cache line.
const COMMON_FLAGS: [&str; 8] =
    ["-std=gnu11", "-O2", "-falign-functions=64", "-pthread", "-Wall", "-Wextra", "-Werror", "-c"];

/// Returns the path of a file in `benches/`.
pub fn source(name: &str) -> PathBuf {
    in_checkout("benches").join(name)
}

pub struct Toolchain<'a> {
    pub contender: &'a Contender,
    /// The first line of the compiler's `--version`.
    pub version: String,
    folder: PathBuf,
}

impl<'a> Toolchain<'a> {
    pub fn new(contender: &'a Contender, build_dir: &Path) -> Result<Self> {
        let folder = build_dir.join(contender.adapter);
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
        let version = output(Command::new(&contender.compiler).arg("--version"))?;
        Ok(Self { contender, version: version.lines().next().unwrap_or_default().into(), folder })
    }

    /// Builds a program from `sources`, the thread helpers and the contender's root class.
    pub fn program(&self, name: &str, mut sources: Vec<PathBuf>) -> Result<PathBuf> {
        sources.extend(Some(self.adapter().join("root.m")).filter(|root| root.exists()));
        self.link(name, name, sources, &self.contender.link_flags)
    }

    /// Links the objects of the program `like` again, without the contender's library.
    pub fn program_without_runtime(&self, like: &str, sources: Vec<PathBuf>) -> Result<PathBuf> {
        self.link(&format!("{like}-no-runtime"), like, sources, &[])
    }

    fn adapter(&self) -> PathBuf {
        source("runtimes").join(self.contender.adapter)
    }

    fn link(
        &self,
        name: &str,
        group: &str,
        mut sources: Vec<PathBuf>,
        libraries: &[String],
    ) -> Result<PathBuf> {
        let objects = self.folder.join(format!("{group}-objects"));
        fs::create_dir_all(&objects)?;
        sources.push(source("threads.c"));
        let program = self.folder.join(name);
        let mut command = Command::new(&self.contender.compiler);
        for source in &sources {
            command.arg(self.compile(source, &objects)?);
        }
        // Never cached, as the library adds code of its own to each program.
        output(command.arg("-pthread").args(libraries).arg("-o").arg(&program))?;
        Ok(program)
    }

    fn compile(&self, file: &Path, objects: &Path) -> Result<PathBuf> {
        let name = file.file_name().context("a source needs a name")?.to_string_lossy();
        let [object, inputs, stamp] =
            ["o", "d", "stamp"].map(|suffix| objects.join(format!("{name}.{suffix}")));

        let mut command = Command::new(&self.contender.compiler);
        command.args(COMMON_FLAGS).args(&self.contender.c_flags);
        if name.ends_with(".m") {
            command.args(&self.contender.objc_flags);
        }
        if name.ends_with(".arc.m") {
            command.arg("-fobjc-arc");
        }
        command.arg("-iquote").arg(source("")).arg("-iquote").arg(self.adapter());
        command.arg("-MD").arg("-MF").arg(&inputs).arg(file).arg("-o").arg(&object);

        let recipe = format!("{} {command:?}", self.version);
        let built_from = fs::read_to_string(&stamp).ok();
        if !object.exists() || built_from.is_none() || built_from != fingerprint(&recipe, &inputs) {
            eprintln!("compiling {name} for {}", self.contender.name);
            fs::write(&stamp, "")?;
            output(&mut command)?;
            fs::write(&stamp, fingerprint(&recipe, &inputs).unwrap_or_default())?;
        }
        Ok(object)
    }
}

/// Hashes the recipe and every file in a make rule. Contents, not dates: each install rewrites the headers.
fn fingerprint(recipe: &str, rule: &Path) -> Option<String> {
    let mut hasher = DefaultHasher::new();
    recipe.hash(&mut hasher);
    for input in fs::read_to_string(rule).ok()?.split_whitespace().skip(1).filter(|word| *word != "\\") {
        fs::read(input).ok()?.hash(&mut hasher);
    }
    Some(format!("{:x}", hasher.finish()))
}
