//! Summing up the lines that the runtime traces. This happens once the program has ended, so the
//! results are whole however it ends.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Result, Write};
use std::path::Path;

use serde_json::json;

/// A line as `OBJC_TRACE_TIMES` has it.
struct Send<'a> {
    process: u32,
    thread: u32,
    nanoseconds: u64,
    method: &'a str,
}

fn parse(line: &[u8]) -> Option<Send<'_>> {
    let mut fields = str::from_utf8(line).ok()?.splitn(4, '\t');
    Some(Send {
        process: fields.next()?.parse().ok()?,
        thread: fields.next()?.parse().ok()?,
        nanoseconds: fields.next()?.parse().ok()?,
        method: fields.next().filter(|method| method.ends_with(']'))?,
    })
}

/// Skips a line that was cut short.
fn for_each_send(records: &Path, mut visit: impl FnMut(Send) -> Result<()>) -> Result<()> {
    let mut lines = BufReader::new(File::open(records)?).split(b'\n');
    lines.try_for_each(|line| parse(&line?).map_or(Ok(()), &mut visit))
}

pub fn write_top(records: &Path, limit: usize, mut output: impl Write) -> Result<()> {
    let mut counts = BTreeMap::<String, u64>::new();
    for_each_send(records, |send| {
        *counts.entry(send.method.into()).or_default() += 1;
        Ok(())
    })?;
    writeln!(output, "{:>10}  messages, to {} methods", counts.values().sum::<u64>(), counts.len())?;
    let mut counts: Vec<_> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    for (method, count) in counts.iter().take(limit) {
        writeln!(output, "{count:>10}  {method}")?;
    }
    output.flush()
}

/// Each message is an instant on its thread's track: the runtime does not see a method return.
pub fn write_perfetto(records: &Path, mut output: impl Write) -> Result<()> {
    write!(output, r#"{{"displayTimeUnit":"ns","traceEvents":["#)?;
    let mut separator = "";
    for_each_send(records, |send| {
        let event = json!({
            "name": send.method,
            "cat": "objc",
            "ph": "i",
            "s": "t",
            "ts": send.nanoseconds as f64 / 1000.0,
            "pid": send.process,
            "tid": send.thread,
        });
        write!(output, "{}\n{event}", std::mem::replace(&mut separator, ","))
    })?;
    writeln!(output, "\n]}}")?;
    output.flush()
}
