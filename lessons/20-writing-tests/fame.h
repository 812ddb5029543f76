// A hall of fame for Battleship: the three wins that took the fewest shots.
// These functions are already written. Your job is to test them.
#ifndef FAME_H
#define FAME_H

#define FAME_PLACES 3
#define FAME_NAME_LENGTH 7

// The standard fleet covers 17 cells, so nobody can win in fewer shots.
#define FAME_FEWEST_SHOTS 17

struct fame_entry {
    char name[FAME_NAME_LENGTH + 1];
    int shots;
};

// The first `count` entries are in use, with the fewest shots first. Place 1 is
// entries[0]. The entries that are not in use may hold anything, and so may the
// bytes after a name's terminator.
struct fame {
    int count;
    struct fame_entry entries[FAME_PLACES];
};

// Returns an empty table: its count is 0.
struct fame fame_new(void);

// Enters a win in the table, and returns its place, from 1 to FAME_PLACES.
// `name` may be any string, and `shots` any number.
//
//   - The win goes behind every entry with fewer shots or as many, and ahead of
//     the rest. Those each move down one place. If the table was full, its last
//     entry drops out.
//   - A name longer than FAME_NAME_LENGTH characters is cut to that length.
//   - If the table is full and the win beats none of its entries, the answer is
//     0 and the table stays as it was.
//   - If `shots` is below FAME_FEWEST_SHOTS, the win is refused: the answer is
//     some negative number, and the table stays as it was.
int fame_add(struct fame *fame, const char name[], int shots);

#endif
