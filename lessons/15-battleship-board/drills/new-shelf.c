// format: 1
// kind: write
// step: 4
// title: Two blocks, or none
//
// Write shelf_create. It returns a new shelf with `places` places, which is 1
// or more, all holding 0. If there is no memory it returns NULL, and leaks
// nothing. shelf_destroy shows what a shelf is made of. The program should
// print
//     3 places: 0 0 7

#include <stdio.h>
#include <stdlib.h>

struct shelf {
    size_t places;
    int *jars; // owned
};

static struct shelf *shelf_create(size_t places) {
    // BEGIN GAP
    //| // TODO: allocate the struct and its jars.
    //| return NULL;
    struct shelf *shelf = malloc(sizeof *shelf);
    if (shelf == NULL) {
        return NULL;
    }
    shelf->places = places;
    shelf->jars = calloc(places, sizeof(int));
    if (shelf->jars == NULL) {
        free(shelf);
        return NULL;
    }
    return shelf;
    // END GAP
}

static void shelf_destroy(struct shelf *shelf) {
    free(shelf->jars);
    free(shelf);
}

int main(void) {
    struct shelf *shelf = shelf_create(3);
    if (shelf == NULL) {
        printf("no shelf\n");
        return 0;
    }
    shelf->jars[2] += 7;
    printf("%zu places: %d %d %d\n", shelf->places, shelf->jars[0],
           shelf->jars[1], shelf->jars[2]);
    shelf_destroy(shelf);
    return 0;
}

// OUTPUT
// 3 places: 0 0 7
// WHY
// The struct and the jars are two blocks, and the struct needs sizeof *shelf
// bytes, not the size of a pointer. If the second allocation fails, only this
// function can still free the first. Memory did not run out here, so check that
// path by eye: the tests of board_create do try it.
