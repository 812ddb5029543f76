// Par and the hint. Both come from the search of lesson 27, which `make play`
// announces with HAVE_KNIGHT_PATHS.
#include "extras.h"

#include <stdio.h>
#include <string.h>

#ifdef HAVE_KNIGHT_PATHS
#include "knight_paths.h"

static int route_to_king(const struct hunt *hunt, int jumps[]) {
    struct place knight = {hunt->x, hunt->y};
    for (size_t i = 0; i < hunt->enemy_count; i++) {
        int square = hunt->enemies[i];
        struct place enemy = {square % CHESS_SIDE, square / CHESS_SIDE};
        if (hunt->board.square[enemy.y][enemy.x] == KING) {
            return knight_route(&hunt->board, knight, enemy, jumps);
        }
    }
    return UNREACHABLE;
}

int hunt_par(const struct hunt *hunt) {
    int jumps[LONGEST_ROUTE];
    int length = route_to_king(hunt, jumps);
    return length > 0 ? length : PAR_UNKNOWN;
}

static void give_hint(const struct hunt *hunt) {
    int jumps[LONGEST_ROUTE];
    int length = route_to_king(hunt, jumps);
    if (length > 0) {
        printf("Try jump %d. The king is %d away.\n", jumps[0], length);
    } else if (length == OUT_OF_MEMORY) {
        printf("There is not enough memory for a hint.\n");
    } else {
        printf("The king cannot be reached.\n");
    }
}

#else

int hunt_par(const struct hunt *hunt) {
    (void)hunt;
    return PAR_UNKNOWN;
}

static void give_hint(const struct hunt *hunt) {
    (void)hunt;
    printf("Hints come with lesson 27.\n");
}

#endif

bool hunt_extra(const struct hunt *hunt, const char answer[]) {
    if (strcmp(answer, "hint") != 0) {
        return false;
    }
    give_hint(hunt);
    return true;
}
