// The queue tests build and inspect nodes by hand, so each function is graded
// alone. A route is replayed jump by jump, so any shortest one passes.
#include <stdlib.h>

#include "harness.h"
#include "knight_paths.h"
#include "support_chess.h"

const bool kept_blocks_are_leaks = true;

enum {
    RANDOM_CASES = 60,
    LEFT_OVER = 77,
    LONG_QUEUE = 70,
    SQUARES = CHESS_SIDE * CHESS_SIDE
};

static const int QUEUE_LENGTHS[] = {0, 1, 2, 3, LONG_QUEUE};

static void choose_places(struct place places[], int count) {
    for (int i = 0; i < count; i++) {
        places[i] = (struct place){chance_between(0, 7), chance_between(0, 7)};
    }
}

static struct place_queue queue_of(const struct place places[], int count) {
    struct place_queue queue = {NULL, NULL};
    for (int i = count - 1; i >= 0; i--) {
        struct queue_node *node = malloc(sizeof *node);
        cr_assert_not_null(node);
        *node = (struct queue_node){places[i], queue.first};
        queue = (struct place_queue){node, i == count - 1 ? node : queue.last};
    }
    return queue;
}

static void free_nodes(struct queue_node *node) {
    while (node != NULL) {
        struct queue_node *next = node->next;
        free(node);
        node = next;
    }
}

static const char *nodes(int count) {
    return count == 0 ? "an empty queue" : text("a queue of %d", count);
}

static void expect_place(const char *what, struct place got, struct place expected) {
    expect_string(what, text("(%d, %d)", got.x, got.y), text("(%d, %d)", expected.x, expected.y));
}

static void expect_queue(struct place_queue queue, const struct place places[], int count) {
    const struct queue_node *last = NULL;
    const struct queue_node *node = queue.first;
    for (int i = 0; i < count; i++) {
        expect_that(node != NULL, "From `first` there should be %d nodes, and there are %d.", count,
                    i);
        expect_place(text("the place in node %d", i + 1), node->place, places[i]);
        last = node;
        node = node->next;
    }
    expect_that(node == NULL, "%s should be NULL now, and is not.",
                count == 0 ? "`first`" : "The last node's `next`");
    expect_that(queue.last == last, "`last` should %s now, and does not.",
                count == 0 ? "hold NULL" : "point to the last node");
}

Test(queue_push, a_place_joins_at_the_back) {
    for (size_t i = 0; i < COUNT(QUEUE_LENGTHS); i++) {
        const int count = QUEUE_LENGTHS[i];
        struct place places[LONG_QUEUE + 1];
        choose_places(places, count + 1);
        struct place_queue queue = queue_of(places, count);
        trying("pushing onto %s", nodes(count));
        tip("malloc does not clear a node, so set both its members. In an empty queue the new "
            "node is the first as well as the last.");
        expect_bool("queue_push", queue_push(&queue, places[count]), true);
        expect_queue(queue, places, count + 1);

        trying("pushing onto %s, when malloc returns NULL", nodes(count + 1));
        tip("Check what malloc returned before you change anything.");
        refuse_allocation(1);
        expect_bool("queue_push", queue_push(&queue, places[0]), false);
        refuse_allocation(0);
        expect_queue(queue, places, count + 1);
        free_nodes(queue.first);
    }
}

Test(queue_pop, nodes_leave_from_the_front_and_are_freed) {
    for (size_t i = 0; i < COUNT(QUEUE_LENGTHS); i++) {
        const int count = QUEUE_LENGTHS[i];
        struct place places[LONG_QUEUE];
        choose_places(places, count);
        struct place_queue queue = queue_of(places, count);
        for (int left = count; left > 0; left--) {
            struct place got = {LEFT_OVER, LEFT_OVER};
            trying("popping from %s", nodes(left));
            tip("%s", left == 1 ? "When the only node goes, `last` must stop pointing to it."
                                : "The second node becomes the first.");
            expect_bool("queue_pop", queue_pop(&queue, &got), true);
            expect_place("*place", got, places[count - left]);
            expect_queue(queue, places + count - left + 1, left - 1);
        }
        struct place got = {LEFT_OVER, LEFT_OVER};
        trying("popping from an empty queue");
        tip("With no node there is nothing to hand over, and *place stays as it was.");
        expect_bool("queue_pop", queue_pop(&queue, &got), false);
        expect_place("*place", got, (struct place){LEFT_OVER, LEFT_OVER});
        expect_queue(queue, places, 0);
    }
}

Test(queue_clear, every_node_is_freed) {
    for (size_t i = 0; i < COUNT(QUEUE_LENGTHS); i++) {
        struct place places[LONG_QUEUE];
        choose_places(places, QUEUE_LENGTHS[i]);
        struct place_queue queue = queue_of(places, QUEUE_LENGTHS[i]);
        trying("clearing %s", nodes(QUEUE_LENGTHS[i]));
        tip("A cleared queue must be ready to use again.");
        queue_clear(&queue);
        expect_queue(queue, places, 0);
    }
}

struct search {
    const char *name;
    struct chessboard board;
    struct place from;
};

static struct place nth_place(int n) {
    return (struct place){n % CHESS_SIDE, n / CHESS_SIDE};
}

static struct place after_jump(struct place from, int jump) {
    return (struct place){from.x + CHESS_JUMPS[jump].dx, from.y + CHESS_JUMPS[jump].dy};
}

static bool may_land(const struct chessboard *board, struct place at) {
    return at.x >= 0 && at.x < CHESS_SIDE && at.y >= 0 && at.y < CHESS_SIDE &&
           board->square[at.y][at.x] >= 0;
}

// With no queue: a square is n + 1 away if it has no distance yet and touches one that is n away.
static void find_rings(const struct search *search, int rings[][CHESS_SIDE]) {
    for (int n = 0; n < SQUARES; n++) {
        rings[nth_place(n).y][nth_place(n).x] = UNREACHABLE;
    }
    rings[search->from.y][search->from.x] = 0;
    for (int ring = 0, outermost = 0; ring <= outermost; ring++) {
        for (int n = 0; n < SQUARES; n++) {
            const struct place at = nth_place(n);
            for (int jump = 0; jump < KNIGHT_JUMPS && rings[at.y][at.x] == ring; jump++) {
                const struct place to = after_jump(at, jump);
                if (may_land(&search->board, to) && rings[to.y][to.x] == UNREACHABLE) {
                    rings[to.y][to.x] = outermost = ring + 1;
                }
            }
        }
    }
}

static void for_each_search(void (*check)(struct search)) {
    check((struct search){"an empty board", chess_board(""), {0, 0}});
    check((struct search){"the knight on the board", chess_board("//.....N"), {5, 2}});
    check((struct search){"enemies in the way", chess_board("N/..p/.k"), {0, 0}});
    check((struct search){"one way out", chess_board("N/..P"), {0, 0}});
    check((struct search){"no way out", chess_board("N/..P/.R"), {0, 0}});
    check((struct search){"a corner walled off", chess_board("k/..P/.R////.......N"), {7, 6}});
    for (int i = 0; i < RANDOM_CASES; i++) {
        check((struct search){"a crowded board", chess_random_board(1 + i % 3),
                              nth_place(chance_between(0, SQUARES - 1))});
    }
}

static const char *drawn_row(const int distances[]) {
    const char *line = "";
    for (int x = 0; x < CHESS_SIDE; x++) {
        line = text("%s%3d", line, distances[x]);
    }
    return line;
}

static void expect_distances(const struct search *search, int got[][CHESS_SIDE]) {
    int rings[CHESS_SIDE][CHESS_SIDE];
    find_rings(search, rings);
    for (int n = 0; n < SQUARES; n++) {
        const struct place at = nth_place(n);
        if (got[at.y][at.x] == rings[at.y][at.x]) {
            continue;
        }
        const struct grid grid = chess_grid(&search->board);
        show_nothing();
        show("%-12s%-26s%s", "board", "expected", "yours");
        for (int y = 0; y < CHESS_SIDE; y++) {
            show("%.8s  %s  %s", grid.cells[y], drawn_row(rings[y]), drawn_row(got[y]));
        }
        fail_because("distance[%d][%d] should be %d, and is %d.", at.y, at.x, rings[at.y][at.x],
                     got[at.y][at.x]);
    }
}

static bool measure(const struct search *search, int distance[][CHESS_SIDE]) {
    struct chessboard board = search->board;
    for (int n = 0; n < SQUARES; n++) {
        distance[nth_place(n).y][nth_place(n).x] = LEFT_OVER;
    }
    chess_show(&board);
    const bool succeeded = knight_distances(&board, search->from, distance);
    expect_chessboard(&board, &search->board);
    return succeeded;
}

static void check_distances(struct search search) {
    int(*distance)[CHESS_SIDE] = fenced_memory(CHESS_SIDE * sizeof *distance);
    trying("%s, from (%d, %d)", search.name, search.from.x, search.from.y);
    tip("A square gets its distance once, when it is first found. A %d is a cell that you never "
        "set. Capitals are the player's pieces.",
        LEFT_OVER);
    expect_bool("knight_distances", measure(&search, distance), true);
    expect_distances(&search, distance);
}

Test(knight_distances, every_square_gets_its_fewest_jumps) {
    for_each_search(check_distances);

    static const int ALONG_THE_EDGE[CHESS_SIDE] = {0, 3, 2, 3, 2, 3, 4, 5};
    int(*distance)[CHESS_SIDE] = fenced_memory(CHESS_SIDE * sizeof *distance);
    trying("the known distances from the corner of an empty board");
    measure(&(struct search){0}, distance);
    expect_ints("the top row", distance[0], ALONG_THE_EDGE, CHESS_SIDE);
    expect_int("the diagonal neighbour", distance[1][1], 4);
    expect_int("the far corner", distance[7][7], 6);
}

// A search that needs no malloc, or gets by without the block, may still succeed.
Test(knight_distances, running_out_of_memory_is_reported_and_leaks_nothing) {
    const struct search search = {.from = {3, 4}};
    bool was_refused = true;
    for (int nth = 1; was_refused; nth += 1 + nth / 8) {
        int(*distance)[CHESS_SIDE] = fenced_memory(CHESS_SIDE * sizeof *distance);
        trying("call %d of malloc returns NULL", nth);
        tip("If a push fails, clear the queue and return false.");
        refuse_allocation(nth);
        const bool succeeded = measure(&search, distance);
        was_refused = allocation_was_refused();
        if (succeeded || !was_refused) {
            expect_bool("knight_distances", succeeded, true);
            expect_distances(&search, distance);
        }
    }
}

static void expect_route(const struct search *search, struct place to, const int jumps[],
                         int length) {
    int rings[CHESS_SIDE][CHESS_SIDE];
    find_rings(search, rings);
    expect_int("knight_route", length, rings[to.y][to.x]);
    if (length == UNREACHABLE) {
        return;
    }
    show("your jumps: %s", listed(jumps, (size_t)length));
    tip("jumps[0] is the first jump, made from `from`. Store jump numbers, in order.");
    struct place at = search->from;
    for (int i = 0; i < length; i++) {
        expect_that(jumps[i] >= 0 && jumps[i] < KNIGHT_JUMPS &&
                        may_land(&search->board, after_jump(at, jumps[i])),
                    "jumps[%d] is %d, which is not a valid jump from (%d, %d).", i, jumps[i], at.x,
                    at.y);
        at = after_jump(at, jumps[i]);
    }
    expect_place("the end of the route", at, to);
}

static int find_route(const struct search *search, struct place to, int jumps[]) {
    struct chessboard board = search->board;
    for (int i = 0; i < LONGEST_ROUTE; i++) {
        jumps[i] = LEFT_OVER;
    }
    chess_show(&board);
    const int length = knight_route(&board, search->from, to, jumps);
    expect_chessboard(&board, &search->board);
    return length;
}

static void check_routes(struct search search) {
    const struct place targets[] = {
        {2, 1}, {0, 0}, {7, 7}, search.from, nth_place(chance_between(0, SQUARES - 1))};
    for (size_t i = 0; i < COUNT(targets); i++) {
        const struct place to = targets[i];
        int jumps[LONGEST_ROUTE];
        trying("%s, from (%d, %d) to (%d, %d)", search.name, search.from.x, search.from.y, to.x,
               to.y);
        tip("A piece of the player's on `to` blocks the route, but one on `from` does not. "
            "UNREACHABLE is -1.");
        expect_route(&search, to, jumps, find_route(&search, to, jumps));
    }
}

Test(knight_route, the_jumps_lead_to_the_target_by_a_shortest_way) {
    for_each_search(check_routes);
}

Test(knight_route, running_out_of_memory_is_reported_and_leaks_nothing) {
    const struct search search = {.from = {0, 0}};
    const struct place to = {7, 7};
    bool was_refused = true;
    for (int nth = 1; was_refused; nth += 1 + nth / 8) {
        int jumps[LONGEST_ROUTE];
        trying("from (0, 0) to (7, 7), when call %d of malloc returns NULL", nth);
        tip("If the search fails, return OUT_OF_MEMORY, which is -2.");
        refuse_allocation(nth);
        const int length = find_route(&search, to, jumps);
        was_refused = allocation_was_refused();
        if (length != OUT_OF_MEMORY || !was_refused) {
            expect_route(&search, to, jumps, length);
        }
    }
}
