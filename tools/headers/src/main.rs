//! Regenerates the headers in `include/` that come from Rust. With `--check`, only reports stale ones.

mod render;

use std::{env, fs};

use anyhow::{Result, bail, ensure};
use objc_rt_headers::{in_checkout, read};

fn main() -> Result<()> {
    let check = match env::args().nth(1).as_deref() {
        None => false,
        Some("--check") => true,
        Some(_) => bail!("usage: objc-rt-headers [--check]"),
    };
    let mut stale = Vec::new();
    for header in read()? {
        let (path, text) = (in_checkout("include").join(&header.name), render::header(&header)?);
        if fs::read_to_string(&path).is_ok_and(|old| old == text) {
            continue;
        }
        if check {
            stale.push(header.name);
        } else {
            fs::write(&path, text)?;
            println!("wrote include/{}", header.name);
        }
    }
    ensure!(stale.is_empty(), "stale headers, run `make headers`: {}", stale.join(", "));
    Ok(())
}
