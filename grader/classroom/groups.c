#include "classroom/groups.h"

// Each document points to another of its group, and one of them to itself.
static size_t leader_of(size_t links[], size_t document) {
    while (links[document] != document) {
        document = links[document] = links[links[document]];
    }
    return document;
}

struct groups similarity_groups(const struct similarity *similarity) {
    const size_t count = similarity->documents.count;
    const struct likeness_pair *end = similarity->pairs.items + similarity->pairs.count;
    size_t *links = allocate(count * sizeof *links);
    for (size_t i = 0; i < count; i++) {
        links[i] = i;
    }
    for (const struct likeness_pair *pair = similarity->pairs.items; pair != end; pair++) {
        if (pair->stands_out) {
            const size_t leader = leader_of(links, pair->first);
            links[leader_of(links, pair->second)] = leader;
        }
    }

    struct groups groups = {0};
    size_t *numbers = allocate(count * sizeof *numbers); // of each leader's group, from 1
    for (const struct likeness_pair *pair = similarity->pairs.items; pair != end; pair++) {
        size_t *number = &numbers[leader_of(links, pair->first)];
        if (pair->stands_out && *number == 0) {
            APPEND(groups, (struct group){0});
            *number = groups.count;
        }
        if (pair->stands_out) {
            APPEND(groups.items[*number - 1].pairs, pair);
        }
    }
    for (size_t i = 0; i < count; i++) {
        const size_t number = numbers[leader_of(links, i)];
        if (number != 0) {
            APPEND(groups.items[number - 1].members, i);
        }
    }
    return groups;
}
