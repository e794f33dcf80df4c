#include "errors.h"
#include <objc/objc-exception.h>

static id replacement;

static id replace(id exception UNUSED) {
    note("preprocess");
    return replacement;
}

static int match_disk_errors_only(Class type, id exception) {
    CHECK_EQ(exception, replacement);
    return type == [DiskError class];
}

int main(void) {
    replacement = [Error new];
    objc_exception_preprocessor identity = objc_setExceptionPreprocessor(replace);
    objc_exception_matcher by_class = objc_setExceptionMatcher(match_disk_errors_only);
    CHECK_EQ(identity(replacement), replacement);
    CHECK(by_class([Error class], replacement) && !by_class([DiskError class], replacement));

    @try {
        @try {
            throw_object([NSObject new]);
        } @catch (Error *refused) {
            note("error");
        }
    } @catch (DiskError *caught) {
        note((id)caught == replacement ? "replacement" : "original");
    }
    CHECK_EVENTS("preprocess replacement");
}
