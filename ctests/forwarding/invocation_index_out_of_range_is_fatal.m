// aborts: has no argument 3
#include "check.h"
#include <objc/NSInvocation.h>

int main(void) {
    long value;
    NSMethodSignature *signature = [NSMethodSignature signatureWithObjCTypes:"v@:i"];
    [[NSInvocation invocationWithMethodSignature:signature] getArgument:&value atIndex:3];
}
