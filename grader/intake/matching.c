// Pairs a roster's people with submissions. A wrong pair would put one
// student's grade in another's row, so a doubtful one is left for the instructor.
#include "base/encoding.h"
#include "intake/roster.h"

enum key {
    KEY_ID,
    KEY_ALIAS,
    KEY_NAME,
    KEY_COUNT
};

struct pairing {
    struct person *person; // the only one that fits, or NULL
    bool is_settled;
};

static bool fits(const struct person *person, enum key key, const char *value) {
    if (key == KEY_ID) {
        return text_equal(person->id, value);
    }
    return strings_have(key == KEY_ALIAS ? person->aliases : person->name_forms, value);
}

static const char *key_value(const struct submission *submission, enum key key) {
    if (key == KEY_NAME) {
        return strings_join(name_words(submission->name), "");
    }
    return key == KEY_ID ? submission->id : text_fold(submission->id);
}

static struct person *only_fit(const struct roster *roster, enum key key, const char *value) {
    struct person *found = NULL;
    for (size_t i = 0; i < roster->people.count; i++) {
        if (fits(&roster->people.items[i], key, value)) {
            if (found != NULL) {
                return NULL;
            }
            found = &roster->people.items[i];
        }
    }
    return found == NULL || found->submission != NULL ? NULL : found;
}

static void match_by(struct roster *roster, const struct class *class, enum key key,
                     struct pairing pairings[]) {
    size_t *suitors = allocate(roster->table.count * sizeof *suitors);
    for (size_t i = 0; i < class->submissions.count; i++) {
        if (!pairings[i].is_settled) {
            pairings[i].person =
                only_fit(roster, key, key_value(&class->submissions.items[i], key));
        }
        if (!pairings[i].is_settled && pairings[i].person != NULL) {
            suitors[pairings[i].person->row]++;
        }
    }
    for (size_t i = 0; i < class->submissions.count; i++) {
        struct person *person = pairings[i].person;
        if (!pairings[i].is_settled && person != NULL && suitors[person->row] == 1) {
            person->submission = &class->submissions.items[i];
            pairings[i].is_settled = true;
        }
    }
}

void roster_match(struct roster *roster, const struct class *class) {
    struct pairing *pairings = allocate(class->submissions.count * sizeof *pairings);
    // Within one LMS the id is the whole truth: a namesake is someone else.
    // Between two, the ids have nothing to do with each other.
    const bool is_same_lms = roster->lms != LMS_NONE && roster->lms == class->lms;
    const bool ids_are_foreign = !is_same_lms && class->lms != LMS_NONE && roster->lms != LMS_NONE;
    for (enum key key = ids_are_foreign ? KEY_NAME : KEY_ID; key < KEY_COUNT; key++) {
        if (key == KEY_ID || !is_same_lms) {
            match_by(roster, class, key, pairings);
        }
    }
}
