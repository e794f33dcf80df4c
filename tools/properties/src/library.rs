//! The library under test.

use std::env;
use std::ffi::{CStr, CString, c_char};
use std::path::Path;
use std::sync::OnceLock;

pub use objc_rt_project::Abi;

static OPEN: OnceLock<Abi> = OnceLock::new();

pub fn open(abi: Abi) {
    let prefix = env::var("OBJC_RT_PREFIX").expect("OBJC_RT_PREFIX names the folder that `make stage` fills");
    let path = abi.library(&Path::new(&prefix).join("lib")).into_os_string().into_encoded_bytes();
    // SAFETY: the path is a C string, and so is the error after a failure.
    unsafe {
        if libc::dlopen(text(path) as *const c_char, libc::RTLD_NOW | libc::RTLD_GLOBAL).is_null() {
            panic!("{:?}", CStr::from_ptr(libc::dlerror()));
        }
    }
    OPEN.get_or_init(|| abi);
}

pub fn abi() -> Abi {
    *OPEN.get().expect("a library is open")
}

pub fn export(name: &str) -> usize {
    let terminated = CString::new(name).unwrap();
    // SAFETY: the name is a C string.
    let address = unsafe { libc::dlsym(libc::RTLD_DEFAULT, terminated.as_ptr()) };
    assert!(!address.is_null(), "{name} is not exported");
    address.expose_provenance()
}

/// Calls an export, or the function at an address, with arguments that are all `usize`:
/// `call!(name(arguments) -> result)`. The result too is a `usize` unless it is given.
macro_rules! call {
    (@word $_argument:expr) => { usize };
    ($name:ident $arguments:tt $(-> $result:ty)?) => {
        call!([$crate::library::export(stringify!($name))] $arguments $(-> $result)?)
    };
    ([$address:expr] $arguments:tt) => { call!([$address] $arguments -> usize) };
    ([$address:expr]($($argument:expr),*) -> $result:ty) => {{
        type Function = extern "C" fn($(call!(@word $argument)),*) -> $result;
        let address = $address;
        // SAFETY: each use follows the function's C declaration.
        let function = unsafe { std::mem::transmute::<usize, Function>(address) };
        function($($argument),*)
    }};
}

/// A C string that is never freed.
pub fn text(bytes: impl Into<Vec<u8>>) -> usize {
    CString::new(bytes).unwrap().into_raw().expose_provenance()
}

/// An array that is never freed.
pub fn words(words: impl IntoIterator<Item = usize>) -> usize {
    Vec::from_iter(words).leak().as_mut_ptr().expose_provenance()
}

/// The C string that the library has returned, unless that is null.
pub fn read(text: usize) -> Option<Vec<u8>> {
    // SAFETY: the caller passes such a string.
    (text != 0).then(|| unsafe { CStr::from_ptr(text as *const c_char) }.to_bytes().to_vec())
}

/// As [`read`], for a string that the caller owns.
pub fn take(text: usize) -> Option<Vec<u8>> {
    let bytes = read(text);
    call!(free(text) -> ());
    bytes
}
