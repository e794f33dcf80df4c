//! Regenerates the headers in `include/` that come from Rust. With `--check`, only reports stale ones.

mod render;

use std::{env, fs};

use anyhow::{Result, bail, ensure};
use objc_rt_headers::{Abi, in_checkout, read};

fn main() -> Result<()> {
    let check = match env::args().nth(1).as_deref() {
        None => false,
        Some("--check") => true,
        Some(_) => bail!("usage: objc-rt-headers [--check]"),
    };
    let mut stale = Vec::new();
    for abi in Abi::ALL {
        for header in read(abi)? {
            let name = format!("include/{}{}", abi.folder(), header.name);
            let (path, text) = (in_checkout(&name), render::header(abi, &header)?);
            if fs::read_to_string(&path).is_ok_and(|old| old == text) {
                continue;
            }
            if check {
                stale.push(name);
            } else {
                fs::write(&path, text)?;
                println!("wrote {name}");
            }
        }
    }
    ensure!(stale.is_empty(), "stale headers, run `make headers`: {}", stale.join(", "));
    Ok(())
}
