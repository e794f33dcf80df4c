// Ordinary ARC code: builds a tree of views, sends an event up from each leaf, restyles it and drops it.
#include "row.h"
#include "runtime.h"

enum { FAN_OUT = 4, DEPTH = 4, LEAVES = 256, VIEWS = 341 };

static long live_views;

@interface Style : Root
@property(nonatomic) long weight;
@end

@implementation Style
+ (instancetype)styleWithWeight:(long)weight {
    Style *style = [[self alloc] init];
    style.weight = weight;
    return style;
}
@end

@interface Event : Root
@property(nonatomic, weak) id source;
@property(nonatomic) long score;
@end

@implementation Event
@end

@interface View : Root
@property(nonatomic, weak) View *parent;
@property(nonatomic, strong) View *firstChild;
@property(nonatomic, strong) View *nextSibling;
@property(atomic, strong) Style *style;
@end

@implementation View
+ (instancetype)treeOfDepth:(int)depth {
    View *view = [[self alloc] init];
    for (int i = 0; depth > 0 && i < FAN_OUT; i++) [view addChild:[self treeOfDepth:depth - 1]];
    return view;
}

- (instancetype)init {
    if ((self = [super init])) {
        _style = [Style styleWithWeight:1];
        live_views++;
    }
    return self;
}

- (void)dealloc { live_views--; }

- (void)addChild:(View *)child {
    child.parent = self;
    child.nextSibling = self.firstChild;
    self.firstChild = child;
}

- (void)handle:(Event *)event {
    if ([event.source isKindOfClass:[View class]]) event.score += self.style.weight;
}

- (long)clickLeaves {
    if (!self.firstChild) {
        @autoreleasepool {
            Event *event = [[Event alloc] init];
            event.source = self;
            for (View *view = self; view; view = view.parent) [view handle:event];
            return event.score;
        }
    }
    long score = 0;
    for (View *child = self.firstChild; child; child = child.nextSibling) score += [child clickLeaves];
    return score;
}

- (void)addWeight:(long)weight {
    self.style = [Style styleWithWeight:self.style.weight + weight];
    for (View *child = self.firstChild; child; child = child.nextSibling) [child addWeight:weight];
}
@end

static void time_trees(Class kind, long count) {
    start_clock();
    for (long i = 0; i < count; i++) {
        @autoreleasepool {
            View *tree = [kind treeOfDepth:DEPTH];
            CHECK([tree clickLeaves] == LEAVES * (DEPTH + 1));
            [tree addWeight:2];
            CHECK(live_views == VIEWS);
            CHECK([tree clickLeaves] == 3 * LEAVES * (DEPTH + 1));
        }
        CHECK(live_views == 0);
    }
    stop_clock(count * VIEWS);
}

#if HAS_BLOCKS
// Does the same work through a stored handler and an enumeration block.
@interface BlockView : View
@property(nonatomic, copy) void (^handler)(Event *);
@end

@implementation BlockView
- (instancetype)init {
    if ((self = [super init])) {
        __weak BlockView *weakSelf = self;
        self.handler = ^(Event *event) {
            if ([event.source isKindOfClass:[View class]]) event.score += weakSelf.style.weight;
        };
    }
    return self;
}

- (void)handle:(Event *)event { self.handler(event); }

- (void)visit:(void (^)(View *))visitor {
    visitor(self);
    for (View *child = self.firstChild; child; child = child.nextSibling) [(BlockView *)child visit:visitor];
}

- (void)addWeight:(long)weight {
    __block long visited = 0;
    [self visit:^(View *view) {
        view.style = [Style styleWithWeight:view.style.weight + weight];
        visited++;
    }];
    CHECK(visited == VIEWS);
}
@end

ROW(mixed, mixed_blocks, "view tree: properties, weak parents, blocks, pools") {
    time_trees([BlockView class], count);
}
#endif

// Lets a runtime that has ARC but leaves blocks to its framework compete too.
ROW(mixed, mixed_no_blocks, "view tree with methods in place of blocks") { time_trees([View class], count); }
