// format: 1
// kind: predict
// step: 1
// title: Follow the arrows
//
// Draw three nodes, and move the arrows as the program does. What does this
// print?

#include <stdio.h>

struct stop {
    char name;
    struct stop *next;
};

static void print_route(const struct stop *first) {
    for (const struct stop *at = first; at != NULL; at = at->next) {
        putchar(at->name);
    }
    putchar('\n');
}

int main(void) {
    struct stop c = {'C', NULL};
    struct stop b = {'B', &c};
    struct stop a = {'A', &b};
    print_route(a.next);

    a.next = a.next->next;
    print_route(&a);

    b.next = &a;
    print_route(&b);
    return 0;
}

// OUTPUT
// BC
// AC
// BAC
// WHY
// A list is whatever the arrows lead to, from the node where you start. a.next
// = a.next->next steps over B, which still exists and can be linked in
// elsewhere. No node moved, and yet the order changed.
