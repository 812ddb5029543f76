// Comparing every pair would take the square of the class. So an index from runs
// to documents names a few candidates for each student, and only those are scored.
#include "classroom/similarity.h"

#include <math.h>
#include <stdlib.h>

#include "classroom/run_index.h"

enum {
    NEAREST = 3,
    CANDIDATES = 12,
    REACH = 24, // how many of a run's other holders, on each side, are looked at
    DAMPING_RUNS = 3, // keeps two short, ordinary answers from scoring high

    // In runs, of which a line of C has about seven.
    SHORTEST_TO_TELL = 70, // in one function: five short tasks are still short
    FEWEST_RARE_SHARED = 40,
    LONG_ANSWER = 250,

    RARE_HOLDERS = 4, // or one in this many of the class:
    RARE_SHARE = 10,
};

static const double NOTABLE_SCORE = 0.5;
static const double NEARLY_ALL = 0.95;

struct study {
    struct similarity *similarity;
    double *weights; // of each document's runs together
    double *tallies; // for one student at a time; 0 between them
    size_t *touched;
};

// A score is the cosine between two answers, where each run has its rarity for a length.
static double weight_of(const struct similarity *similarity, size_t holders) {
    const double rarity = log((double)(similarity->documents.count + 1) / (double)holders);
    return rarity * rarity;
}

static bool is_rare(const struct similarity *similarity, size_t holders) {
    return holders <= RARE_HOLDERS || holders * RARE_SHARE <= similarity->documents.count;
}

bool similarity_is_rare(const struct similarity *similarity, uint64_t hash) {
    return is_rare(similarity, run_index_find(similarity->index, hash).count);
}

static double score_of(const struct study *study, size_t one, size_t other, double shared) {
    const double damping = DAMPING_RUNS * weight_of(study->similarity, 1);
    return shared / (sqrt(study->weights[one] * study->weights[other]) + damping);
}

static struct likeness_pair pair_of(const struct study *study, size_t one, size_t other) {
    const struct similarity *similarity = study->similarity;
    const struct run_set left = similarity->documents.items[one].runs;
    const struct run_set right = similarity->documents.items[other].runs;
    double weight = 0;
    size_t shared = 0;
    size_t rare = 0;
    for (size_t i = 0, j = 0; i < left.count && j < right.count;) {
        const uint64_t least = left.items[i] < right.items[j] ? left.items[i] : right.items[j];
        if (left.items[i] == right.items[j]) {
            const size_t holders = run_index_holders(similarity->index, one, i).count;
            weight += weight_of(similarity, holders);
            rare += is_rare(similarity, holders);
            shared++;
        }
        i += left.items[i] == least;
        j += right.items[j] == least;
    }
    const double score = score_of(study, one, other, weight);
    // When half of the class hands one long file in, nothing in it is rare any more.
    const bool is_twin = shared >= LONG_ANSWER &&
                         (double)(2 * shared) >= NEARLY_ALL * (double)(left.count + right.count);
    const bool stands_out = !similarity->is_too_short &&
                            (is_twin || (score >= NOTABLE_SCORE && rare >= FEWEST_RARE_SHARED));
    const bool is_turned =
        other < one && similarity->documents.items[other].author == AUTHOR_STUDENT;
    return (struct likeness_pair){is_turned ? other : one, is_turned ? one : other, score,
                                  stands_out};
}

// Returns how many documents it has put in study->touched.
static size_t tally_neighbours(const struct study *study, size_t student) {
    const struct similarity *similarity = study->similarity;
    size_t count = 0;
    for (size_t run = 0; run < similarity->documents.items[student].runs.count; run++) {
        const struct holders holders = run_index_holders(similarity->index, student, run);
        const double weight = weight_of(similarity, holders.count);
        for (size_t i = holders.own < REACH ? 0 : holders.own - REACH;
             i < holders.count && i <= holders.own + REACH; i++) {
            const size_t other = holders.items[i].document;
            if (other != student) {
                study->touched[count] = other;
                count += study->tallies[other] <= 0;
                study->tallies[other] += weight;
            }
        }
    }
    return count;
}

struct ranking {
    struct likeness_pair items[CANDIDATES];
    size_t count;
};

static void rank(struct ranking *ranking, struct likeness_pair pair) {
    size_t place = ranking->count < CANDIDATES ? ranking->count++ : CANDIDATES;
    for (; place > 0 && ranking->items[place - 1].score < pair.score; place--) {
        if (place < CANDIDATES) {
            ranking->items[place] = ranking->items[place - 1];
        }
    }
    if (place < CANDIDATES) {
        ranking->items[place] = pair;
    }
}

static bool is_ranked(const struct ranking *ranking, size_t document) {
    for (size_t i = 0; i < ranking->count; i++) {
        if (ranking->items[i].second == document) {
            return true;
        }
    }
    return false;
}

// Classmates and others are ranked apart, so that an archive cannot crowd the class out.
static void find_candidates(const struct study *study, size_t student, struct ranking *classmates,
                            struct ranking *others) {
    const struct documents documents = study->similarity->documents;
    const size_t count = tally_neighbours(study, student);
    for (size_t i = 0; i < count; i++) {
        const size_t other = study->touched[i];
        const struct likeness_pair guess = {
            student, other, score_of(study, student, other, study->tallies[other]), false};
        study->tallies[other] = 0;
        if (documents.items[other].author != AUTHOR_COURSE) {
            rank(documents.items[other].author == AUTHOR_STUDENT ? classmates : others, guess);
        }
    }
    // Someone who shares nothing with anyone has three nearest all the same.
    for (size_t other = 0;
         other < documents.count && documents.items[other].author == AUTHOR_STUDENT &&
         classmates->count < NEAREST;
         other++) {
        if (other != student && !is_ranked(classmates, other)) {
            rank(classmates, (struct likeness_pair){.first = student, .second = other});
        }
    }
    for (size_t other = documents.count;
         other > 0 && documents.items[other - 1].author == AUTHOR_COURSE; other--) {
        rank(others, (struct likeness_pair){student, other - 1, 1, false});
    }
}

static struct ranking scored(const struct study *study, size_t student,
                             const struct ranking *candidates) {
    struct ranking ranking = {0};
    for (size_t i = 0; i < candidates->count; i++) {
        rank(&ranking, pair_of(study, student, candidates->items[i].second));
    }
    return ranking;
}

static void add_nearest(const struct study *study, size_t student) {
    struct ranking classmates = {0};
    struct ranking others = {0};
    find_candidates(study, student, &classmates, &others);
    classmates = scored(study, student, &classmates);
    others = scored(study, student, &others);
    for (size_t i = 0; i < classmates.count; i++) {
        if (i < NEAREST || classmates.items[i].stands_out) {
            APPEND(study->similarity->pairs, classmates.items[i]);
        }
    }
    const double nearest = classmates.count == 0 ? 0 : classmates.items[0].score;
    for (size_t i = 0; i < others.count && i < NEAREST; i++) {
        if (others.items[i].stands_out || (i == 0 && others.items[i].score > nearest)) {
            APPEND(study->similarity->pairs, others.items[i]);
        }
    }
}

static int most_alike_first(const void *left_item, const void *right_item) {
    const struct likeness_pair *left = left_item;
    const struct likeness_pair *right = right_item;
    const int order = (left->score < right->score) - (left->score > right->score);
    if (order != 0 || left->first != right->first) {
        return order != 0 ? order : (left->first > right->first) - (left->first < right->first);
    }
    return (left->second > right->second) - (left->second < right->second);
}

// Two students who are each other's nearest have named the pair twice.
static void sort_pairs(struct similarity *similarity) {
    struct likeness_pair *pairs = similarity->pairs.items;
    if (similarity->pairs.count > 1) {
        qsort(pairs, similarity->pairs.count, sizeof pairs[0], most_alike_first);
    }
    size_t count = 0;
    for (size_t i = 0; i < similarity->pairs.count; i++) {
        if (count == 0 || most_alike_first(&pairs[count - 1], &pairs[i]) != 0) {
            pairs[count++] = pairs[i];
        }
    }
    similarity->pairs.count = count;
}

static bool is_mostly_short(struct documents documents) {
    size_t students = 0;
    size_t short_ones = 0;
    for (size_t i = 0; i < documents.count; i++) {
        if (documents.items[i].author == AUTHOR_STUDENT) {
            students++;
            short_ones += documents.items[i].runs.longest < SHORTEST_TO_TELL;
        }
    }
    return 4 * short_ones > 3 * students;
}

struct similarity similarity_of(struct documents documents) {
    struct similarity similarity = {.documents = documents,
                                    .is_too_short = is_mostly_short(documents)};
    struct run_set *sets = allocate(documents.count * sizeof *sets);
    for (size_t i = 0; i < documents.count; i++) {
        sets[i] = documents.items[i].runs;
    }
    similarity.index = run_index_make(sets, documents.count);
    const struct study study = {&similarity, allocate(documents.count * sizeof(double)),
                                allocate(documents.count * sizeof(double)),
                                allocate((documents.count + 1) * sizeof(size_t))};
    for (size_t i = 0; i < documents.count; i++) {
        for (size_t run = 0; run < sets[i].count; run++) {
            study.weights[i] +=
                weight_of(&similarity, run_index_holders(similarity.index, i, run).count);
        }
    }
    for (size_t i = 0; i < documents.count && documents.items[i].author == AUTHOR_STUDENT; i++) {
        add_nearest(&study, i);
    }
    sort_pairs(&similarity);
    return similarity;
}
