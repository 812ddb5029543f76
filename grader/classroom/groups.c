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
    const struct likeness_pair *end = END_OF(similarity->pairs);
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

    struct group *by_leader = allocate(count * sizeof *by_leader);
    for (size_t i = 0; i < count; i++) {
        struct group *group = &by_leader[leader_of(links, i)];
        APPEND(group->members, i);
    }
    for (const struct likeness_pair *pair = similarity->pairs.items; pair != end; pair++) {
        if (pair->stands_out) {
            struct group *group = &by_leader[leader_of(links, pair->first)];
            APPEND(group->pairs, pair);
        }
    }

    // Each group takes its place by its first pair.
    struct groups groups = {0};
    for (const struct likeness_pair *pair = similarity->pairs.items; pair != end; pair++) {
        const struct group *group = &by_leader[leader_of(links, pair->first)];
        if (group->pairs.count > 0 && group->pairs.items[0] == pair) {
            APPEND(groups, *group);
        }
    }
    return groups;
}
