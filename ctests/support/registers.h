// Overwrites the registers that carry arguments and results, as any function is free to.
#pragma once

#include "check.h"

static inline void clobber_scratch_registers(void) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("avx")) __asm__ volatile("vzeroall");
    __asm__ volatile(".irp r, rax, rcx, rdx, rsi, rdi, r8, r9, r10, r11\n movq $-1, %%\\r\n .endr\n"
                     ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n pcmpeqd %%xmm\\n, %%xmm\\n\n .endr" ::
                         : "rax", "rcx", "rdx", "rsi", "rdi", "r8", "r9", "r10", "r11", "xmm0", "xmm1",
                           "xmm2", "xmm3", "xmm4", "xmm5", "xmm6", "xmm7");
#else
    __asm__ volatile(
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17\n mov x\\n, #-1\n .endr\n"
        ".irp n, 0, 1, 2, 3, 4, 5, 6, 7\n movi v\\n\\().16b, #0xff\n .endr" ::
            : "x0", "x1", "x2", "x3", "x4", "x5", "x6", "x7", "x8", "x9", "x10", "x11", "x12", "x13", "x14",
              "x15", "x16", "x17", "v0", "v1", "v2", "v3", "v4", "v5", "v6", "v7");
#endif
}

// Too large for registers, so it is returned through a hidden pointer.
typedef struct {
    long values[6];
} Large;

static inline Large large_from(long first) {
    Large large = {{first, first + 1, first + 2, first + 3, first + 4, first + 5}};
    return large;
}

static inline bool is_large_from(Large large, long first) {
    Large expected = large_from(first);
    return !memcmp(&large, &expected, sizeof large);
}

// Only x86_64 has separate entry points for such results.
#if defined(__x86_64__)
#define STRET(function) function##_stret
#else
#define STRET(function) function
#endif
