// What the start object needs to know about arm64.

#define BRANCH_PROTECTION_PROPERTY 0xc0000000
#define BRANCH_PROTECTION_FEATURES 3 // BTI and pointer authentication

.macro tail_call function, argument
    bti c
    adrp x0, \argument
    add x0, x0, :lo12:\argument
    b \function
.endm
