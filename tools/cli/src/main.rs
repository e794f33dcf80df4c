//! The `objc-rt` command. The runtime does the looking: this sets its switches, starts the program and
//! puts the results in shape.

mod graph;
mod launch;
mod library;
mod options;
mod program;
mod records;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus};

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use tempfile::NamedTempFile;

use options::{Action, Classes, Format, Options, Run, Trace};
use program::Refusal;

const OWN_FAILURE: u8 = 125;

fn main() -> ExitCode {
    let outcome = match Options::parse().action {
        Action::Run(options) => run(&options),
        Action::Trace(options) => trace(&options),
        Action::Classes(options) => classes(&options),
        Action::Generate { folder } => generate(&folder).map(|()| ExitStatus::default()),
    };
    match outcome {
        Ok(status) => launch::exit_as(status),
        Err(error) => {
            // A reader that has seen enough needs no telling.
            if error.downcast_ref().map(io::Error::kind) != Some(io::ErrorKind::BrokenPipe) {
                eprintln!("objc-rt: {error:#}");
            }
            error.downcast_ref().map_or(OWN_FAILURE, |refusal: &Refusal| refusal.status).into()
        }
    }
}

fn switch_on<const N: usize>(command: &mut Command, switches: [(&str, bool); N]) {
    command.envs(switches.into_iter().filter(|&(_, is_on)| is_on).map(|(name, _)| (name, "YES")));
}

fn filter(command: &mut Command, name: &str, patterns: &[OsString]) {
    command.env(name, patterns.join(",".as_ref()));
}

fn create(path: &Path) -> Result<BufWriter<File>> {
    Ok(BufWriter::new(File::create(path).with_context(|| format!("cannot write to {}", path.display()))?))
}

fn create_or(path: Option<&Path>, stream: impl Write + 'static) -> Result<Box<dyn Write>> {
    Ok(match path {
        Some(path) => Box::new(create(path)?),
        None => Box::new(stream),
    })
}

/// Has the runtime write to `path`, which starts empty.
fn direct_output(command: &mut Command, path: Option<&Path>) -> Result<()> {
    if let Some(path) = path {
        create(path)?;
        command.env("OBJC_OUTPUT_FILE", std::path::absolute(path)?);
    }
    Ok(())
}

fn run(options: &Run) -> Result<ExitStatus> {
    let mut command = launch::command(&options.target)?;
    let switches = [
        ("OBJC_ZOMBIES", options.zombies),
        ("OBJC_PRINT_LEAKS", options.leaks),
        ("OBJC_PRINT_MEMORY", options.memory),
        ("OBJC_PRINT_JSON", options.json),
    ];
    switch_on(&mut command, switches);
    direct_output(&mut command, options.output.as_deref())?;
    Err(launch::become_program(command))
}

fn trace(options: &Trace) -> Result<ExitStatus> {
    let mut command = launch::command(&options.target)?;
    let is_summed_up = options.top.is_some() || options.perfetto.is_some();
    switch_on(&mut command, [("OBJC_TRACE_SENDS", true), ("OBJC_TRACE_TIMES", is_summed_up)]);
    filter(&mut command, "OBJC_ONLY_CLASSES", &options.class);
    filter(&mut command, "OBJC_ONLY_SELECTORS", &options.selector);
    if !is_summed_up {
        direct_output(&mut command, options.output.as_deref())?;
        return Err(launch::become_program(command));
    }

    ensure!(options.top.is_some() || options.output.is_none(), "with --perfetto, --output needs --top");
    let perfetto = options.perfetto.as_deref().map(create).transpose()?;
    let counts = create_or(options.output.as_deref(), io::stderr())?;
    let lines = NamedTempFile::new()?;
    direct_output(&mut command, Some(lines.path()))?;
    let status = launch::supervise(command)?;
    if let Some(perfetto) = perfetto {
        records::write_perfetto(lines.path(), perfetto)?;
    }
    if let Some(limit) = options.top {
        records::write_top(lines.path(), limit, counts)?;
    }
    Ok(status)
}

fn classes(options: &Classes) -> Result<ExitStatus> {
    ensure!(!(options.full && options.format == Format::Dot), "a picture has no room for --full");
    let mut command = launch::command(&options.target)?;
    let switches = [
        ("OBJC_PRINT_CLASSES", !options.full),
        ("OBJC_PRINT_CLASS_DETAILS", options.full),
        ("OBJC_PRINT_JSON", options.format != Format::Text),
    ];
    switch_on(&mut command, switches);
    filter(&mut command, "OBJC_ONLY_CLASSES", &options.class);
    let mut output = create_or(options.output.as_deref(), io::stdout())?;
    if options.output.is_none() {
        command.stdout(io::stderr());
    }
    let report = NamedTempFile::new()?;
    direct_output(&mut command, Some(report.path()))?;
    let status = launch::supervise(command)?;

    let mut list = fs::read_to_string(report.path())?;
    if list.is_empty() {
        eprintln!("objc-rt: nothing to list: no class matches, or the program ended without calling exit");
        return Ok(status);
    }
    if options.format == Format::Dot {
        // Under --abi each process makes a list, and the program's own comes last.
        let lists = serde_json::Deserializer::from_str(&list).into_iter();
        list = graph::dot(&lists.last().context("the list is empty")??)?;
    }
    output.write_all(list.as_bytes())?;
    output.flush()?;
    Ok(status)
}

fn generate(folder: &Path) -> Result<()> {
    clap_mangen::generate_to(Options::command().disable_help_subcommand(true), folder)?;
    for shell in [Shell::Bash, Shell::Fish, Shell::Zsh] {
        clap_complete::generate_to(shell, &mut Options::command(), "objc-rt", folder)?;
    }
    Ok(())
}
