//! Drives the real command and the real debuggers over small programs.
//!
//! `OBJC_RT_PREFIX` is where the libraries are staged (`target/stage` if it is not set), and
//! `OBJC_RT_ABIS` narrows the ABIs.

mod classes;
mod command;
mod debuggers;
mod installing;
mod support;
mod switches;
mod tour;
mod tracing;
mod views;
