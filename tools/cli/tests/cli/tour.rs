//! Runs the commands in `docs/tour.md`, and compares what they print with what it shows.
//! With `OBJC_RT_BLESS=1`, rewrites the page and its picture instead.

use std::path::Path;
use std::{env, fs};

use crate::support::*;

const OPENING: &str = "```console\n";

/// Leaves out what changes from run to run: addresses, which bucket is filled, and sizes in bytes.
fn comparable(session: &str) -> Vec<String> {
    let mask = |line: &str| {
        let is_size = line.contains("bytes:");
        let is_bucket = line.contains("  empty") || line.contains("  filled");
        let words = line.split_whitespace().map(|word| match word.split_once("0x") {
            Some((before, _)) => before,
            None if (is_size || is_bucket) && word.parse::<u64>().is_ok() => "",
            None => word,
        });
        words.collect::<Vec<_>>().join(" ")
    };
    let mut lines: Vec<String> = session.lines().map(mask).collect();
    lines.sort();
    lines
}

fn replay(session: &str, folder: &Path) -> String {
    let commands = Path::new(COMMAND).parent().unwrap();
    let path = format!("{}:{}", commands.display(), env::var("PATH").unwrap());
    let replay_line = |line: &str| {
        let mut command = shell(&format!("exec 2>&1; {line}"), folder);
        command.env("PATH", &path).env("OBJC_RT_LIBDIR", prefix().join("lib"));
        // Each shell has its own words for a program that aborts.
        let out = run(&mut command).ok().out;
        let shown: String = out.split_inclusive('\n').filter(|line| !line.contains("Aborted")).collect();
        format!("$ {line}\n{shown}")
    };
    let lines = session.lines().filter_map(|line| line.strip_prefix("$ "));
    lines.map(|line| replay_line(line).trim_end().to_owned() + "\n").collect()
}

#[test]
fn tour_shows_real_output() {
    if !has_abi(Abi::Apple) {
        return;
    }
    let (folder, page) = (scratch("tour"), in_checkout("docs/tour.md"));
    std::os::unix::fs::symlink(in_checkout("docs"), folder.join("docs")).unwrap();
    let (text, is_blessing) = (fs::read_to_string(&page).unwrap(), env::var_os("OBJC_RT_BLESS").is_some());
    let mut parts: Vec<String> = text.split(OPENING).map(String::from).collect();
    assert!(parts.len() > 7);
    let strictly = "clang -Wall -Wextra -Werror -fsyntax-only $(pkg-config --variable=objcflags objc-rt) \
                    $(pkg-config --cflags objc-rt) docs/tour.m";
    run(&mut shell(strictly, &folder)).ok();
    for part in &mut parts[1..] {
        let (shown, prose) = part.split_once("```").unwrap();
        let real = replay(shown, &folder);
        assert!(is_blessing || comparable(shown) == comparable(&real), "shown:\n{shown}\nreal:\n{real}");
        *part = format!("{real}```{prose}");
    }
    if is_blessing {
        fs::write(page, parts.join(OPENING)).unwrap();
        fs::copy(folder.join("classes.svg"), in_checkout("docs/tour-classes.svg")).unwrap();
    }
}
