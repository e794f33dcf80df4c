//! The link matrix: the programs of `ctests/linking`, built outside the checkout with pkg-config's flags
//! by every compiler, linker and mode that users have.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use libtest_mimic::Trial;
use objc_rt_project::in_checkout;

use crate::process::{Ending, run, run_cleanly};
use crate::target::{Target, WARNINGS, is_installed};
use crate::{entries, trial};

const CLANG_VERSIONS: [u32; 3] = [14, 19, 22];
const LINKERS: [&str; 3] = ["bfd", "gold", "lld"];
const SECTIONS: &[&str] = &["-ffunction-sections", "-fdata-sections"];

/// One way to build the Objective-C program.
#[derive(Clone, Copy)]
struct Mode {
    name: &'static str,
    /// Flags for every compilation.
    compile: &'static [&'static str],
    /// Flags for every link.
    link: &'static [&'static str],
    /// Flags for compiling and linking the executable alone.
    executable: &'static [&'static str],
    /// Whether the objects are first merged by `ld -r`.
    merged: bool,
    /// Whether everything goes into one static executable.
    is_static: bool,
}

const PLAIN: Mode =
    Mode { name: "plain", compile: &[], link: &[], executable: &[], merged: false, is_static: false };
const COLLECTED: Mode =
    Mode { name: "gc_sections", compile: SECTIONS, link: &["-Wl,--gc-sections"], ..PLAIN };

const MODES: [Mode; 9] = [
    PLAIN,
    COLLECTED,
    Mode { name: "stripped", link: &["-s"], ..PLAIN },
    Mode { name: "no_pie", executable: &["-fno-pic", "-no-pie"], ..PLAIN },
    // Without ARC: LLVM 14 and 19 crash on its intrinsics at link time, whatever the runtime.
    Mode {
        name: "lto",
        compile: &["-flto", "-fno-objc-arc"],
        link: &["-flto", "-Wl,--gc-sections"],
        ..PLAIN
    },
    Mode { name: "named_twice", link: &["-lobjc-rt"], ..PLAIN },
    Mode { name: "ld_r", merged: true, ..PLAIN },
    Mode { name: "static", is_static: true, ..PLAIN },
    Mode { name: "static_gc_sections", is_static: true, ..COLLECTED },
];

pub fn trials(target: &'static Target) -> Vec<Trial> {
    let mut trials = vec![
        case(target, "gcc/shared", |bench| bench.c_program(&[])),
        case(target, "gcc/unoptimised", |bench| bench.c_program(&["-O0"])),
        case(target, "gcc/static", |bench| bench.c_program(&["-static"])),
        case(target, "gcc/static_objc", Bench::linked_by_gcc),
        case(target, "archive_by_path", Bench::archive_by_path),
        case(target, "forgotten_library", Bench::forgotten_library),
        case(target, "bfd/executable_without_classes", Bench::executable_without_classes),
    ];
    // The Rust on the path need not have a foreign architecture's standard library.
    if !target.is_emulated() {
        trials.push(case(target, "beside_rust", Bench::beside_rust));
    }
    let mut compilers: Vec<_> = CLANG_VERSIONS.iter().map(|version| format!("clang-{version}")).collect();
    if !compilers.iter().any(|clang| is_installed(clang)) {
        compilers.push(target.default_clang.clone());
    }
    // What differs between compilers does not depend on the architecture, and emulation is slow.
    if target.is_emulated() {
        compilers = compilers.into_iter().rfind(|clang| is_installed(clang)).into_iter().collect();
    }
    for clang in compilers {
        for (linker, mode) in LINKERS.into_iter().flat_map(|linker| MODES.map(|mode| (linker, mode))) {
            let (name, missing) = (format!("{clang}/{linker}/{}", mode.name), !is_installed(&clang));
            let clang = clang.clone();
            let test = case(target, &name, move |bench| bench.objc_program(&clang, linker, mode));
            trials.push(test.with_ignored_flag(missing));
        }
    }
    trials
}

fn case(
    target: &'static Target,
    name: &str,
    body: impl FnOnce(&Bench) -> Result<()> + Send + 'static,
) -> Trial {
    trial(format!("apple:linking/{name}"), move |folder| {
        for file in entries(&in_checkout("ctests/linking"))? {
            fs::copy(&file, folder.join(file.file_name().unwrap_or_default()))?;
        }
        body(&Bench { target, folder: folder.into() })
    })
}

/// A folder that holds a copy of the sources.
struct Bench {
    target: &'static Target,
    folder: Box<Path>,
}

impl Bench {
    const EXECUTABLE: [&str; 4] = ["main.m", "shape.m", "category.m", "protocol.m"];

    fn c_program(&self, flags: &[&str]) -> Result<()> {
        let mut gcc = self.driver(self.target.gcc(false));
        run_cleanly(gcc.arg("plain.c").args(flags).args(&self.target.libs).args(["-o", "main"]))?;
        self.run_main()
    }

    fn objc_program(&self, clang: &str, linker: &str, mode: Mode) -> Result<()> {
        let link = |inputs: &[&str], flags: &[&str], output: &str| {
            let mut command = self.objc_driver(clang);
            command.arg(format!("-fuse-ld={linker}")).args(mode.compile).args(flags).args(inputs);
            run_cleanly(command.args(&self.target.libs).args(mode.link).args(["-o", output]))
        };
        let mut inputs = Self::EXECUTABLE.to_vec();
        if mode.merged {
            run_cleanly(self.objc_driver(clang).arg("-c").args(&inputs))?;
            let objects = inputs.iter().map(|source| source.replace(".m", ".o"));
            let mut ld = self.objc_driver(clang);
            run_cleanly(
                ld.arg(format!("-fuse-ld={linker}")).args(["-r", "-nostdlib", "-o", "all.o"]).args(objects),
            )?;
            inputs = vec!["all.o"];
        }
        if mode.is_static {
            inputs.insert(0, "library.m");
            link(&inputs, &["-static", "-DWITHOUT_PLUGIN"], "main")?;
        } else {
            link(&["library.m"], &["-fPIC", "-shared"], "libbase.so")?;
            link(&["plugin.m", "libbase.so"], &["-fPIC", "-shared"], "plugin.so")?;
            inputs.extend(["libbase.so", "-Wl,-rpath,$ORIGIN", "-ldl"]);
            link(&inputs, mode.executable, "main")?;
        }
        self.run_main()
    }

    fn linked_by_gcc(&self) -> Result<()> {
        let sources = [&["library.m"], &Self::EXECUTABLE[..]].concat();
        let mut clang = self.objc_driver(&self.target.default_clang);
        run_cleanly(clang.args(["-DWITHOUT_PLUGIN", "-c"]).args(&sources))?;
        let objects = sources.iter().map(|source| source.replace(".m", ".o"));
        let mut gcc = self.driver(self.target.gcc(false));
        run_cleanly(gcc.arg("-static").args(objects).args(&self.target.libs).args(["-o", "main"]))?;
        self.run_main()
    }

    /// Build systems replace `-L` and `-l` with a path, so lld must find its script without them.
    fn archive_by_path(&self) -> Result<()> {
        let mut clang = self.objc_driver(&self.target.default_clang);
        clang
            .args(["-fuse-ld=lld", "-Wl,--gc-sections", "-DWITHOUT_PLUGIN", "library.m"])
            .args(Self::EXECUTABLE);
        run_cleanly(clang.arg(self.target.libdir.join("libobjc-rt.a")).args(["-o", "main"]))?;
        self.run_main()
    }

    fn beside_rust(&self) -> Result<()> {
        let mut rustc = Command::new("rustc");
        run_cleanly(rustc.current_dir(&self.folder).args([
            "--edition=2024",
            "--crate-type=staticlib",
            "other.rs",
        ]))?;
        let (ours, other) = (self.target.libdir.join("libobjc-rt.a"), self.folder.join("libother.a"));
        for archives in [[&ours, &other], [&other, &ours]] {
            let mut gcc = self.driver(self.target.gcc(false));
            run_cleanly(gcc.args(["-DBESIDE_RUST", "plain.c"]).args(archives).args(["-lm", "-o", "main"]))?;
            self.run_main()?;
        }
        Ok(())
    }

    fn forgotten_library(&self) -> Result<()> {
        let clang = || self.objc_driver(&self.target.default_clang);
        run_cleanly(clang().args(["-fPIC", "-shared", "library.m", "-o", "libforgetful.so"]))?;
        let inputs = ["forgotten.m", "libforgetful.so", "-Wl,-rpath,$ORIGIN"];
        run_cleanly(clang().args(inputs).args(&self.target.libs).args(["-o", "main"]))?;
        let outcome = run(&mut self.target.launcher(&self.folder, "main"))?;
        outcome.expect(Ending::Abort, &["libforgetful.so".into(), "-lobjc-rt".into()])
    }

    /// bfd must not take the library's section bounds for those that the executable lacks.
    fn executable_without_classes(&self) -> Result<()> {
        let link = |inputs: &[&str], output| {
            let mut clang = self.objc_driver(&self.target.default_clang);
            run_cleanly(clang.arg("-fuse-ld=bfd").args(inputs).args(&self.target.libs).args(["-o", output]))
        };
        link(&["-fPIC", "-shared", "provider.m"], "libprovider.so")?;
        link(&["classless.m", "libprovider.so", "-Wl,-rpath,$ORIGIN"], "main")?;
        self.run_main()
    }

    fn driver(&self, mut compiler: Command) -> Command {
        compiler.current_dir(&self.folder).args(WARNINGS).arg("-O2").args(&self.target.cflags);
        compiler
    }

    fn objc_driver(&self, clang: &str) -> Command {
        let mut command = self.driver(self.target.clang(clang, false));
        command.args(&self.target.objcflags).args(["-fobjc-arc", "-Qunused-arguments"]);
        command
    }

    fn run_main(&self) -> Result<()> {
        run_cleanly(&mut self.target.launcher(&self.folder, "main"))?;
        Ok(())
    }
}
