// format: 1
// kind: write
// step: 4
// title: List, then draw
//
// In a theatre's plan a dot is a free seat. Write list_free, which stores every
// free seat, in reading order, and returns how many there are. The program
// should print
//     (0, 1)(1, 0)(1, 3)

#include <stdio.h>

#define ROWS 2
#define COLUMNS 4

struct seat {
    int row;
    int column;
};

struct theatre {
    char plan[ROWS][COLUMNS + 1];
};

static int list_free(const struct theatre *theatre, struct seat list[]) {
    // BEGIN GAP
    //| // TODO: visit every seat, and add the free ones to the list.
    //| return 0;
    int count = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            if (theatre->plan[row][column] == '.') {
                list[count].row = row;
                list[count].column = column;
                count++;
            }
        }
    }
    return count;
    // END GAP
}

int main(void) {
    const struct theatre theatre = {{"x.xx", ".xx."}};
    struct seat list[ROWS * COLUMNS];
    int count = list_free(&theatre, list);
    for (int i = 0; i < count; i++) {
        printf("(%d, %d)", list[i].row, list[i].column);
    }
    printf("\n");
    return 0;
}

// OUTPUT
// (0, 1)(1, 0)(1, 3)
// WHY
// The list has an index of its own, which moves only when a seat is added.
// Every free seat is in it exactly once, so list[rand() % count] would be a
// fair choice. That one step more makes aim_at_random.
