/* What compilers and language bridges need of blocks. */

#include <objc/blocks_runtime.h>

/** What all blocks of one literal share. The helpers are absent if it captures only plain data. */
struct Block_descriptor {
    unsigned long reserved;
    unsigned long size;
    void (*copy_helper)(void *destination, void *source);
    void (*dispose_helper)(void *source);
    const char *encoding;
};

/** The start of every block. Its captures follow. */
struct Block_layout {
    void *isa;
    int flags;
    int reserved;
    void (*invoke)(void *block, ...);
    struct Block_descriptor *descriptor;
};

@declarations@
