//! Names the shared library and assembles the Apple ABI's start object.

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

/// The two GNU ABIs take the names of the libraries that they replace.
const SONAMES: [(&str, &str); 3] =
    [("APPLE", "libobjc-rt.so.1"), ("GCC", "libobjc.so.4"), ("GNUSTEP", "libobjc.so.4.6")];
const START_SOURCE: &str = "src/abi/apple/start.S";

fn main() -> Result<(), Box<dyn Error>> {
    let mut chosen = SONAMES.iter().filter(|(abi, _)| env::var_os(format!("CARGO_FEATURE_{abi}")).is_some());
    let (Some(&(abi, soname)), None) = (chosen.next(), chosen.next()) else {
        return Err("enable exactly one of the features apple (the default), gcc and gnustep".into());
    };
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,{soname}");
    // Classes, selectors and thread destructors point into the library, so `dlclose` must not unmap it.
    println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    if abi == "APPLE" { assemble_start_object() } else { Ok(()) }
}

/// Leaves `objc-rt-start.o` beside the libraries. It goes into programs, not into the library itself.
fn assemble_start_object() -> Result<(), Box<dyn Error>> {
    let arch_folder = format!("src/arch/{}", env::var("CARGO_CFG_TARGET_ARCH")?);
    println!("cargo::rerun-if-changed={START_SOURCE}");
    println!("cargo::rerun-if-changed={arch_folder}/start.inc");

    let objects =
        cc::Build::new().file(START_SOURCE).include(arch_folder).debug(false).try_compile_intermediates()?;
    // OUT_DIR is PROFILE/build/PACKAGE-HASH/out, and cargo offers no other name for PROFILE.
    let out_dir = PathBuf::from(env::var("OUT_DIR")?);
    let profile_folder = out_dir.ancestors().nth(3).ok_or("OUT_DIR has an unexpected shape")?;
    fs::copy(&objects[0], profile_folder.join("objc-rt-start.o"))?;
    Ok(())
}
