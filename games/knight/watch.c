// Replays the walk that lesson 28 finds, a jump at a time. Through a pipe it
// prints only the last picture.
#include "watch.h"

#include <stdio.h>

#ifdef HAVE_KNIGHT_TOUR
#include "knight_tour.h"
#include "screen.h"

enum {
    SIDE = TOUR_MAX_SIDE,
    SQUARES = SIDE * SIDE,
    PAUSE_MILLISECONDS = 180
};

// Numbers the squares before step `now`, and shows the knight on that one.
static void draw_tour(const struct tour *tour, int now) {
    static const char EDGE[] = "  +-------------------------+\n";
    screen_new_picture();
    printf("     0  1  2  3  4  5  6  7\n%s", EDGE);
    for (int y = 0; y < SIDE; y++) {
        printf("%d |", y);
        for (int x = 0; x < SIDE; x++) {
            int step = tour->step[y][x];
            if (step != TOUR_FREE && step < now) {
                printf("%3d", step);
            } else {
                printf("%3c", step == now ? 'N' : '.');
            }
        }
        printf(" |\n");
    }
    printf("%s", EDGE);
}

bool watch_tour(int first_square) {
    struct tour tour;
    int visited = 0;
    // Warnsdorff's rule can fail, and how often depends on the tie-break.
    for (int i = 0; i < SQUARES && visited < SQUARES; i++) {
        int square = (first_square + i) % SQUARES;
        tour = (struct tour){.columns = SIDE, .rows = SIDE};
        visited = warnsdorff_walk(&tour, square % SIDE, square / SIDE);
    }
    for (int now = 1; now <= visited && screen_is_terminal(); now++) {
        draw_tour(&tour, now);
        screen_pause(PAUSE_MILLISECONDS);
    }
    draw_tour(&tour, visited + 1);
    printf("The knight visited %d of the %d squares.\n", visited, SQUARES);
    return true;
}

#else

bool watch_tour(int first_square) {
    (void)first_square;
    printf("The tour comes with lesson 28.\n");
    return false;
}

#endif
