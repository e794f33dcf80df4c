// What the start object needs to know about x86_64.

#define BRANCH_PROTECTION_PROPERTY 0xc0000002
#define BRANCH_PROTECTION_FEATURES 3 // IBT and shadow stack

.macro tail_call function, argument
    endbr64
    lea \argument(%rip), %rdi
    jmp \function@PLT
.endm
