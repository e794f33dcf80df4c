//! Property tests of the staged libraries, through their C API.
//!
//! | variable | meaning |
//! | --- | --- |
//! | `OBJC_RT_PREFIX` | where the libraries are installed |
//! | `OBJC_RT_ABIS` | which of them to test; all by default |
//! | `PROPTEST_CASES` | how many cases each property gets |
//! | `PROPTEST_RNG_SEED` | a seed other than the fixed one |

#[macro_use]
mod library;

mod attributes;
mod category;
mod child;
mod encodings;
mod hierarchy;
mod naive;
mod objects;

use std::env;
use std::process::Command;

use libtest_mimic::{Arguments, Failed, Trial};
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use library::Abi;

/// Names the one test that this process is to run. A process can hold only one runtime.
const CHILD: &str = "OBJC_RT_PROPERTY";

const PROPERTIES: &[(&str, fn())] = &[
    ("classes_behave_as_the_naive_model", hierarchy::classes_behave_as_the_naive_model),
    ("types_are_split_and_measured", encodings::types_are_split_and_measured),
    ("any_text_is_split_or_refused", encodings::any_text_is_split_or_refused),
    ("absurd_types_are_refused_quickly", encodings::absurd_types_are_refused_quickly),
    ("attributes_come_back", attributes::attributes_come_back),
    ("any_attribute_text_is_split", attributes::any_attribute_text_is_split),
];

/// Panics with the smallest input that it can find for which `test` panics.
fn for_all<S: Strategy>(inputs: S, test: impl Fn(S::Value)) {
    let mut config = ProptestConfig { failure_persistence: None, ..ProptestConfig::default() };
    if config.rng_seed == RngSeed::Random {
        config.rng_seed = RngSeed::Fixed(1);
    }
    let result = TestRunner::new(config).run(&inputs, |input| {
        test(input);
        Ok(())
    });
    result.unwrap_or_else(|failure| panic!("{failure}"));
}

fn run_in_child(name: &str) -> Result<(), Failed> {
    let child = Command::new(env::current_exe()?).env(CHILD, name).output()?;
    // Shrinking reports every attempt, and the smallest comes last.
    let said = String::from_utf8_lossy(&child.stderr);
    let last_words = &said[said.rfind("panicked at").unwrap_or(0)..];
    if child.status.success() { Ok(()) } else { Err(format!("{}\n{last_words}", child.status).into()) }
}

fn main() {
    let mut tests = Abi::under_test().unwrap().into_iter().flat_map(|abi| {
        PROPERTIES.iter().map(move |&(name, property)| (format!("{abi}::{name}"), abi, property))
    });
    if let Ok(name) = env::var(CHILD) {
        let (_, abi, property) = tests.find(|test| test.0 == name).expect("the parent names a test");
        library::open(abi);
        return property();
    }
    let trials = tests.map(|(name, ..)| Trial::test(name.clone(), move || run_in_child(&name))).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
