//! Telling the compiler which way a branch usually goes.

/// Returns `condition`, and has the code for "true" laid out away from the straight path. A taken
/// branch costs a cycle, which is a fifth of some of the exports.
#[inline(always)]
pub fn unlikely(condition: bool) -> bool {
    /// Not inlined, so that the call still marks its branch as cold when LLVM sees and removes it.
    #[cold]
    #[inline(never)]
    fn cold_path() {}

    if condition {
        cold_path();
    }
    condition
}
