//! `objc-rt trace`.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use crate::support::*;

#[test]
fn every_send_is_one_line() {
    for (_, subject) in subjects() {
        let expected = "+[Dog make]\n".to_owned() + &"-[Dog sound]\n-[Animal sound]\n".repeat(3);
        assert_eq!(run(&mut objc_rt("trace", subject, "")).ok().err, expected);
    }
}

#[test]
fn filters_take_patterns() {
    for (_, subject) in subjects() {
        let trace = |options| run(&mut objc_rt(options, subject, "")).ok().err;
        assert_eq!(trace("trace -c An*,Cat"), "-[Animal sound]\n".repeat(3));
        assert_eq!(trace("trace -c Dog -s die -s m?ke"), "+[Dog make]\n");
    }
}

#[test]
fn odd_names_stay_on_their_lines() {
    for (_, subject) in subjects() {
        let trace = run(&mut objc_rt("trace -s die", subject, "names")).ok().err;
        assert_eq!(trace, "-[Odd\"quote\\ die]\n-[Odd\\nline die]\n-[Oddé&lt; die]\n-[Odd\\xff die]\n");
    }
}

#[test]
fn threads_and_forked_children_lose_no_line() {
    for (abi, subject) in subjects() {
        let folder = scratch(&format!("crowd-{abi}"));
        let mut command = objc_rt("trace -c Dog --top 1 --perfetto trace.json", subject, "crowd");
        let counts = run(command.current_dir(&folder)).ok().err;
        assert_eq!(counts, "      1504  messages, to 2 methods\n      1503  -[Dog sound]\n");
        let trace = json(&fs::read_to_string(folder.join("trace.json")).unwrap());
        let events = trace["traceEvents"].as_array().unwrap();
        let distinct = |key| events.iter().map(|event| event[key].as_u64()).collect::<BTreeSet<_>>().len();
        assert_eq!((events.len(), distinct("pid"), distinct("tid")), (1504, 2, 3));
    }
}

#[test]
fn perfetto_file_is_whole_after_a_crash() {
    for (_, subject) in subjects() {
        let outcome = run(&mut objc_rt("trace --perfetto /dev/stdout", subject, "crash"));
        let events = &json(&outcome.out)["traceEvents"];
        assert!(!outcome.status.success());
        assert_eq!(events.as_array().unwrap().len(), 7);
        assert!(events[0]["name"] == "+[Dog make]" && events[0]["ph"] == "i");
        assert!(events[0]["ts"].as_f64() < events[6]["ts"].as_f64());
    }
}

#[test]
fn program_may_take_over_the_traces_descriptor() {
    let folder = scratch("close");
    run(objc_rt("trace -o trace", &subjects()[0].1, "close").current_dir(&folder)).ok();
    assert!(fs::read_to_string(folder.join("trace")).unwrap().ends_with("-[Dog die]\n"));
    assert_eq!(fs::read(folder.join("own")).unwrap(), b"");
}

#[test]
fn debians_plparse_is_traced() {
    if !has_abi(Abi::Gcc) {
        return;
    }
    let folder = scratch("plparse");
    fs::write(folder.join("list.plist"), "{ name = value; }").unwrap();
    let usual = run(Command::new("plparse").arg("list.plist").current_dir(&folder)).ok();
    let traced = run(objc_rt("trace -o trace", "plparse", "list.plist").current_dir(&folder)).ok();
    assert_eq!((traced.out, traced.err), (usual.out, usual.err));
    let trace = fs::read_to_string(folder.join("trace")).unwrap();
    assert_has(&trace, &["+[NSAutoreleasePool ", " propertyList]"]);
    assert!(trace.lines().all(|line| line.starts_with(['-', '+']) && line.ends_with(']')));

    let checked = run(objc_rt("run --zombies --leaks", "plparse", "list.plist").current_dir(&folder)).ok();
    assert_has(&checked.err, &["GNUstep Base allocates and frees objects out of the runtime's sight"]);
}
