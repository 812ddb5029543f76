// Pairs a roster's people with submissions. A wrong pair would put one
// student's grade in another's row, so a doubtful one is left for the instructor.
//
// What an id proves depends on where it comes from. A folder's name and
// Blackboard's username are chosen by people, and may be on any roster. The
// numbers of Canvas, Moodle and Brightspace mean nothing outside them, and may
// equal someone else's student number by chance.
#include <string.h>

#include "base/unicode.h"
#include "intake/roster.h"

// The surest first. A submission is tried on the next only if nobody fits.
enum evidence {
    BY_GROUP,
    BY_ID,
    BY_ALIAS,
    BY_NAME,
    EVIDENCE_COUNT
};

struct people {
    LIST(struct person *);
};

struct matching {
    struct roster *roster;
    const char **groups; // each person's, as plain words
    bool has_every_id; // of the download
};

// A submission, with its keys worked out once.
struct suitor {
    const struct submission *submission;
    const char *words; // of its name
    const char *glued; // the same, with no spaces
    struct strings logins;
    struct people fits; // by the first evidence that fits anyone
    enum evidence evidence;
};

static const char *glued(const char *name) {
    return text_replace(plain_words(name), " ", "");
}

static bool has_internal_id(const struct submission *submission) {
    return submission->lms != LMS_NONE && submission->lms != LMS_BLACKBOARD;
}

// Enough to confirm an id: either may have a middle name that the other lacks.
static bool names_agree(const struct suitor *suitor, const struct person *person) {
    const struct strings words = text_split(plain_words(person->name), " ");
    size_t shared = 0;
    for (size_t i = 0; i < words.count; i++) {
        shared += strlen(words.items[i]) > 1 && text_has(suitor->glued, words.items[i]);
    }
    return shared >= 2 || strings_have(person->name_forms, suitor->glued) ||
           (words.count == 1 && (text_starts(suitor->glued, words.items[0]) ||
                                 text_ends(suitor->glued, words.items[0])));
}

// Moodle numbers its groups and its participants apart, and writes both alike.
static bool is_participant(const struct matching *matching, const struct suitor *suitor,
                           const struct person *person) {
    if (text_equal(suitor->glued, "participant") ||
        (person->blind_name != NULL && text_equal(suitor->glued, glued(person->blind_name)))) {
        return true;
    }
    return person->name_forms.count > 0 ? names_agree(suitor, person)
                                        : roster_column(matching->roster, TITLE_GROUP) == NO_COLUMN;
}

static bool is_confirmed(const struct matching *matching, const struct suitor *suitor,
                         const struct person *person) {
    const enum lms lms = suitor->submission->lms;
    if (lms == matching->roster->lms && lms != LMS_BRIGHTSPACE) {
        return lms != LMS_MOODLE || is_participant(matching, suitor, person);
    }
    if (!has_internal_id(suitor->submission)) {
        return true;
    }
    return person->name_forms.count > 0
               ? names_agree(suitor, person)
               : matching->has_every_id && matching->roster->lms == LMS_NONE;
}

static bool has_login(const struct person *person, struct strings logins) {
    for (size_t i = 0; i < logins.count; i++) {
        if (strings_have(person->aliases, logins.items[i])) {
            return true;
        }
    }
    return false;
}

static bool fits(const struct matching *matching, const struct suitor *suitor, size_t index) {
    const struct roster *roster = matching->roster;
    const struct person *person = &roster->people.items[index];
    const struct submission *submission = suitor->submission;
    const bool is_same_lms = submission->lms == roster->lms && roster->lms != LMS_NONE;
    switch (suitor->evidence) {
    case BY_GROUP:
        return is_same_lms && roster->lms == LMS_MOODLE && !text_is_empty(suitor->words) &&
               text_equal(matching->groups[index], suitor->words);
    case BY_ID:
        // Logins hold the id too, and so show up a folder that could be two people's.
        return (has_internal_id(submission) ||
                (submission->lms == LMS_NONE && roster->lms == LMS_NONE)) &&
               text_equal(person->id, submission->id) && is_confirmed(matching, suitor, person);
    case BY_ALIAS:
        return has_login(person, suitor->logins);
    default:
        // Within one LMS a namesake with another id is someone else. Only
        // Brightspace's export has no id in common with its download.
        return (!is_same_lms || roster->lms == LMS_BRIGHTSPACE) && !submission->is_anonymous &&
               strings_have(person->name_forms, suitor->glued);
    }
}

static struct suitor suitor_of(const struct matching *matching,
                               const struct submission *submission) {
    struct suitor suitor = {.submission = submission,
                            .words = plain_words(submission->name),
                            .glued = glued(submission->name)};
    if (!has_internal_id(submission)) {
        APPEND(suitor.logins, text_fold(submission->id));
    }
    for (size_t i = 0; i < submission->logins.count; i++) {
        APPEND(suitor.logins, text_fold(submission->logins.items[i]));
    }
    for (; suitor.evidence < EVIDENCE_COUNT; suitor.evidence++) {
        for (size_t i = 0; i < matching->roster->people.count; i++) {
            if (fits(matching, &suitor, i)) {
                APPEND(suitor.fits, &matching->roster->people.items[i]);
            }
        }
        if (suitor.fits.count > 0) {
            break;
        }
    }
    return suitor;
}

static const struct person *person_with_id(const struct roster *roster, const char *id) {
    for (size_t i = 0; i < roster->people.count; i++) {
        if (text_equal(roster->people.items[i].id, id)) {
            return &roster->people.items[i];
        }
    }
    return NULL;
}

// Another submission with as good a claim on the person, or NULL.
static const struct suitor *rival_for(const struct person *person, const struct suitor *suitor,
                                      const struct suitor suitors[], size_t count) {
    for (const struct suitor *other = suitors; other < suitors + count; other++) {
        for (size_t i = 0; i < other->fits.count; i++) {
            if (other != suitor && other->fits.items[i] == person &&
                other->evidence <= suitor->evidence) {
                return other;
            }
        }
    }
    return NULL;
}

// Why the submission goes to nobody; NULL if nothing speaks against those that it fits.
static const char *objection(const struct roster *roster, const struct suitor *suitor,
                             const struct suitor suitors[], size_t count) {
    const struct people fits = suitor->fits;
    if (fits.count == 0) {
        const struct person *other = person_with_id(roster, suitor->submission->id);
        return other == NULL ? "it matches nobody on the roster"
                             : format("the roster gives that id to %s, and the names do not show "
                                      "that they are the same",
                                      who(other->name, other->id));
    }
    if (fits.count > 1 && suitor->evidence != BY_GROUP) {
        return format("it could be from %s or from %s", who(fits.items[0]->name, fits.items[0]->id),
                      who(fits.items[1]->name, fits.items[1]->id));
    }
    for (size_t i = 0; i < fits.count; i++) {
        const struct suitor *rival = rival_for(fits.items[i], suitor, suitors, count);
        if (rival != NULL) {
            return format("that of %s fits %s too",
                          who(rival->submission->name, rival->submission->id), fits.items[i]->name);
        }
    }
    return NULL;
}

static void pair(struct roster *roster, const struct suitor *suitor) {
    const struct submission *submission = suitor->submission;
    for (size_t i = 0; i < suitor->fits.count; i++) {
        suitor->fits.items[i]->submission = submission;
        suitor->fits.items[i]->is_in_group = suitor->evidence == BY_GROUP;
    }
    const struct person *person = suitor->fits.items[0];
    const struct person *other = person_with_id(roster, submission->id);
    if (suitor->evidence == BY_NAME && other != NULL && other != person) {
        APPEND(roster->doubts,
               format("The work of %s went by its name to %s, although the roster gives the id %s "
                      "to %s.",
                      who(submission->name, submission->id), who(person->name, person->id),
                      other->id, other->name));
    } else if (suitor->evidence == BY_ID && submission->lms == LMS_CANVAS &&
               person->name_forms.count > 0 && !names_agree(suitor, person)) {
        APPEND(roster->doubts,
               format("The work of %s went by its id to %s. If it is a group's, the other members "
                      "have no grade here.",
                      who(submission->name, submission->id), person->name));
    }
}

void roster_match(struct roster *roster, const struct class *class) {
    const size_t count = class->submissions.count;
    struct matching matching = {roster, allocate(roster->people.count * sizeof(const char *)),
                                true};
    for (size_t i = 0; i < roster->people.count; i++) {
        matching.groups[i] =
            plain_words(roster_cell(roster, &roster->people.items[i], TITLE_GROUP));
    }
    for (size_t i = 0; i < count && matching.has_every_id; i++) {
        matching.has_every_id = person_with_id(roster, class->submissions.items[i].id) != NULL;
    }
    struct suitor *suitors = allocate(count * sizeof *suitors);
    for (size_t i = 0; i < count; i++) {
        suitors[i] = suitor_of(&matching, &class->submissions.items[i]);
    }
    for (size_t i = 0; i < count; i++) {
        const struct submission *submission = suitors[i].submission;
        const char *reason = objection(roster, &suitors[i], suitors, count);
        if (reason == NULL) {
            pair(roster, &suitors[i]);
        } else {
            APPEND(roster->doubts, format("The work of %s was given to nobody: %s.",
                                          who(submission->name, submission->id), reason));
        }
    }
}
