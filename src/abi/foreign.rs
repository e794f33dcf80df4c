//! Refusing code that was compiled for another ABI. Each library exports the other two's entry
//! points, so that the mistake ends in a message rather than in a crash much later.

use crate::sys::elf;

pub struct Abi {
    compiled_for: &'static str,
    pub library: &'static str,
}

pub const APPLE: Abi = Abi { compiled_for: "Apple's ABI", library: "libobjc-rt.so.1" };
pub const GCC: Abi = Abi { compiled_for: "GCC's ABI", library: "objc-rt/gcc/libobjc.so.4" };
pub const GNUSTEP: Abi = Abi { compiled_for: "GNUstep's 2.x ABI", library: "objc-rt/gnustep/libobjc.so.4.6" };

/// The version in every module that GCC emits. clang's gnustep-1.x modules have 9 or 10.
pub const GCC_MODULE_VERSION: usize = 8;

impl Abi {
    fn refuse(&self, metadata: usize) -> ! {
        let (image, Self { compiled_for, library }) = (elf::describe_address(metadata), self);
        fatal!("{image} was compiled for {compiled_for}, which {} cannot run: use {library}", super::LIBRARY)
    }
}

pub fn refuse_module(version: &usize) -> ! {
    let address = std::ptr::from_ref(version).addr();
    if *version == GCC_MODULE_VERSION {
        GCC.refuse(address);
    }
    let image = elf::describe_address(address);
    fatal!(
        "{image} was compiled for GNUstep's 1.x ABI, which objc-rt does not support: \
         recompile it with -fobjc-runtime=gnustep-2.0 and use {}",
        GNUSTEP.library
    )
}

/// Stops if another runtime comes first in the search order, and so gets the calls meant for this one.
#[cfg(feature = "apple")]
pub fn refuse_other_runtime() {
    let owner = |name| elf::image_containing(elf::symbol(libc::RTLD_DEFAULT, name).addr());
    // Where one of this project's libraries comes first, it refuses for itself and names the image.
    if let Some(other) =
        owner(c"__objc_exec_class").filter(|&first| Some(first) != owner(c"_objc_rt_load_image"))
    {
        fatal!("{} cannot run in a process that uses {}", super::LIBRARY, other.path());
    }
}

#[cfg(not(feature = "apple"))]
#[unsafe(no_mangle)]
extern "C" fn _objc_rt_load_image(descriptor: usize) {
    APPLE.refuse(descriptor)
}

#[cfg(not(feature = "gcc"))]
#[unsafe(no_mangle)]
extern "C" fn __objc_exec_class(version: &usize) {
    refuse_module(version)
}

#[cfg(not(feature = "gnustep"))]
#[unsafe(no_mangle)]
extern "C" fn __objc_load(sections: usize) {
    GNUSTEP.refuse(sections)
}
