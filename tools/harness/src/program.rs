//! Building and running one test program.
//!
//! A program is a file, or a folder of files linked in name order. In a folder, each `lib*` file becomes
//! a shared library that the later ones and the executable link against, and each `plugin*` file becomes
//! `plugin*.so` in the working directory.

use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use objc_rt_project::{Abi, in_checkout};

use crate::checker::Checker;
use crate::directives::{Arc, Directives};
use crate::process::{Ending, run, run_cleanly};
use crate::root_class::RootClass;
use crate::source::{Language, Role, Source};
use crate::target::{Target, WARNINGS};
use crate::{entries, stem};

#[derive(Clone)]
pub struct Program {
    sources: Vec<Source>,
}

impl Program {
    pub fn read(path: &Path) -> Result<Self> {
        if !path.is_dir() {
            return Ok(Self { sources: vec![Source::read(path, Role::Executable)?] });
        }
        let files = entries(path)?.into_iter().filter(|file| Language::of(file).is_some());
        let sources = files.map(|file| Source::read(&file, role_of(&file))).collect::<Result<Vec<_>>>()?;
        ensure!(sources.iter().any(|source| stem(&source.path) == "main"), "{} has no main", path.display());
        Ok(Self { sources })
    }

    /// `usual` holds the ABIs of the program's area, which count unless it names its own.
    pub fn applies_to(&self, target: &Target, usual: &[Abi]) -> bool {
        let abis = self.directives().find_map(|it| it.abis.as_deref()).unwrap_or(usual);
        abis.contains(&target.abi)
            && (target.abi != Abi::Gcc || self.sources.iter().all(Source::suits_gcc))
            && self.directives().filter_map(|it| it.arch.as_ref()).all(|arch| *arch == target.arch)
            && !(target.is_emulated()
                && (target.checker.is_some() || self.directives().any(|it| it.not_emulated)))
            && !target
                .checker
                .is_some_and(|checker| self.directives().any(|it| it.not_under.contains(&checker)))
    }

    /// The checkers that the program is a test of. Most programs name none.
    pub fn checkers(&self) -> Vec<Checker> {
        self.directives().flat_map(|it| &it.under).map(|(checker, _)| *checker).collect()
    }

    /// The same program with ARC, if it asks to be run both ways.
    pub fn arc_variant(&self) -> Option<Self> {
        self.directives().find(|it| it.arc == Arc::Both)?;
        let mut variant = self.clone();
        for source in variant.sources.iter_mut().filter(|source| source.directives.arc == Arc::Both) {
            source.directives.arc = Arc::On;
        }
        Some(variant)
    }

    pub fn test(&self, target: &Target, folder: &Path) -> Result<()> {
        self.build(target, folder)?;
        let variables = self.directives().flat_map(|it| it.env.clone());
        let messages: Vec<_> = self.directives().flat_map(|it| it.stderr.clone()).collect();
        let outcome = run(target.launcher(folder, "main").envs(variables))?;
        match self.directives().flat_map(|it| &it.under).find(|(checker, _)| Some(*checker) == target.checker)
        {
            Some((_, Some(report))) => outcome.expect(Ending::Report, std::slice::from_ref(report)),
            _ if self.directives().any(|it| it.aborts) => outcome.expect(Ending::Abort, &messages),
            _ => outcome.expect(Ending::Success, &messages),
        }
    }

    pub fn build(&self, target: &Target, folder: &Path) -> Result<()> {
        let mut image = Image { target, folder, libraries: Vec::new() };
        for library in self.with_role(Role::Library) {
            let name = shared_name(library);
            image.link(&name, &[library], &["-shared", &format!("-Wl,-soname,{name}")])?;
            // Dependents come first on a link line.
            image.libraries.insert(0, name);
        }
        for plugin in self.with_role(Role::Plugin) {
            image.link(&shared_name(plugin), &[plugin], &["-shared"])?;
        }
        let has_plugins = self.with_role(Role::Plugin).next().is_some();
        let sources: Vec<_> = self.with_role(Role::Executable).collect();
        image.link("main", &sources, if has_plugins { &["-rdynamic"] } else { &[] })?;

        for absent in self.sources.iter().filter(|source| source.directives.absent_at_run_time) {
            let mut empty = target.gcc(false);
            empty.current_dir(folder).args(["-shared", "-xc", "/dev/null", "-o", &shared_name(absent)]);
            run_cleanly(&mut empty)?;
        }
        Ok(())
    }

    fn directives(&self) -> impl Iterator<Item = &Directives> {
        self.sources.iter().map(|source| &source.directives)
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = &Source> {
        self.sources.iter().filter(move |source| source.role == role)
    }
}

/// Builds the images of one program.
struct Image<'a> {
    target: &'a Target,
    folder: &'a Path,
    libraries: Vec<String>,
}

impl Image<'_> {
    fn link(&self, name: &str, sources: &[&Source], flags: &[&str]) -> Result<()> {
        let clang = sources.iter().any(|source| source.needs_clang(self.target.abi));
        let mut command = self.driver(clang, sources.iter().any(|source| source.language.cxx));
        if clang {
            command.arg("-Qunused-arguments");
        }
        let mut objects = sources.iter().map(|source| self.compile(source)).collect::<Result<Vec<_>>>()?;
        if sources.iter().any(|source| source.directives.merged) {
            let mut ld = self.target.binutil("ld");
            run_cleanly(ld.current_dir(self.folder).args(["-r", "-o", "merged.o"]).args(&objects))?;
            objects = vec!["merged.o".into()];
        }
        command.args(objects);
        if !self.libraries.is_empty() {
            // A library that holds only categories or +load methods defines nothing that is referred to.
            command.arg("-Wl,-rpath,$ORIGIN,--push-state,--no-as-needed");
            command.args(&self.libraries).arg("-Wl,--pop-state");
        }
        command.args(flags).args(sources.iter().flat_map(|source| &source.directives.flags));
        command.args(self.target.root_class.linker_flags(self.target)?);
        run_cleanly(command.args(&self.target.libs).args(["-lm", "-ldl", "-o", name]))?;
        Ok(())
    }

    fn compile(&self, source: &Source) -> Result<String> {
        let object = format!("{}.o", source.path.file_name().unwrap_or_default().display());
        let mut command = self.driver(source.needs_clang(self.target.abi), source.language.cxx);
        command.args(WARNINGS).args(["-O2", "-g"]).args(&self.target.cflags);
        command.arg("-I").arg(in_checkout("ctests/support")).args(RootClass::compiler_flags(self.target));
        if source.language.objc {
            command.args(&self.target.objcflags);
        }
        if source.directives.arc == Arc::On {
            command.arg("-fobjc-arc");
        }
        if source.role != Role::Executable {
            command.arg("-fPIC");
        }
        run_cleanly(command.args(source.compiler_flags()).arg("-c").arg(&source.path).args(["-o", &object]))?;
        Ok(object)
    }

    fn driver(&self, clang: bool, cxx: bool) -> Command {
        let mut command = self.target.compiler(clang, cxx);
        command.current_dir(self.folder).arg("-pthread");
        command
    }
}

fn role_of(file: &Path) -> Role {
    match stem(file) {
        name if name.starts_with("lib") => Role::Library,
        name if name.starts_with("plugin") => Role::Plugin,
        _ => Role::Executable,
    }
}

fn shared_name(source: &Source) -> String {
    format!("{}.so", stem(&source.path))
}
