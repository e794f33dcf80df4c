// abi: apple gnustep
// arch: x86_64
#include "classes.h"
#include "registers.h"

static int initializations;

static void initialize(SELF_AND_CMD) {
    initializations++;
    clobber_scratch_registers();
}

// Defines `send_BITS()`, which passes eight vectors in registers and one on the stack to a fresh class.
#define DEFINE_SEND(BITS, FEATURE)                                                                          \
    typedef long V##BITS __attribute__((vector_size(BITS / 8)));                                            \
    __attribute__((target(FEATURE))) static void receive_##BITS(SELF_AND_CMD, V##BITS a, V##BITS b,         \
                                                                V##BITS c, V##BITS d, V##BITS e, V##BITS f, \
                                                                V##BITS g, V##BITS h, V##BITS i) {          \
        V##BITS all[] = {a, b, c, d, e, f, g, h, i};                                                        \
        for (int n = 0; n < 9; n++)                                                                         \
            for (int lane = 0; lane < BITS / 64; lane++) CHECK_EQ(all[n][lane], 100 * n + lane + 1);        \
    }                                                                                                       \
    __attribute__((target(FEATURE))) static void send_##BITS(void) {                                        \
        Class cls = make_class(root_class(), "Takes" #BITS);                                                \
        SEL take = sel_registerName("take:::::::::");                                                       \
        class_addMethod(object_getClass((id)cls), sel_registerName("initialize"), CAST(IMP, initialize),    \
                        "v@:");                                                                             \
        class_addMethod(object_getClass((id)cls), take, CAST(IMP, receive_##BITS), "v@:");                  \
        __typeof__(receive_##BITS) *volatile send = CAST(__typeof__(receive_##BITS) *, objc_msgSend);       \
        V##BITS v = {0};                                                                                    \
        for (int lane = 0; lane < BITS / 64; lane++) v[lane] = lane + 1;                                    \
        initializations = 0;                                                                                \
        for (int round = 0; round < 2; round++)                                                             \
            send((id)cls, take, v, v + 100, v + 200, v + 300, v + 400, v + 500, v + 600, v + 700, v + 800); \
        CHECK_EQ(initializations, 1);                                                                       \
    }

DEFINE_SEND(128, "sse2")
DEFINE_SEND(256, "avx")
DEFINE_SEND(512, "avx512f")

int main(void) {
    send_128();
    if (__builtin_cpu_supports("avx")) send_256();
    if (__builtin_cpu_supports("avx512f")) send_512();
}
