// format: 1
// kind: fix
// step: 2
// title: Twenty per cent, or twenty coins?
//
// An offer takes off either some coins or a percentage. With 20 per cent off, a
// price of 50 should become 40. Repair the program, so that it prints
//     45 40

#include <stdio.h>

enum offer_kind {
    OFFER_COINS,
    OFFER_PERCENT
};

struct offer {
    enum offer_kind kind;
    union {
        int coins;
        int percent;
    } as;
};

static int price_with(int price, struct offer offer) {
    if (offer.kind == OFFER_COINS) {
        return price - offer.as.coins;
    }
    return price - price * offer.as.percent / 100;
}

int main(void) {
    struct offer offer = {.kind = OFFER_COINS, .as.coins = 5};
    printf("%d ", price_with(50, offer));

    // BEGIN GAP
    //| offer.as.percent = 20;
    offer.kind = OFFER_PERCENT;
    offer.as.percent = 20;
    // END GAP
    printf("%d\n", price_with(50, offer));
    return 0;
}

// OUTPUT
// 45 40
// WHY
// Storing a member does not change the tag, which still said coins. So the 20
// was read back through the other name. Set the tag and its member together,
// every time.
