// format: 1
// kind: write
// step: 3
// title: Look at the tag first
//
// Write `postage`. A card costs 1. A letter costs 2, and 1 more for each whole
// 100 grams. A parcel costs its width plus its height. The program should print
//     1 4 13

#include <stdio.h>

enum post_kind {
    POST_CARD,
    POST_LETTER,
    POST_PARCEL
};

struct box {
    int width;
    int height;
};

struct post {
    enum post_kind kind;
    union {
        int grams; // POST_LETTER
        struct box box; // POST_PARCEL
    } as;
};

static int postage(struct post post) {
    // BEGIN GAP
    //| // TODO: switch on the tag, and read only the member that it names.
    //| return 0;
    switch (post.kind) {
    case POST_CARD:
        return 1;
    case POST_LETTER:
        return 2 + post.as.grams / 100;
    case POST_PARCEL:
        return post.as.box.width + post.as.box.height;
    }
    return 0;
    // END GAP
}

int main(void) {
    struct post card = {.kind = POST_CARD};
    struct post letter = {.kind = POST_LETTER, .as.grams = 250};
    struct post parcel = {.kind = POST_PARCEL, .as.box = {8, 5}};
    printf("%d %d %d\n", postage(card), postage(letter), postage(parcel));
    return 0;
}

// OUTPUT
// 1 4 13
// WHY
// Each case reads its own member and no other, and the card reads none. With no
// default, the compiler will point at this switch on the day that a fourth kind
// is added. hunt_report has the same shape.
