// The start object, which the linker adds to every image that names the library.
//
// clang emits Apple's metadata into named sections but no code that announces them. This object
// holds their bounds in a descriptor, an ELF note by which the runtime finds the descriptor before
// the image's constructors have run, and an early constructor that runs the image's +load methods.
// It is one COMDAT group, so naming the library twice links it once.
//
// Linked programs carry the descriptor, so its layout (`Descriptor` in image.rs) only ever grows.

#include "start.inc"

// Each section exists, if empty. Otherwise bfd looks for its bounds in the libraries, and fails.
.macro section_bounds name
    .pushsection \name, "awG", %progbits, __objc_rt_image, comdat
    .balign 8
    .popsection
    .weak __start_\name, __stop_\name
    .hidden __start_\name, __stop_\name
    .quad __start_\name, __stop_\name
.endm

// Null unless the image can see a C++ runtime.
.macro if_present symbol
    .weak \symbol
    .quad \symbol
.endm

    .section .data.objc_rt_image, "awG", %progbits, __objc_rt_image, comdat
    .balign 8
    .globl __objc_rt_image
    .hidden __objc_rt_image
    .type __objc_rt_image, %object
__objc_rt_image:
.Ldescriptor:
    .long 1 // version
    .long 0 // set once the runtime has mapped the image
    section_bounds objc_selrefs
    section_bounds objc_classlist
    section_bounds objc_nlclslist
    section_bounds objc_catlist
    section_bounds objc_nlcatlist
    section_bounds objc_classrefs
    section_bounds objc_superrefs
    section_bounds objc_protolist
    section_bounds objc_protorefs
    if_present __gxx_personality_v0
    if_present __cxa_allocate_exception
    if_present __cxa_throw
    if_present __cxa_rethrow
    if_present __cxa_begin_catch
    if_present __cxa_end_catch
    if_present __cxa_current_exception_type
    if_present _ZSt13set_terminatePFvvE
    if_present _ZTVN10__cxxabiv117__class_type_infoE
    if_present _ZSt9terminatev
    .size __objc_rt_image, . - __objc_rt_image

    .section .note.objc-rt, "aG", %note, __objc_rt_image, comdat
    .balign 4
    .long 8, 4, 1 // name size, payload size, type
    .asciz "objc-rt"
    .long .Ldescriptor - .

    .section .text.objc_rt_image, "axG", %progbits, __objc_rt_image, comdat
    .balign 4
.Lconstructor:
    tail_call _objc_rt_load_image, .Ldescriptor

    // After the C++ library's own set-up (90) and before any constructor of the program (101 and up).
    .section .init_array.00100, "awG", %init_array, __objc_rt_image, comdat
    .balign 8
    .quad .Lconstructor

    // Only lld reads this section. It names the script that keeps the metadata from --gc-sections, which
    // the installer respells as a full path where the linker would not look for it.
    .section .deplibs, "MS", %0x6fff4c04, 1
    .asciz "objc-rt-keep.ld"

    // Without this note, linking the object would switch off the image's branch protection.
    .section .note.gnu.property, "a", %note
    .balign 8
    .long 4, 16, 5
    .asciz "GNU"
    .long BRANCH_PROTECTION_PROPERTY, 4, BRANCH_PROTECTION_FEATURES, 0

    .section .note.GNU-stack, "", %progbits
