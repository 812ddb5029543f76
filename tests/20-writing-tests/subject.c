// The hall of fame, in all its versions. The planted bugs are in this file, so
// reading it before you have caught them spoils the lesson.
//
// The two correct versions differ wherever fame.h leaves them free to. Each
// faulty one is the first of those with a single change, and none of them
// touches memory that it should not.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "fame.h"
#include "fame_versions.h"

int subject_variant(void);

static bool is_version(enum version version) {
    return subject_variant() == (int)version;
}

static bool overtakes(int shots, const struct fame_entry *entry) {
    return is_version(BUG_EQUAL_VALUES) ? shots <= entry->shots : shots < entry->shots;
}

static void move_down(struct fame_entry entries[], int index) {
    if (is_version(BUG_ORDINARY_CASE)) {
        entries[index + 1].shots = entries[index].shots;
    } else {
        entries[index + 1] = entries[index];
    }
}

static struct fame_entry entry_for(const char name[], int shots) {
    struct fame_entry entry = {.shots = shots};
    const int length = is_version(BUG_LONG_TEXT) ? FAME_NAME_LENGTH - 1 : FAME_NAME_LENGTH;
    snprintf(entry.name, sizeof entry.name, "%.*s", length, name);
    return entry;
}

// Opens a gap in the table, and puts the win in it.
static int add_by_shifting(struct fame *fame, const char name[], int shots) {
    if (shots < FAME_FEWEST_SHOTS || (is_version(BUG_BOUNDARY) && shots == FAME_FEWEST_SHOTS)) {
        return -1;
    }
    const struct fame_entry entry = entry_for(name, shots);
    int gap = fame->count;
    while (gap > 0 && overtakes(shots, &fame->entries[gap - 1])) {
        gap--;
    }
    if (gap == FAME_PLACES) {
        if (is_version(BUG_FULL_TABLE)) {
            fame->entries[FAME_PLACES - 1] = entry;
        }
        return 0;
    }
    if (fame->count < FAME_PLACES) {
        fame->count++;
    }
    for (int index = fame->count - 2; index >= gap; index--) {
        move_down(fame->entries, index);
    }
    fame->entries[gap] = entry;
    return gap + 1;
}

// An empty table, with rubbish in every byte that has no meaning.
static struct fame littered_table(void) {
    struct fame fame;
    memset(&fame, '?', sizeof fame);
    fame.count = 0;
    for (int index = 0; index < FAME_PLACES; index++) {
        fame.entries[index].name[FAME_NAME_LENGTH] = '\0';
    }
    return fame;
}

static void append(struct fame *fame, const char name[], int shots) {
    if (fame->count < FAME_PLACES) {
        struct fame_entry *entry = &fame->entries[fame->count++];
        snprintf(entry->name, sizeof entry->name, "%.*s", FAME_NAME_LENGTH, name);
        entry->shots = shots;
    }
}

// Builds a new table: the entries ahead of the win, the win, then the rest.
static int add_by_merging(struct fame *fame, const char name[], int shots) {
    if (shots < FAME_FEWEST_SHOTS) {
        return -FAME_FEWEST_SHOTS;
    }
    struct fame merged = littered_table();
    int ahead = 0;
    for (; ahead < fame->count && fame->entries[ahead].shots <= shots; ahead++) {
        append(&merged, fame->entries[ahead].name, fame->entries[ahead].shots);
    }
    if (ahead == FAME_PLACES) {
        return 0;
    }
    append(&merged, name, shots);
    for (int index = ahead; index < fame->count; index++) {
        append(&merged, fame->entries[index].name, fame->entries[index].shots);
    }
    *fame = merged;
    return ahead + 1;
}

struct fame fame_new(void) {
    return is_version(CORRECT_BY_MERGING) ? littered_table() : (struct fame){0};
}

int fame_add(struct fame *fame, const char name[], int shots) {
    return is_version(CORRECT_BY_MERGING) ? add_by_merging(fame, name, shots)
                                          : add_by_shifting(fame, name, shots);
}
