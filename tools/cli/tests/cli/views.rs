//! `<objc/inspect.h>`.

use std::path::PathBuf;
use std::process::Command;
use std::sync::OnceLock;

use serde_json::{Value, json};

use crate::support::*;

fn all() -> &'static [(Abi, PathBuf, Value)] {
    static SEEN: OnceLock<Vec<(Abi, PathBuf, Value)>> = OnceLock::new();
    let look = |abi| {
        let program = compile(abi, "views", true);
        let views = json(&run(&mut Command::new(&program)).ok().out);
        (abi, program, views)
    };
    SEEN.get_or_init(|| abis().map(look).collect())
}

#[test]
fn looking_changes_nothing() {
    for (_, _, views) in all() {
        assert!(views["memory_before"]["dirty_bytes"].as_u64() > Some(0));
        assert_eq!(views["memory_before"], views["memory_after"]);
        assert!(views["cat"]["state"] == "unrealized" && views["cat"]["rw"].is_null());
        assert_eq!(views["cat_cache"]["capacity"], 0);
    }
}

#[test]
fn methods_name_their_category_realized_or_not() {
    for (_, _, views) in all() {
        for (class, category) in [("cat", "Grumpy"), ("owl", "Night")] {
            assert_eq!(column(&views[class]["methods"], "category"), json!([category, null]));
            assert_eq!(column(&views[class]["methods"], "shadowed"), json!([false, true]));
        }
        assert_eq!(views["cat"]["protocols"], json!(["Pet"]));
        assert_eq!(views["owl"]["ext"]["added_methods"], 1);
    }
}

#[test]
fn send_is_followed_step_by_step() {
    for (_, _, views) in all() {
        let steps = |name: &str| column(&views[name]["steps"], "step");
        assert_eq!(steps("cold"), json!(["class", "cache", "search", "fill"]));
        assert_eq!(steps("warm"), json!(["class", "cache"]));
        assert_eq!(views["warm"]["result"], "runs -[Dog sound]");
        assert_eq!(
            steps("cat_send"),
            json!(["class", "cache", "realize", "initialize", "search", "search", "fill"])
        );
        assert_eq!(steps("missing")[4], "resolve");
        assert!(
            column(&views["dog_cache"]["buckets"], "selector").as_array().unwrap().contains(&"sound".into())
        );
        assert!(views["dog_cache"]["mask"] == 3 && views["dog_cache"]["occupied"] == 1);
    }
}

#[test]
fn object_shows_its_count_ivars_and_side_tables() {
    for (abi, _, views) in all() {
        assert_eq!(column(&views["dog"]["ivars"], "value"), json!([-4, 2.5, "0x1000"]));
        assert_eq!(views["dog"]["isa"]["nonpointer"], *abi == Abi::Apple);
        assert!(views["cat_object"]["kind"] == "class" && views["nil"]["error"].is_string());
        let place = match *abi {
            Abi::Apple => "isa",
            Abi::Gnustep => "header",
            _ => continue,
        };
        assert_eq!(views["dog"]["retain_count"], json!({ "value": 1, "kept_in": place }));
        assert_has(views["marked"]["associations"][0]["value"].as_str().unwrap(), &["<Owl: 0x"]);
        assert_eq!(views["marked"]["weak_references"].as_array().unwrap().len(), 1);
        assert_eq!(views["pools"]["pools"], 1);
    }
}

#[test]
fn nonpointer_isa_can_be_disabled() {
    for (_, program, _) in all().iter().filter(|(abi, ..)| *abi == Abi::Apple) {
        let views = json(&run(Command::new(program).env("OBJC_DISABLE_NONPOINTER_ISA", "YES")).ok().out);
        assert_eq!(views["dog"]["isa"]["nonpointer"], false);
        assert_eq!(views["dog"]["retain_count"], json!({ "value": 1, "kept_in": "side table" }));
    }
}
