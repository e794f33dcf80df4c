//! `tools/cli/install`.

use std::process::Command;

use crate::support::*;

#[test]
fn installed_command_finds_the_libraries_beside_it() {
    let folder = scratch("install");
    let script = r#"DESTDIR=$PWD "$CHECKOUT/tools/cli/install" "$BINARY" "/a prefix" && cd "a prefix" &&
        ln -s "$PREFIX/lib" lib && bash -n share/bash-completion/completions/objc-rt && find share -type f &&
        cat share/man/man1/objc-rt-run.1"#;
    let listing = run(shell(script, &folder).env("BINARY", COMMAND)).ok().out;
    assert_has(&listing, &["man1/objc-rt.1", "_objc-rt", "objc-rt.fish", "objc_rt_inferior.py", "zombies"]);
    for (_, subject) in subjects() {
        let mut command = Command::new(folder.join("a prefix/bin/objc-rt"));
        command.env_remove("OBJC_RT_LIBDIR").arg("trace").arg(subject);
        assert_has(&run(&mut command).ok().err, &["+[Dog make]"]);
    }
}
