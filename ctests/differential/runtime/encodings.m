#include "root.h"

typedef int Vector __attribute__((vector_size(16)));
struct Padded { char a; double b; short c; };
struct Nested { char a; struct Padded b[2]; int *c; long double d; };
union Either { char a[13]; int b; };
struct Mixed { char a; union Either b; _Complex float c; _Bool d; };
struct Bits { unsigned a : 3; int b : 7; char c; unsigned long d : 40; short e; };
struct Linked { struct Linked *next; void (*function)(void); id object; const char *text; };

static void measure(const char *type) {
    printf("%s: size %d, alignment %d, aligned %d, promoted %d\n", type, objc_sizeof_type(type),
           objc_alignof_type(type), objc_aligned_size(type), objc_promoted_size(type));
}

static void lay_out(const char *type) {
    struct objc_struct_layout layout;
    unsigned offset, alignment, size;
    const char *member;
    measure(type);
    objc_layout_structure(type, &layout);
    while (objc_layout_structure_next_member(&layout)) {
        objc_layout_structure_get_info(&layout, &offset, &alignment, &member);
        printf("  at %u, alignment %u: %s\n", offset, alignment, member);
        objc_layout_structure_get_info(&layout, NULL, NULL, NULL);
    }
    objc_layout_finish_structure(&layout, &size, &alignment);
    printf("  size %u, alignment %u\n", size, alignment);
}

@interface Holder : Root {
    struct Padded named;
    Root *typed;
}
@end
@implementation Holder
- (oneway void)send:(in bycopy id)a into:(out int *)b both:(inout const char *)c far:(byref id)d {
    (void)a, (void)b, (void)c, (void)d;
}
- (struct Padded)pad:(struct Padded)value by:(float)amount { return value; }
@end

// For a type that is not there, GCC's header promises an empty string and its runtime returns NULL.
static const char *or_empty(const char *text) { return text ? text : ""; }

static void take_apart(Method method) {
    unsigned count = method_getNumberOfArguments(method);
    char buffer[65] = "", *copy = method_copyReturnType(method);
    memset(buffer, 'x', 64);
    method_getReturnType(method, buffer, 64);
    printf("%u arguments, returns \"%s\" \"%s\" %d\n", count, or_empty(copy), buffer, buffer[63]);
    free(copy);
    for (unsigned index = 0; index <= count; index++) {
        char cut[4] = "xxx";
        copy = method_copyArgumentType(method, index);
        method_getArgumentType(method, index, buffer, 64);
        method_getArgumentType(method, index, cut, 2);
        printf("  %u: \"%s\" \"%s\" \"%s\"\n", index, or_empty(copy), buffer, cut);
        free(copy);
    }
    for (const char *type = method_getTypeEncoding(method); type && *type; type = objc_skip_argspec(type))
        printf("  %s: qualifiers %u, then %s, then %s, then %s\n", type, objc_get_type_qualifiers(type),
               objc_skip_type_qualifiers(type), objc_skip_typespec(type),
               objc_skip_offset(objc_skip_typespec(type)));
}

int main(void) {
    for (const char *code = "@#:cCsSiIlLqQfdDB*%"; *code; code++) measure((char[]){*code, 0});
    NUMBER(objc_sizeof_type("v"));
    measure(@encode(void *));
    measure(@encode(int (*)(void)));
    measure(@encode(short[3][5]));
    measure(@encode(struct Padded[3]));
    measure(@encode(_Complex char));
    measure(@encode(_Complex double));
    measure(@encode(_Complex long double));
    measure(@encode(Vector));
    measure("[0i]");
    measure("\"name\"i");
    lay_out(@encode(struct Padded));
    lay_out(@encode(struct Nested));
    measure(@encode(union Either));
    lay_out(@encode(struct Mixed));
    lay_out(@encode(struct Bits));
    lay_out(@encode(struct Linked));
    lay_out("{Empty=}");
    lay_out(ivar_getTypeEncoding(class_getInstanceVariable([Holder class], "named")));
    measure(ivar_getTypeEncoding(class_getInstanceVariable([Holder class], "typed")));

    const char *types[] = {"@\"Root\"i", "\"name\"ic", "^^{Opaque}i", "b0I3i", "![16,16i]c", "jdi",
                           "[2(?=ic)]i", "rn^vi",      "?i",          "|@i",   "{A=\"x\"i\"y\"{B=c}}d"};
    for (unsigned i = 0; i < sizeof types / sizeof *types; i++)
        printf("after %s comes %s\n", types[i], objc_skip_typespec(types[i]));
    for (const char *code = "rnNoORV|i"; *code; code++) printf("%s: %u, %u\n", code,
        objc_get_type_qualifiers(code), objc_get_type_qualifiers((char[]){*code, 'i', 0}));
    TEXT(objc_skip_offset("+8i"));
    TEXT(objc_skip_offset("-16i"));
    TEXT(objc_skip_offset("i"));
    take_apart(class_getInstanceMethod([Holder class], @selector(send:into:both:far:)));
    take_apart(class_getInstanceMethod([Holder class], @selector(pad:by:)));
    take_apart(NULL);
    ENDING(objc_sizeof_type("~"));
}
