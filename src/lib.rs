//! objc-rt.
