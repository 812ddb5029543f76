#include "classroom/members.h"

#include "base/unicode.h"
#include "intake/titles.h"

struct gathering {
    const struct term *term;
    const struct roster *roster;
    struct members members;
};

static const char *run_together(const char *name) {
    return text_replace(plain_words(name), " ", "");
}

bool has_handed_in(const struct term_mark *mark) {
    return mark->student != NULL && mark->student->submission != NULL;
}

static struct member *add_member(struct gathering *gathering, struct member member) {
    // An id that is taken would put two students in one row of a spreadsheet.
    const char *wanted = member.id;
    for (size_t i = 0, copy = 2; i < gathering->members.count; i++) {
        if (text_equal(gathering->members.items[i].id, member.id)) {
            member.id = format("%s-%zu", wanted, copy++);
        }
    }
    member.marks = allocate(gathering->term->sections.count * sizeof *member.marks);
    APPEND(gathering->members, member);
    return &gathering->members.items[gathering->members.count - 1];
}

// Of a row in Moodle's worksheet, only what will be the same next week is kept.
static struct member member_of_person(const struct roster *roster, const struct person *person) {
    const char *email = roster_cell(roster, person, TITLE_EMAIL);
    struct member member = {.id = person->id,
                            .name = person->name,
                            .email = text_is_empty(email) ? NULL : email,
                            .aliases = person->aliases,
                            .name_forms = person->name_forms};
    if (roster->lms == LMS_MOODLE) {
        const char *const lasting[] = {roster_cell(roster, person, TITLE_NUMBER),
                                       roster_cell(roster, person, TITLE_LOGIN), email};
        member.id = person->name;
        member.aliases = (struct strings){0};
        for (size_t i = 0; i < COUNT(lasting); i++) {
            if (!text_is_empty(lasting[i])) {
                member.id = lasting[i];
                APPEND(member.aliases, text_fold(lasting[i]));
            }
        }
    }
    return member;
}

static struct member member_of_student(const struct grades *grades, const struct student *student) {
    if (grades->roster != NULL && student->person != NULL) {
        return member_of_person(grades->roster, student->person);
    }
    const struct submission *submission = student->submission;
    if (submission->lms == LMS_MOODLE) {
        return (struct member){.id = submission->name,
                               .name = submission->name,
                               .name_forms = STRINGS(run_together(submission->name))};
    }
    return (struct member){
        .id = student->id, .name = student->name, .aliases = STRINGS(text_fold(student->id))};
}

static bool share_any(struct strings one, struct strings other) {
    for (size_t i = 0; i < one.count; i++) {
        if (strings_have(other, one.items[i])) {
            return true;
        }
    }
    return false;
}

static bool is_namesake(const struct member *known, const struct member *newcomer) {
    const bool are_told_apart = known->email != NULL && newcomer->email != NULL;
    return !are_told_apart && share_any(known->name_forms, newcomer->name_forms);
}

// NULL unless exactly one fits. `may_be_listed` is false for work that the
// term's own roster has already refused to match.
static struct member *only_fit(struct members members, const struct member *newcomer,
                               bool may_be_listed) {
    struct member_choice by_alias = {0};
    struct member_choice by_name = {0};
    for (struct member *known = members.items; known != END_OF(members); known++) {
        if (known->person != NULL && !may_be_listed) {
            continue;
        }
        if (share_any(known->aliases, newcomer->aliases)) {
            APPEND(by_alias, known);
        } else if (is_namesake(known, newcomer)) {
            APPEND(by_name, known);
        }
    }
    const struct member_choice fits = by_alias.count > 0 ? by_alias : by_name;
    return fits.count == 1 ? fits.items[0] : NULL;
}

// Two in one download who have only the same name to go by cannot be told apart.
static bool has_twin(const struct grades *grades, const struct student *student,
                     const struct member *own) {
    for (size_t i = 0; i < grades->students.count && own->aliases.count == 0; i++) {
        if (&grades->students.items[i] != student &&
            text_equal(grades->students.items[i].name, student->name)) {
            return true;
        }
    }
    return false;
}

// The term's roster comes first among the members, in its own order.
static struct member *listed_member(struct members members, const struct roster *roster,
                                    const struct person *person) {
    const size_t row = (size_t)(person - roster->people.items);
    return row < members.count ? &members.items[row] : NULL;
}

static void add_section(struct gathering *gathering, size_t section, const struct grades *grades) {
    const bool uses_roster = gathering->roster != NULL && grades->roster != NULL &&
                             text_equal(grades->roster->path, gathering->roster->path);
    for (size_t i = 0; i < grades->students.count; i++) {
        struct student *student = &grades->students.items[i];
        struct member *member =
            uses_roster && student->person != NULL
                ? listed_member(gathering->members, grades->roster, student->person)
                : NULL;
        if (member == NULL) {
            const struct member newcomer = member_of_student(grades, student);
            member = has_twin(grades, student, &newcomer)
                         ? NULL
                         : only_fit(gathering->members, &newcomer, !uses_roster);
            if (member == NULL || member->marks[section].student != NULL) {
                member = add_member(gathering, newcomer);
            }
            member->email = member->email != NULL ? member->email : newcomer.email;
            strings_add_all(&member->aliases, newcomer.aliases);
        }
        member->marks[section].student = student;
    }
}

struct members members_gather(const struct term *term, const struct roster *roster,
                              struct grades grades[]) {
    struct gathering gathering = {.term = term, .roster = roster};
    for (size_t i = 0; roster != NULL && i < roster->people.count; i++) {
        add_member(&gathering, member_of_person(roster, &roster->people.items[i]))->person =
            &roster->people.items[i];
    }
    for (size_t i = 0; i < term->sections.count; i++) {
        add_section(&gathering, i, &grades[i]);
    }
    return gathering.members;
}

struct member_choice members_named(struct members members, const char *typed) {
    enum {
        BY_ID,
        BY_ALIAS,
        BY_NAME,
        WAYS
    };
    struct member_choice fits[WAYS] = {0};
    const char *folded = text_fold(typed);
    const char *together = run_together(typed);
    for (struct member *member = members.items; member != END_OF(members); member++) {
        const bool is_login =
            member->email != NULL && text_starts(text_fold(member->email), format("%s@", folded));
        if (text_equal(text_fold(member->id), folded)) {
            APPEND(fits[BY_ID], member);
        } else if (strings_have(member->aliases, folded) || is_login) {
            APPEND(fits[BY_ALIAS], member);
        } else if (strings_have(member->name_forms, together) ||
                   text_equal(run_together(member->name), together)) {
            APPEND(fits[BY_NAME], member);
        }
    }
    size_t way = BY_ID;
    while (way < BY_NAME && fits[way].count == 0) {
        way++;
    }
    return fits[way];
}
