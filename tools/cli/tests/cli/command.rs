//! Starting programs, ending as they do, zombies and leaks.

use std::io::{BufRead, BufReader};
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

use serde_json::json;

use crate::support::*;

const WAYS_TO_RUN: [&str; 3] = ["run", "trace --top", "classes"];

#[test]
fn exit_status_and_fatal_signal_are_the_programs() {
    for (_, subject) in subjects() {
        for way in WAYS_TO_RUN {
            assert_eq!(run(&mut objc_rt(way, subject, "fail")).status.code(), Some(7));
            assert_eq!(run(&mut objc_rt(way, subject, "crash")).status.signal(), Some(libc::SIGSEGV));
        }
    }
}

#[test]
fn signal_to_the_command_reaches_the_program() {
    for way in ["run", "trace --top"] {
        let mut command = objc_rt(way, &subjects()[0].1, "wait");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        // SAFETY: the process is this test's child.
        unsafe { libc::kill(child.id().cast_signed(), libc::SIGTERM) };
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.signal(), Some(libc::SIGTERM));
        assert_eq!(String::from_utf8_lossy(&output.stderr).contains("3  -[Dog sound]"), way != "run");
    }
}

#[test]
fn program_that_cannot_be_watched_gets_a_clear_message() {
    let folder = scratch("refused");
    let script = "echo 'int main(void) { return 0; }' >main.c && cc main.c -o plain && cc -static main.c -o static \
                  && echo '#!/bin/sh' >script && echo junk >junk && chmod +x script junk";
    run(&mut shell(script, &folder)).ok();
    for (name, status, message) in [
        ("missing", 127, "no such program"),
        ("plain", 126, "does not use Objective-C"),
        ("static", 126, "is statically linked"),
        ("script", 126, "is a script"),
        ("junk", 126, "is not an ELF program"),
        ("main.c", 126, "is not an executable file"),
    ] {
        let outcome = run(&mut objc_rt("run", folder.join(name), ""));
        assert_eq!(outcome.status.code(), Some(status));
        assert_has(&outcome.err, &[name, message]);
    }
    let outcome = run(&mut objc_rt("run --libdir nowhere", &subjects()[0].1, ""));
    assert_eq!(outcome.status.code(), Some(125));
    assert_has(&outcome.err, &["is missing"]);
}

#[test]
fn abi_is_found_through_a_library_or_given() {
    if !has_abi(Abi::Gcc) {
        return;
    }
    let folder = scratch("indirect");
    let script = r#"gcc -std=gnu11 -Wall -Wextra -Werror -shared -fPIC -Dmain=inner "$CHECKOUT/tools/cli/tests/programs/subject.m" -lobjc -o libinner.so &&
        echo 'int inner(int, char **); int main(int c, char **v) { return inner(c, v); }' >main.c &&
        cc main.c -L. -linner -Wl,-rpath,"$PWD" -o outer &&
        printf '#!/bin/sh\n%s\n' "'$PWD/outer'" >script && chmod +x script"#;
    run(&mut shell(script, &folder)).ok();
    for (options, name) in [("trace", "outer"), ("trace --abi gcc", "script")] {
        assert_has(&run(&mut objc_rt(options, folder.join(name), "")).ok().err, &["+[Dog make]"]);
    }
}

#[test]
fn programs_that_it_starts_are_left_alone() {
    for (_, subject) in subjects() {
        let environment = run(&mut objc_rt("trace", subject, "spawn")).ok().out;
        assert_has(&environment, &["PATH="]);
        assert!(!environment.contains("LD_PRELOAD") && !environment.contains("OBJC_TRACE"));
    }
}

#[test]
fn message_to_a_zombie_aborts() {
    for (_, subject) in subjects() {
        let outcome = run(&mut objc_rt("run --zombies", subject, "zombie"));
        assert_eq!(outcome.status.signal(), Some(libc::SIGABRT));
        assert_has(&outcome.err, &["-[Dog sound]: message sent to deallocated instance"]);
        run(&mut objc_rt("run --zombies", subject, "leak")).ok();
    }
}

#[test]
fn leaks_are_counted_once_for_each_class() {
    for (abi, subject) in subjects() {
        let outcome = run(&mut objc_rt("run --leaks --json -o /dev/stdout", subject, "leak")).ok();
        let report = json(&outcome.out);
        assert_eq!(column(&report["by_class"], "class"), json!(["Dog", "Owl"]));
        assert_eq!(column(&report["by_class"], "count"), json!([2, 1]));
        assert_eq!(outcome.err.contains("out of the runtime's sight"), *abi == Abi::Gcc);
    }
}

#[test]
fn preloaded_shim_interposes_and_swizzles() {
    if !has_abi(Abi::Apple) {
        return;
    }
    // The commands are those in the example's own comment.
    let script = r#"cp "$CHECKOUT"/c-examples/preload_shim/* . && sed -n 's|^//   ||p' shim.c | sh -e"#;
    let out = run(&mut shell(script, &scratch("shim"))).ok().out;
    assert_eq!(out, "shim: objc_getClass(\"Door\")\nshim: -[Door open]\nthe door opens\n");
}
