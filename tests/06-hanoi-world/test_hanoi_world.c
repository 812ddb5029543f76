// Each world here has exactly the rows that its game needs, so that a step
// outside them is caught.
#include <string.h>

#include "hanoi_world.h"
#include "harness.h"
#include "support_hanoi.h"

enum {
    RANDOM_CASES = 200,
    LEFT_OVER = 77
};

static const struct tower_case {
    const char *name;
    const char *position;
    int tower;
} TOWER_CASES[] = {
    {"a tower with two discs", "220", 2}, {"a tower with one disc", "220", 0},
    {"an empty tower", "220", 1},         {"a full tower", "000", 0},
    {"a game with one disc", "1", 1},     {"a game with five discs", "01211", 1},
};

// The table's cases, and then random ones of every size.
static void for_each_tower(void (*check)(struct tower_case)) {
    for (size_t i = 0; i < COUNT(TOWER_CASES); i++) {
        check(TOWER_CASES[i]);
    }
    for (int i = 0; i < RANDOM_CASES; i++) {
        const int discs = 1 + i * MAX_DISCS / RANDOM_CASES;
        check((struct tower_case){text("a game with %d discs", discs), random_position(discs),
                                  chance_between(0, TOWERS - 1)});
    }
}

static void begin(int world[][TOWERS], struct tower_case c) {
    trying("%s (tower %d)", c.name, c.tower);
    set_position(world, c.position);
    show_world(world, discs_in(c.position));
}

static int height_of(struct tower_case c) {
    int height = 0;
    for (const char *disc = c.position; *disc != '\0'; disc++) {
        height += *disc == '0' + c.tower;
    }
    return height;
}

static int smallest_disc_of(struct tower_case c) {
    const char *disc = strchr(c.position, '0' + c.tower);
    return disc == NULL ? NO_DISC : (int)(disc - c.position) + 1;
}

static void expect_unchanged(int world[][TOWERS], const char *position) {
    tip("This function only looks at the world. It must not change it.");
    expect_position(world, position);
}

Test(world_start, all_the_discs_stand_on_the_first_tower) {
    static const int SIZES[] = {3, 1, 2, 4, 5, 6, 7, 8, 9, 10};
    for (size_t i = 0; i < COUNT(SIZES); i++) {
        const int discs = SIZES[i];
        int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
        for (int cell = 0; cell < (discs + 1) * TOWERS; cell++) {
            world[cell / TOWERS][cell % TOWERS] = LEFT_OVER;
        }
        trying("a new game with %d disc%s", discs, discs == 1 ? "" : "s");
        tip("Every cell held %d before the call, so a %d is a cell that you never set. The rows "
            "are 0 to %d, both included.",
            LEFT_OVER, LEFT_OVER, discs);
        world_start(world, discs);
        expect_position(world, repeated("0", (size_t)discs));
    }
}

static void check_free_slot(struct tower_case c) {
    const int discs = discs_in(c.position);
    int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
    begin(world, c);
    tip("The free slot is the lowest empty row. Lower rows have larger numbers.");
    expect_int(text("free_slot(world, %d, %d)", discs, c.tower), free_slot(world, discs, c.tower),
               discs - height_of(c));
    expect_unchanged(world, c.position);
}

Test(free_slot, a_dropped_disc_lands_in_the_lowest_empty_row) {
    for_each_tower(check_free_slot);
}

static void check_top_disc(struct tower_case c) {
    const int discs = discs_in(c.position);
    int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
    begin(world, c);
    tip("Return what the cell holds, the disc's size, and not the number of its row.");
    expect_int(text("top_disc(world, %d, %d)", discs, c.tower), top_disc(world, discs, c.tower),
               smallest_disc_of(c));
    expect_unchanged(world, c.position);
}

Test(top_disc, the_top_disc_is_the_highest_on_its_tower) {
    for_each_tower(check_top_disc);
}

static void check_remove_disc(struct tower_case c) {
    const int discs = discs_in(c.position);
    int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
    int after[discs + 1][TOWERS];
    set_position(after, c.position);
    if (height_of(c) > 0) {
        after[discs + 1 - height_of(c)][c.tower] = NO_DISC;
    }
    begin(world, c);
    tip("Keep the disc's size in a variable before you empty its cell.");
    expect_int(text("remove_disc(world, %d, %d)", discs, c.tower),
               remove_disc(world, discs, c.tower), smallest_disc_of(c));
    tip("The top disc's cell becomes NO_DISC, and every other cell stays as it was.");
    expect_world(world, after, discs);
}

Test(remove_disc, the_top_disc_leaves_and_nothing_else_moves) {
    for_each_tower(check_remove_disc);
}

static void check_is_solved(const char *name, const char *position, bool expected) {
    const int discs = discs_in(position);
    int(*world)[TOWERS] = fenced_memory((size_t)(discs + 1) * sizeof *world);
    trying("%s", name);
    set_position(world, position);
    show_world(world, discs);
    tip("The game is won when every disc is on GOAL_TOWER, which is tower 2, and only then.");
    expect_bool(text("is_solved(world, %d)", discs), is_solved(world, discs), expected);
    expect_unchanged(world, position);
}

Test(is_solved, only_a_full_last_tower_wins) {
    check_is_solved("all the discs on the last tower", "222", true);
    check_is_solved("a new game", "000", false);
    check_is_solved("all the discs on the middle tower", "111", false);
    for (int discs = 1; discs <= MAX_DISCS; discs++) {
        const char *won = repeated("2", (size_t)discs);
        check_is_solved(text("a won game with %d discs", discs), won, true);
        for (int disc = 0; disc < discs; disc++) {
            for (int tower = 0; tower < GOAL_TOWER; tower++) {
                check_is_solved(text("disc %d is still on tower %d", disc + 1, tower),
                                text("%.*s%d%s", disc, won, tower, won + disc + 1), false);
            }
        }
    }
}
