// abi: gnustep
// arch: aarch64
// env: QEMU_PAGESIZE=65536
// env: GLIBC_TUNABLES=glibc.rtld.optional_static_tls=65536
// qemu maps only part of the dynamic linker's last page. The tunable keeps thread-local storage out of it.
#include "block_methods_need_no_writable_code.m"
