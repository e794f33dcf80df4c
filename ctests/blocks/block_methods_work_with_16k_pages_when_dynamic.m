// For the ABI that has no static library.
// abi: gnustep
// arch: aarch64
// env: QEMU_PAGESIZE=16384
#include "block_methods_need_no_writable_code.m"
