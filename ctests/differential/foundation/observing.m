// Key-value coding, and observing, which builds a subclass at run time.
#import <Foundation/Foundation.h>
#include "show.h"

@interface Account : NSObject {
    NSString *owner;
    double balance;
    NSRange span;
    int hidden;
    Account *partner;
}
@property(copy) NSString *owner;
@property double balance;
@property NSRange span;
@property(retain) Account *partner;
@end
@implementation Account
@synthesize owner, balance, span, partner;
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
    OBJECT(path);
    OBJECT([change objectForKey:NSKeyValueChangeOldKey]);
    OBJECT([change objectForKey:NSKeyValueChangeNewKey]);
}
@end

int main(void) {
    NSAutoreleasePool *pool = [NSAutoreleasePool new];
    Account *account = [Account new], *watcher = [Account new];
    account.partner = [Account new];
    NSArray *paths = [@"owner balance span hidden partner.balance" componentsSeparatedByString:@" "];
    int options = NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew;
    for (NSString *path in paths) [account addObserver:watcher forKeyPath:path options:options context:NULL];
    CLASS(object_getClass(account));
    CLASS([account class]);
    account.owner = @"Ada";
    account.balance = 12.5;
    account.span = NSMakeRange(2, 3);
    [account setValue:[NSNumber numberWithInt:7] forKey:@"hidden"];
    [account setValue:[NSNumber numberWithInt:4] forKeyPath:@"partner.balance"];
    for (NSString *path in paths) [account removeObserver:watcher forKeyPath:path];
    account.balance = 20;
    CLASS(object_getClass(account));
    for (NSString *path in paths) OBJECT([account valueForKeyPath:path]);
    OBJECT([[NSArray arrayWithObjects:account, account.partner, nil] valueForKeyPath:@"@sum.balance"]);
    [pool release];
}
