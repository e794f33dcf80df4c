// What an application asks of Foundation under ARC: model objects with weak parents, collections, strings,
// sorting with blocks, key-value coding and notifications.
#import <Foundation/Foundation.h>

#include "check.h"

enum { ROUNDS = 20, ALBUMS = 100, TRACKS = 20 };

@class Album;

@interface Track : NSObject
@property(copy) NSString *title;
@property(strong) NSNumber *seconds;
@property(weak) Album *album;
@end
@implementation Track
@end

@interface Album : NSObject
@property(nonatomic, strong) NSMutableArray *tracks;
@property(nonatomic) long plays;
@end
@implementation Album
- (void)played:(NSNotification *)notification {
    if ([notification object] == self) _plays++;
}
@end

static Album *make_album(int number) {
    Album *album = [Album new];
    album.tracks = [NSMutableArray array];
    for (int i = 0; i < TRACKS; i++) {
        Track *track = [Track new];
        track.title = [NSString stringWithFormat:@"Track %d of %d", i, number];
        track.seconds = @((number * 31 + i * 17) % 600);
        track.album = album;
        [album.tracks addObject:track];
    }
    return album;
}

static void play_library(void) {
    NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
    NSMutableArray *albums = [NSMutableArray array];
    NSMutableDictionary *by_title = [NSMutableDictionary dictionary];
    for (int i = 0; i < ALBUMS; i++) {
        Album *album = make_album(i);
        [albums addObject:album];
        [center addObserver:album selector:@selector(played:) name:@"Played" object:album];
        for (Track *track in album.tracks) by_title[track.title] = track;
    }
    NSArray *playlist = [[by_title allValues] sortedArrayUsingComparator:^(Track *left, Track *right) {
        return [left.seconds compare:right.seconds];
    }];
    for (Track *track in playlist) {
        CHECK(by_title[[track valueForKey:@"title"]] == track);
        [center postNotificationName:@"Played" object:track.album];
    }
    for (Album *album in albums) {
        CHECK(album.plays == TRACKS);
        [center removeObserver:album];
    }
}

int main(void) {
    for (int round = 0; round < ROUNDS; round++) {
        @autoreleasepool {
            play_library();
        }
    }
    return 0;
}
