// abi: apple
// arch: aarch64
// env: QEMU_PAGESIZE=16384
// flags: -static
// Static because qemu maps only part of the dynamic linker's last page when pages are this large.
#include "block_methods_need_no_writable_code.m"
