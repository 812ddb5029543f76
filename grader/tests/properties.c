#include "tests/properties.h"

#include <string.h>

#include "author/manifest.h"
#include "base/display.h"
#include "base/encoding.h"
#include "base/unicode.h"
#include "check/journal.h"
#include "check/verdict_codec.h"
#include "classroom/adjustments.h"
#include "classroom/runs.h"
#include "course/assignment_settings.h"
#include "course/case_folder.h"
#include "course/drill_copy.h"
#include "course/gaps.h"
#include "course/tokens.h"
#include "explain/facts.h"
#include "explain/values_story.h"
#include "intake/code_pages.h"
#include "intake/grade_columns.h"
#include "intake/moments.h"
#include "report/coloured_c.h"
#include "report/style_changes.h"
#include "report/trace_page.h"
#include "report/trace_table.h"
#include "verdict/members.h"
#include "verdict/own_main.h"
#include "verdict/prediction.h"
#include "verdict/repair.h"
#include "verdict/report.h"
#include "verdict/rules.h"
#include "verdict/sight.h"
#include "verdict/style_rules.h"
#include "verdict/switches.h"
#include "verdict/syntax.h"
#include "verdict/unset.h"

static bool is_printable(const char *text) {
    return is_utf8(text_bytes(text)) && text_equal(printable(text), text) &&
           !text_has(text, "\033");
}

static bool decodes_to_plain_text(struct bytes input) {
    struct error error;
    const char *text = decode_text(input, "", &error);
    return text == NULL || (is_utf8(text_bytes(text)) && !text_has(text, "\r"));
}

static bool loses_no_line_to_gaps(const char *text) {
    struct gapped_source source;
    struct error error;
    if (!gaps_parse(text, "f", STRINGS("a", "b"), &source, &error)) {
        return text_starts(error.message, "f:");
    }
    const char *skeleton = gaps_fill(&source, (struct strings){0});
    size_t lines = text_occurrences(skeleton, "\n");
    for (size_t i = 0; i < source.gaps.count; i++) {
        lines += 2 + text_occurrences(source.gaps.items[i].answer, "\n");
    }
    return lines == text_lines(text).count;
}

// The text is tried as a whole file, and as the code of each kind of drill.
static bool a_drills_own_output_is_a_right_prediction(const char *text) {
    for (enum drill_kind kind = 0; kind <= DRILL_KIND_COUNT; kind++) {
        const char *file = kind == DRILL_KIND_COUNT
                               ? text
                               : format("// format: 1\n// kind: %s\n// step: 1\n// title: t\n"
                                        "// Why?\n\n%s\n// OUTPUT\n// 1\n// WHY\n// So.\n",
                                        drill_kind_name(kind), text);
        struct drill drill;
        struct error error;
        const bool holds = drill_parse(file, "f", &drill, &error)
                               ? text_has(drill_copy(&drill), drill.title) &&
                                     prediction_judge(&drill, drill.runs.items[0].output).line == 0
                               : text_starts(error.message, "f:");
        if (!holds) {
            return false;
        }
    }
    return true;
}

static bool tokens_are_where_they_say(const char *text) {
    const struct tokens tokens = tokens_read(text);
    for (size_t i = 0; i < tokens.count; i++) {
        if (!text_starts(text + tokens.items[i].offset, tokens.items[i].text)) {
            return false;
        }
    }
    return public_functions(text).count <= tokens.count;
}

static bool an_unset_value_is_placed_in_the_file(const char *text) {
    const int lines = text_line_number(text, strlen(text));
    struct finding finding = report_unset(text).finding;
    finding.kind = finding.kind == FINDING_NONE ? FINDING_UNSET_VARIABLE : finding.kind;
    finding.name = finding.name == NULL ? "a" : finding.name;
    finding.allocated = (struct place){"a.c", "f", 1};
    unset_refine(&finding, (struct place){0}, sources_of("a.c", text));
    return finding.allocated.line <= lines && finding.fault.line <= lines;
}

static bool breaches_are_on_lines_of_the_file(const char *text) {
    const struct sources files = sources_of("a.c", text);
    const int lines = text_line_number(text, strlen(text));
    const struct sources rest = without_main(files);
    bool holds = find_style_switch(files).line <= lines &&
                 find_check_switch(files, &(struct verdict){0}).fault.line <= lines &&
                 (rest.count == 0 || strlen(rest.items[0].text) == strlen(text)) &&
                 (!members_can_be_checked(files) || text_has(text, ",")) &&
                 !layout_agrees(format("int  a;\n%s", text), format("int a;\n%s", text));
    for (enum rule_kind kind = RULE_CALLS; kind <= RULE_NO_STATIC_ARRAY; kind++) {
        const struct rule rule = {.kind = kind, .function = "main", .callee = "puts"};
        holds = holds && rule_breach(&rule, files).fault.line <= lines;
    }
    return holds;
}

static bool lms_parts_come_from_the_name(const char *text) {
    const struct lms_name name = lms_parse(text, false);
    return name.lms == LMS_NONE ||
           (name.id[0] != '\0' && text_has(text, name.id) && text_ends(text, name.file));
}

// What cannot be encoded comes back as a grader error.
static bool diagnostics_survive_the_cache(const char *text) {
    const struct verdict verdict = {.status = STATUS_FAILED,
                                    .diagnostics = diagnostics_parse(text)};
    const struct verdict again = verdict_decode(verdict_encode(&verdict));
    for (size_t i = 0; i < again.diagnostics.count; i++) {
        if (!is_printable(again.diagnostics.items[i].message)) {
            return false;
        }
    }
    return again.status == STATUS_FAILED && again.diagnostics.count == verdict.diagnostics.count;
}

// The learner's code can write to the recorder's files.
static bool any_journal_can_be_told(const char *text) {
    static const char STEP[] =
        "{\"step\":9,\"event\":\"fault\",\"frames\":[{\"id\":1,\"line\":1}]}\n";
    const struct trace trace =
        journal_parse(STRINGS(text, format("%s\n%s", text, STEP)), text_bytes(text),
                      sources_of("f.c", "a[i] = p->next;\n"));
    const struct finding fault = {.kind = FINDING_BAD_INDEX, .fault = {"f.c", "f", 1}};
    const struct sighting sighting = trace_sighting(&trace, &fault);
    return is_printable(sighting_values(&sighting)) &&
           is_utf8(text_bytes(trace_table(&trace, 20))) &&
           text_starts(trace_json(&trace, "", NULL), "{\"format\":1,");
}

static bool finding_is_one_printable_line(const char *text) {
    const struct finding finding = report_finding(text);
    const char *arguments = strings_join(finding_arguments(&finding), " ");
    return finding.kind < FINDING_COUNT && is_printable(arguments) && !text_has(arguments, "\n");
}

static bool written_cells_are_no_formulas(const char *text) {
    struct table table;
    table_parse(text, ',', &table);
    struct table again;
    if (!table_parse(table_text(table), ',', &again)) {
        return false;
    }
    for (size_t row = 0; row < again.count; row++) {
        for (size_t column = 0; column < again.items[row].count; column++) {
            const char first = again.items[row].items[column][0];
            if (first == '=' || first == '+' || first == '@') {
                return false;
            }
        }
    }
    return true;
}

static bool rosters_have_people_with_ids(const char *text) {
    const char *const headers[] = {"", "Student,ID,Section,Lab (1)\n",
                                   "a,b,c,d,e,f (g),f (h)\nxyz1,"};
    for (size_t i = 0; i < COUNT(headers); i++) {
        struct roster roster;
        struct error error;
        if (roster_parse(format("%s%s", headers[i], text), "f", &roster, &error) &&
            (text_is_empty(roster.people.items[0].id) ||
             roster_grade_columns(&roster).count > roster.table.items[0].count)) {
            return false;
        }
    }
    return true;
}

static bool moments_survive_being_written(const char *text) {
    const char *once = moment_normalized(text);
    const char *twice = once == NULL ? NULL : moment_normalized(once);
    return once == NULL || (twice != NULL && text_equal(once, twice));
}

static bool a_number_with_no_doubt_reads_alike_under_either_mark(const char *text) {
    double plain = 0;
    double marked = 0;
    struct error error;
    return !number_read(text, MARK_UNKNOWN, &plain, &error) ||
           (number_read(text, MARK_COMMA, &marked, &error) && plain == marked);
}

static bool paths_keep_their_parts_in_utf8(const char *text) {
    const char *path = path_in_utf8(text);
    return is_utf8(text_bytes(path)) && text_occurrences(path, "/") == text_occurrences(text, "/");
}

static bool shown_code_keeps_its_lines(const char *text) {
    return coloured_lines(text).count == text_lines(text).count &&
           style_changes(text, text).count == 0 &&
           (style_changes(text, "").count == 0) == text_is_empty(text);
}

static bool wrapped_lines_fit(const char *text) {
    const struct strings lines = text_wrap(printable_line(text), 20);
    for (size_t i = 0; i < lines.count; i++) {
        if (text_width(lines.items[i]) > 20) {
            return false;
        }
    }
    return is_printable(printable(text));
}

static bool manifest_paths_come_from_its_lines(const char *text) {
    struct manifest manifest;
    struct error error;
    const char *framed = format("format 1\nfile %s\nend\n", text);
    bool holds = manifest_parse(framed, "f", &manifest, &error);
    for (size_t i = 0; holds && i < manifest.files.count; i++) {
        const struct shipped_file *file = &manifest.files.items[i];
        holds = text_has(framed, format("file %s %s", file->digest, file->path));
    }
    return holds &&
           (manifest_parse(text, "f", &manifest, &error) || text_starts(error.message, "f "));
}

static bool guessed_repairs_change_the_file_and_are_printable(const char *text) {
    const struct tokens tokens = tokens_read(text);
    const struct token none = {.line = 1, .text = ""};
    const struct token *token = tokens.count == 0 ? &none : &tokens.items[tokens.count / 2];
    struct diagnostic error = diagnostic_of(format("'%s' undeclared at end of input", token->text));
    error.line = token->line;
    error.column = source_column(text, token->offset);
    const struct repairs repairs = repairs_guess(text, &error);
    for (const struct repair *one = repairs.items; one != END_OF(repairs); one++) {
        if (text_equal(one->source, text) || one->clear_to > text_bytes(one->source).size ||
            (one->slip.mended != NULL && !is_printable(one->slip.mended))) {
            return false;
        }
    }
    return true;
}

static bool an_adjustment_is_taken_or_refused_with_its_file(const char *text) {
    struct term term = {.adjustments = "f"};
    APPEND(term.sections, (struct section){.name = "w"});
    struct term_mark mark = {0};
    struct members members = {0};
    APPEND(members, (struct member){.id = "a", .name = "A", .marks = &mark});
    struct error error;
    const char *framed = format("student,section,due,score,add,comment\na,w,%s", text);
    return (adjustments_parse(text, &term, members, &error) || text_starts(error.message, "f")) &&
           (adjustments_parse(framed, &term, members, &error) || text_starts(error.message, "f")) &&
           mark.adjustment.score >= 0;
}

static bool a_terms_sections_have_lessons_and_a_weight(const char *text) {
    const struct exercise lesson = {.id = "a", .folder = "07-a", .number = 7, .source_name = "a.c"};
    struct course course = {0};
    APPEND(course.lessons, &lesson);
    struct settings settings;
    struct term term;
    struct error error;
    if (!settings_parse(format("[w]\nlessons = 7\n%s", text), "f", &settings, &error) ||
        !term_from_settings(&course, "f", settings, &term, &error)) {
        return text_starts(error.message, "f");
    }
    for (size_t i = 0; i < term.sections.count; i++) {
        if (term.sections.items[i].exercises.count == 0 || !(term.sections.items[i].weight >= 0)) {
            return false;
        }
    }
    return true;
}

// The text that an edition gets for these settings, or NULL if they are refused.
static const char *rewritten_settings(const char *text) {
    struct exercise assignment = {
        .kind = EXERCISE_ASSIGNMENT, .id = "a", .folder = "a", .title = "A", .cpu_seconds = 1};
    APPEND(assignment.cases, (struct io_case){.name = "cold"});
    APPEND(assignment.cases, (struct io_case){.name = "warm-7"});
    struct settings settings;
    struct error error;
    return settings_parse(text, "f", &settings, &error) &&
                   assignment_take_settings(&assignment, settings, (struct sources){0}, &error)
               ? assignment_settings_text(&assignment)
               : NULL;
}

static bool an_assignments_settings_survive_a_handout(const char *text) {
    const char *written = rewritten_settings(format("[assignment]\n%s", text));
    const char *again = written == NULL ? NULL : rewritten_settings(written);
    return written == NULL || (again != NULL && text_equal(written, again));
}

static bool a_cases_file_is_the_end_of_its_path(const char *text) {
    const struct case_name name = case_name_of(text);
    return name.file == NULL || text_ends(text, name.file);
}

static bool runs_lie_on_lines_of_the_file(const char *text) {
    const struct runs runs = runs_in(text);
    const int lines = text_line_number(text, strlen(text));
    for (const struct run *run = runs.items; run != END_OF(runs); run++) {
        if (run->first_line < 1 || run->first_line > run->last_line || run->last_line > lines) {
            return false;
        }
    }
    return true;
}

const char *broken_property(struct bytes input) {
#define PROPERTY(function)                                                                         \
    { #function, function }
    static const struct {
        const char *name;
        bool (*holds)(const char *text);
    } PROPERTIES[] = {
        PROPERTY(loses_no_line_to_gaps),
        PROPERTY(a_drills_own_output_is_a_right_prediction),
        PROPERTY(tokens_are_where_they_say),
        PROPERTY(an_unset_value_is_placed_in_the_file),
        PROPERTY(breaches_are_on_lines_of_the_file),
        PROPERTY(lms_parts_come_from_the_name),
        PROPERTY(diagnostics_survive_the_cache),
        PROPERTY(any_journal_can_be_told),
        PROPERTY(finding_is_one_printable_line),
        PROPERTY(written_cells_are_no_formulas),
        PROPERTY(rosters_have_people_with_ids),
        PROPERTY(moments_survive_being_written),
        PROPERTY(a_number_with_no_doubt_reads_alike_under_either_mark),
        PROPERTY(paths_keep_their_parts_in_utf8),
        PROPERTY(shown_code_keeps_its_lines),
        PROPERTY(wrapped_lines_fit),
        PROPERTY(guessed_repairs_change_the_file_and_are_printable),
        PROPERTY(manifest_paths_come_from_its_lines),
        PROPERTY(an_adjustment_is_taken_or_refused_with_its_file),
        PROPERTY(a_cases_file_is_the_end_of_its_path),
        PROPERTY(runs_lie_on_lines_of_the_file),
        PROPERTY(a_terms_sections_have_lessons_and_a_weight),
        PROPERTY(an_assignments_settings_survive_a_handout),
    };
    input.data = text_copy(input.data, input.size);
    for (size_t i = 0; i < COUNT(PROPERTIES); i++) {
        if (!PROPERTIES[i].holds(input.data)) {
            return PROPERTIES[i].name;
        }
    }
    return decodes_to_plain_text(input) ? NULL : "decodes_to_plain_text";
}
