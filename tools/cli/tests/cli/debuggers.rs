//! The scripts for gdb and lldb. `LLDB` names the lldb to use.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use crate::support::*;

/// Each command, and something that it prints.
const SESSION: [(&str, &str); 16] = [
    ("p object", "<Dog: 0x"),
    ("p cls", "Dog\n"),
    ("p selector", "@selector(sound)"),
    ("objc object dog", "legs"),
    ("objc object 0", "the object is nil"),
    ("objc class Cat", "state: unrealized"),
    ("objc --json class cls", "\"name\": \"Dog\""),
    ("objc cache object", "filled  sound"),
    ("objc cache +Dog", "filled  make"),
    ("objc send object die", "runs -[Animal die]"),
    ("objc pools", "pending_releases: 0"),
    ("objc memory", "method caches"),
    ("objc classes", "Night"),
    ("objc object 4096", "0x1000 is not an object"),
    ("objc send Cat make", "is sent +initialize"),
    ("objc nonsense", "objc send EXPRESSION SELECTOR"),
];

/// Debian's lldb 14 cannot load its own Python module.
fn lldb_name() -> String {
    let works = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    env::var("LLDB")
        .unwrap_or_else(|_| ["lldb-19", "lldb-16"].into_iter().find(works).unwrap_or("lldb").into())
}

fn debug(debugger: &str, subject: &Path, commands: &[&str]) -> String {
    let script = in_checkout(&format!("tools/debuggers/objc_rt_{debugger}.py"));
    let mut command = Command::new(if debugger == "gdb" { "gdb".into() } else { lldb_name() });
    command.env("LD_LIBRARY_PATH", prefix().join("lib/objc-rt/gcc")).env("PYTHONDONTWRITEBYTECODE", "1");
    if debugger == "gdb" {
        command.args(["-nx", "-batch", "-x"]).arg(script);
        command.args(commands.iter().flat_map(|line| ["-ex", line])).arg("--args");
    } else {
        // Only in a file can a command fail without ending the session.
        let session = subject.with_file_name("session.lldb");
        let setup =
            format!("settings set target.disable-aslr false\ncommand script import '{}'", script.display());
        fs::write(&session, format!("{setup}\n{}\nkill\n", commands.join("\n"))).unwrap();
        let source = format!("command source -e false -c false '{}'", session.display());
        command.args(["--no-lldbinit", "--batch", "-o", &source, "--"]);
    }
    let outcome = run(command.arg(subject).arg("debug"));
    outcome.out + &outcome.err
}

fn check_session(debugger: &str) {
    for (abi, subject) in subjects() {
        let messenger = if *abi == Abi::Gcc { "b objc_msg_lookup" } else { "b objc_msgSend" };
        let mut commands = vec!["b stop_here", "run"];
        commands.extend(SESSION.map(|(command, _)| command));
        commands.extend([messenger, "continue", "bt", "stepi", "stepi", "stepi", "bt"]);
        let transcript = debug(debugger, subject, &commands);
        assert_has(&transcript, &SESSION.map(|(_, answer)| answer));
        // lldb sees a class that GCC compiled as a plain struct.
        assert_eq!(
            transcript.contains("dog=<Dog: 0x"),
            (debugger, *abi) != ("lldb", Abi::Gcc),
            "{transcript}"
        );
        for (number, function) in [("#1", "stop_here"), ("#2", "main")] {
            let frames = transcript.lines().filter(|line| line.contains(number) && line.contains(function));
            assert!(frames.filter(|line| !line.contains("thread")).count() >= 2, "{transcript}");
        }
    }
}

#[test]
fn gdb_shows_views_names_and_backtraces() {
    check_session("gdb");
}

#[test]
fn lldb_shows_views_names_and_backtraces() {
    check_session("lldb");
}

/// A class's cache grows, and its mask at offset 24 changes, under the runtime lock.
#[test]
fn held_lock_is_answered_with_busy() {
    for (_, subject) in subjects() {
        let watch_mask = "watch -location *(unsigned *)((char *)unused_so_far + 24)";
        let commands = ["b stop_here", "run", watch_mask, "continue", "objc memory"];
        assert_has(&debug("gdb", subject, &commands), &["the runtime is busy"]);
    }
}
