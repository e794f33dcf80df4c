//! The system unwinder's interface, from the Itanium C++ ABI.

use std::ffi::c_int;

/// What the unwinder passes to a personality first.
pub const VERSION: c_int = 1;

pub type Reason = c_int;
pub const FATAL_PHASE2_ERROR: Reason = 2;
pub const FATAL_PHASE1_ERROR: Reason = 3;
pub const HANDLER_FOUND: Reason = 6;
pub const INSTALL_CONTEXT: Reason = 7;
pub const CONTINUE_UNWIND: Reason = 8;

pub type Actions = c_int;
pub const SEARCH_PHASE: Actions = 1;
pub const HANDLER_FRAME: Actions = 4;
pub const FORCE_UNWIND: Actions = 8;

#[repr(C, align(16))]
pub struct Header {
    pub class: u64,
    pub cleanup: Option<unsafe extern "C-unwind" fn(Reason, Exception)>,
    pub private: [usize; 2],
}

handle! {
    /// An exception in any language.
    Exception => Header
}

handle! {
    /// The frame that the unwinder is asking about.
    Context
}

pub type Personality = unsafe extern "C-unwind" fn(c_int, Actions, u64, Exception, Context) -> Reason;

// SAFETY: the handles are valid by construction, which is all that the `safe` functions need.
unsafe extern "C-unwind" {
    pub safe fn _Unwind_RaiseException(exception: Exception) -> Reason;
    pub safe fn _Unwind_Resume_or_Rethrow(exception: Exception) -> Reason;
    pub fn _Unwind_DeleteException(exception: Exception);
    pub safe fn _Unwind_GetLanguageSpecificData(context: Context) -> *const u8;
    pub safe fn _Unwind_GetRegionStart(context: Context) -> usize;
    pub safe fn _Unwind_GetIPInfo(context: Context, is_before_instruction: &mut c_int) -> usize;
    pub fn _Unwind_SetGR(context: Context, register: c_int, value: usize);
    pub fn _Unwind_SetIP(context: Context, address: usize);
}
