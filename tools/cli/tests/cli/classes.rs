//! `objc-rt classes`.

use serde_json::json;

use crate::support::*;

#[test]
fn list_shows_state_and_categories() {
    for (_, subject) in subjects() {
        let list =
            &json(&run(&mut objc_rt("classes -f json -c Cat,Dog,Owl", subject, "")).ok().out)["classes"];
        assert_eq!(column(list, "state"), json!(["unrealized", "initialized", "realized"]));
        assert_eq!(column(list, "categories"), json!([["Grumpy"], [], ["Night"]]));
        assert_has(&run(&mut objc_rt("classes --full -c Cat", subject, "")).ok().out, &["name: Cat (meta)"]);
    }
}

#[test]
fn odd_names_make_valid_json() {
    for (_, subject) in subjects() {
        let outcome = run(&mut objc_rt("classes -f json -c Odd*", subject, "names")).ok();
        let names = column(&json(&outcome.out)["classes"], "name");
        assert_eq!(names, json!(["Odd\nline", "Odd\"quote\\", "Oddé&lt;", "Odd\\xff"]));
        assert_eq!(outcome.err, "the program's own output\n");
    }
}

#[test]
fn odd_names_make_a_picture_that_graphviz_draws() {
    for (abi, subject) in subjects() {
        let folder = scratch(&format!("picture-{abi}"));
        run(objc_rt("classes -f dot -o classes.dot", subject, "names").current_dir(&folder)).ok();
        let drawn = run(&mut shell("dot -Tsvg classes.dot", &folder)).ok();
        assert_eq!(drawn.err, "");
        let labels =
            [">Odd\\nline<", ">Odd&quot;quote\\<", ">Oddé&amp;lt;<", ">Odd\\xff (meta)<", ">Animal<"];
        assert_has(&drawn.out, &labels);
    }
}

#[test]
fn whole_of_gnustep_base_is_described() {
    if has_abi(Abi::Gcc) {
        let list = json(&run(&mut objc_rt("classes --full -f json", "plparse", "/dev/null")).out);
        assert!(column(&list["classes"], "name").as_array().unwrap().contains(&"NSXMLParser".into()));
    }
}
