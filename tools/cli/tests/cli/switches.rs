//! The environment's switches.

use std::process::Command;

use crate::support::*;

#[test]
fn each_log_names_its_methods() {
    for (_, subject) in subjects() {
        let log = |name, value| run(objc_rt("run", subject, "").env(name, value)).ok().err;
        assert_eq!(
            log("OBJC_PRINT_LOAD_METHODS", "YES"),
            "objc-rt: LOAD: +[Owl load]\nobjc-rt: LOAD: +[Owl(Night) load]\n"
        );
        assert_eq!(log("OBJC_PRINT_INITIALIZE_METHODS", "YES"), "objc-rt: INITIALIZE: +[Dog initialize]\n");
        assert_eq!(
            log("OBJC_PRINT_REPLACED_METHODS", "YES"),
            "objc-rt: REPLACED: -[Owl sound] by -[Owl(Night) sound]\n"
        );
        assert_eq!(log("OBJC_PRINT_LOAD_METHODS", "NO"), "");
    }
}

#[test]
fn help_and_the_docs_list_the_same_switches() {
    let help = run(objc_rt("run", &subjects()[0].1, "").env("OBJC_HELP", "YES")).ok().err;
    let names: Vec<&str> = help.split_whitespace().filter(|word| word.starts_with("OBJC_")).collect();
    assert!(names.contains(&"OBJC_DISABLE_NONPOINTER_ISA"));
    assert_has(&std::fs::read_to_string(in_checkout("docs/inspecting.md")).unwrap(), &names);
}

/// Giving a file to another group takes root, or a second group.
#[test]
fn setgid_program_ignores_them() {
    let Some((_, subject)) = subjects().iter().find(|(abi, _)| *abi != Abi::Gcc) else { return };
    let folder = scratch("setgid");
    let script = r#"cp "$SUBJECT" subject && cp "$(command -v id)" id &&
        for group in $(id -G) 65534; do
            chgrp $group subject id && chmod g+s subject id && [ $(./id -g) != $(id -g) ] && exit
        done"#;
    if !run(shell(script, &folder).env("SUBJECT", subject)).status.success() {
        return eprintln!("skipped: a setgid program cannot be made here");
    }
    let help = |program| run(Command::new(program).env("OBJC_HELP", "YES")).ok().err;
    assert_has(&help(subject.clone()), &["OBJC_HELP"]);
    assert_eq!(help(folder.join("subject")), "");
    assert_has(&run(&mut objc_rt("run", folder.join("subject"), "")).err, &["is setuid or setgid"]);
}
