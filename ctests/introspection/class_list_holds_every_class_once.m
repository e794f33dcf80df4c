// abi: apple gnustep
#include "classes.h"
#include "person.h"

static int occurrences(Class *classes, unsigned count, const char *name) {
    int found = 0;
    for (unsigned i = 0; i < count; i++) found += !strcmp(class_getName(classes[i]), name);
    return found;
}

int main(void) {
    int before = objc_getClassList(NULL, 0);
    Class built = make_class(root_class(), "Built");
    CHECK_EQ(objc_getClassList(NULL, 0), before + 1);

    // Nothing has used Teacher yet.
    unsigned count;
    Class *classes = objc_copyClassList(&count);
    CHECK(count == (unsigned)before + 1 && !classes[count]);
    CHECK(occurrences(classes, count, "Teacher") == 1 && occurrences(classes, count, "Built") == 1);
    CHECK_EQ(occurrences(classes, count, "NSObject"), 1);
    free(classes);

    Class few[3] = {Nil, Nil, Nil};
#ifdef ABI_GNUSTEP
    CHECK_EQ(objc_getClassList(few, 2), 2);
#else
    CHECK_EQ(objc_getClassList(few, 2), count);
#endif
    CHECK(few[0] && few[1] && !few[2]);

    CHECK(objc_lookUpClass("Built") == built && objc_getRequiredClass("Built") == built);
    CHECK(!objc_getClass("Absent") && !objc_lookUpClass("Absent") && !objc_getMetaClass("Absent"));
}
