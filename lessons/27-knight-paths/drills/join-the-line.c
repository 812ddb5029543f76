// format: 1
// kind: order
// step: 4
// title: Joining at the back
//
// `join` adds a person at the back of a line, which may be empty. The nodes
// here are local variables, so there is nothing to allocate. The program should
// print
//     ABC

#include <stdio.h>

struct person {
    char initial;
    struct person *next;
};

struct line {
    struct person *first;
    struct person *last;
};

static void join(struct line *line, struct person *person) {
    person->next = NULL;
    // BEGIN GAP
    //| line->first->next = person;
    if (line->last == NULL) {
        line->first = person;
    } else {
        line->last->next = person;
    }
    line->last = person;
    // END GAP
}

int main(void) {
    struct person people[3] = {{'A', NULL}, {'B', NULL}, {'C', NULL}};
    struct line line = {NULL, NULL};
    for (int i = 0; i < 3; i++) {
        join(&line, &people[i]);
    }
    for (struct person *at = line.first; at != NULL; at = at->next) {
        putchar(at->initial);
    }
    putchar('\n');
    return 0;
}

// OUTPUT
// ABC
// WHY
// The old last node must point at the newcomer before `last` moves, or you can
// no longer find it. An empty line has no such node, and there it is `first`
// that changes. queue_push does this with a node from malloc.
