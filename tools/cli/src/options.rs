//! The command line. Its doc comments are the help and the manual pages.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueEnum, ValueHint};
use objc_rt_project::Abi;

/// Look inside an Objective-C program as it runs.
///
/// The program needs no rebuilding. objc-rt finds out which ABI it was compiled for, and preloads the
/// library for that ABI. Programs that it starts in turn are left alone.
///
/// The exit status is the program's, and so is a fatal signal. objc-rt itself exits with 127 if the
/// program is missing, with 126 if it cannot be watched, and with 125 for any other failure.
#[derive(Parser)]
#[command(name = "objc-rt", version)]
pub struct Options {
    #[command(subcommand)]
    pub action: Action,
}

#[derive(Subcommand)]
pub enum Action {
    /// Run a program on objc-rt, and check how it treats its objects.
    Run(Run),
    /// Log every message that a program sends, as -[Class selector].
    Trace(Trace),
    /// List the classes that a program has when it exits.
    Classes(Classes),
    /// Write the manual pages and the shell completions.
    #[command(hide = true)]
    Generate { folder: PathBuf },
}

#[derive(Args)]
pub struct Target {
    /// Use this ABI without examining the program, which may then be a script or may load its
    /// Objective-C later. The programs that it starts are watched too.
    #[arg(long)]
    pub abi: Option<Abi>,
    /// Where libobjc-rt.so.1 and objc-rt/ are [default: the lib folder beside this command's].
    #[arg(long, env = "OBJC_RT_LIBDIR", value_name = "FOLDER", value_hint = ValueHint::DirPath)]
    pub libdir: Option<PathBuf>,
    /// The program and its arguments.
    #[arg(required = true, trailing_var_arg = true, value_name = "PROGRAM")]
    #[arg(value_hint = ValueHint::CommandWithArguments)]
    pub command: Vec<OsString>,
}

#[derive(Args)]
pub struct Run {
    /// Keep freed objects, and abort at a message to one.
    #[arg(long)]
    pub zombies: bool,
    /// At exit, count the live instances of each class.
    #[arg(long)]
    pub leaks: bool,
    /// At exit, total the memory of the runtime's own structures.
    #[arg(long)]
    pub memory: bool,
    /// Write those reports as JSON.
    #[arg(long)]
    pub json: bool,
    /// Write those reports to this file, not to standard error.
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub target: Target,
}

#[derive(Args)]
pub struct Trace {
    /// Only messages to these classes: shell patterns, with commas between. May be repeated.
    #[arg(short, long, value_name = "PATTERN")]
    pub class: Vec<OsString>,
    /// Only messages with these selectors, given in the same way.
    #[arg(short, long, value_name = "PATTERN")]
    pub selector: Vec<OsString>,
    /// Write the lines or the counts to this file, not to standard error.
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// In place of the lines, count the messages and show the N most frequent [default: 20].
    #[arg(long, value_name = "N", num_args = 0..=1, default_missing_value = "20")]
    pub top: Option<usize>,
    /// In place of the lines, write a trace that Perfetto opens (Chrome's JSON format).
    #[arg(long, value_name = "FILE")]
    pub perfetto: Option<PathBuf>,
    #[command(flatten)]
    pub target: Target,
}

#[derive(Args)]
pub struct Classes {
    /// Only these classes: shell patterns, with commas between. May be repeated.
    #[arg(short, long, value_name = "PATTERN")]
    pub class: Vec<OsString>,
    /// How to write the list.
    #[arg(short, long, default_value = "text")]
    pub format: Format,
    /// Describe each class in full, with its methods, ivars, properties and protocols.
    #[arg(long)]
    pub full: bool,
    /// Write to this file. Otherwise the list takes standard output, and the program's own output goes
    /// to standard error.
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub target: Target,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    /// A table.
    Text,
    /// One JSON object.
    Json,
    /// A Graphviz picture of the isa and superclass links.
    Dot,
}
