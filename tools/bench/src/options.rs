//! The command line.

use std::path::PathBuf;

use clap::Parser;

/// Measures objc-rt beside the other Objective-C runtimes for Linux.
///
/// The programs stay in the build folder for profiling, as `RUNTIME/rows ROW [COUNT]` and
/// `RUNTIME/startup [use]`.
#[derive(Parser)]
pub struct Options {
    /// Sections (core, extra, mixed, startup, programs, scaling) or rows to run [default: all]
    pub names: Vec<String>,

    /// Where objc-rt is installed
    #[arg(long, value_name = "DIR")]
    pub prefix: PathBuf,

    /// Where libobjc2 is installed
    #[arg(long, value_name = "DIR", env = "LIBOBJC2_PREFIX")]
    pub libobjc2: Option<PathBuf>,

    /// Where ObjFW's runtime is installed
    #[arg(long, value_name = "DIR", env = "OBJFW_PREFIX")]
    pub objfw: Option<PathBuf>,

    /// Where a GNUstep Base that was built on that libobjc2 is installed, with the FHS layout
    #[arg(long, value_name = "DIR", env = "GNUSTEP_PREFIX", requires = "libobjc2")]
    pub gnustep: Option<PathBuf>,

    /// Runtimes to run, of objc-rt, libobjc2, objfw and gcc; the first is compared with the rest.
    /// gcc-drop-in and gnustep-drop-in each run beside the runtime that they replace
    /// [default: all present]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub runtimes: Vec<String>,

    /// The compiler for every runtime but GCC's [default: the newest clang on PATH]
    #[arg(long, value_name = "PROGRAM")]
    pub clang: Option<String>,

    /// How often each runtime takes its turn at each row; the best turn counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    pub rounds: u32,

    /// Two rounds, and no start-up, programs or scaling unless named
    #[arg(long, conflicts_with = "rounds")]
    pub quick: bool,

    /// List the sections and rows instead of running them
    #[arg(long)]
    pub list: bool,

    /// Print the tables as Markdown
    #[arg(long)]
    pub markdown: bool,

    /// Write a bar chart of the core rows' ratios
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,

    /// Where compiled programs are kept
    #[arg(long, value_name = "DIR", default_value = "target/bench")]
    pub build_dir: PathBuf,
}

impl Options {
    pub fn rounds(&self) -> u32 {
        if self.quick { 2 } else { self.rounds }
    }

    pub fn selects_runtime(&self, name: &str) -> bool {
        self.runtimes.is_empty() || self.runtimes.iter().any(|it| it == name)
    }

    pub fn selects(&self, section: &str, row: &str) -> bool {
        if self.names.is_empty() {
            return !(self.quick && matches!(section, "startup" | "programs" | "scaling"));
        }
        self.names.iter().any(|name| name == section || name == row)
    }
}
