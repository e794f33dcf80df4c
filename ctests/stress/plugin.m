// Copied and renumbered for each load, which spoils its symbol table: so it must not look up its own names.
// flags: -Wl,-Bsymbolic
#include "check.h"

void plugin_did_load(void);

@interface Plugin0000 : NSObject
@end
@implementation Plugin0000
+ (void)load { plugin_did_load(); }
@end

@interface Plugin0000 (Answering)
@end
@implementation Plugin0000 (Answering)
- (int)answer { return 42; }
@end
