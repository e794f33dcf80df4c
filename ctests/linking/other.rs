//! Another Rust library, with its own copy of std's allocator and unwinder.

#[unsafe(no_mangle)]
pub extern "C" fn other_catches_its_panic() -> i32 {
    std::panic::set_hook(Box::new(|_| {}));
    std::panic::catch_unwind(|| panic!("{}", vec![1, 2].len())).is_err().into()
}
