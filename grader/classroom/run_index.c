// All the holdings lie in one array, sorted by hash, so a run's are side by side.
#include "classroom/run_index.h"

#include <stdlib.h>

struct stretch {
    uint32_t start;
    uint32_t count;
    uint32_t own;
};

struct run_index {
    struct holding *holdings;
    size_t count;
    struct stretch **stretches; // for each run of each document
};

static int compare_hashes(const void *left_item, const void *right_item) {
    const struct holding *left = left_item;
    const struct holding *right = right_item;
    return (left->hash > right->hash) - (left->hash < right->hash);
}

static int compare_holdings(const void *left_item, const void *right_item) {
    const struct holding *left = left_item;
    const struct holding *right = right_item;
    const int order = compare_hashes(left, right);
    return order != 0 ? order
                      : (left->document > right->document) - (left->document < right->document);
}

const struct run_index *run_index_make(const struct run_set sets[], size_t count) {
    struct run_index *index = allocate(sizeof *index);
    index->stretches = allocate(count * sizeof(struct stretch *));
    for (size_t i = 0; i < count; i++) {
        index->stretches[i] = allocate(sets[i].count * sizeof(struct stretch));
        index->count += sets[i].count;
    }
    struct holding *holdings = index->holdings = allocate(index->count * sizeof *holdings);
    size_t next = 0;
    for (uint32_t document = 0; document < count; document++) {
        for (uint32_t run = 0; run < sets[document].count; run++) {
            holdings[next++] = (struct holding){sets[document].items[run], document, run};
        }
    }
    qsort(holdings, index->count, sizeof *holdings, compare_holdings);
    for (uint32_t start = 0, end = 0; start < index->count; start = end) {
        while (end < index->count && holdings[end].hash == holdings[start].hash) {
            end++;
        }
        for (uint32_t i = start; i < end; i++) {
            index->stretches[holdings[i].document][holdings[i].run] =
                (struct stretch){start, end - start, i - start};
        }
    }
    return index;
}

struct holders run_index_holders(const struct run_index *index, size_t document, size_t run) {
    const struct stretch stretch = index->stretches[document][run];
    return (struct holders){index->holdings + stretch.start, stretch.count, stretch.own};
}

struct holders run_index_find(const struct run_index *index, uint64_t hash) {
    const struct holding *found = bsearch(&(struct holding){.hash = hash}, index->holdings,
                                          index->count, sizeof *found, compare_hashes);
    return found == NULL ? (struct holders){0}
                         : run_index_holders(index, found->document, found->run);
}
