#include "report/similar_page.h"

#include "classroom/groups.h"
#include "report/coloured_c.h"
#include "report/markup.h"

enum {
    MOST_SHOWN = 200, // pairs side by side, for one exercise, which keeps the page quick to open
    PERCENT = 100
};

enum sharing {
    SHARING_NONE,
    SHARING_COMMON,
    SHARING_RARE
};

static const char *const SHARING_CLASSES[] = {[SHARING_NONE] = "",
                                              [SHARING_COMMON] = " class=\"common\"",
                                              [SHARING_RARE] = " class=\"rare\""};

struct section {
    const struct exercise *exercise;
    const struct similarity *similarity;
    document_reader *read;
    struct buffer html;
    size_t shown;
};

static const char *label_of(const struct document *document) {
    return escaped(document->author == AUTHOR_COURSE || text_equal(document->name, document->id)
                       ? document->name
                       : format("%s (%s)", document->name, document->id));
}

static void add_file(struct buffer *html, const struct similarity *similarity,
                     const struct source *file, struct run_set others) {
    const struct strings lines = coloured_lines(file->text);
    const struct runs runs = runs_in(file->text);
    enum sharing *sharing = allocate((lines.count + 1) * sizeof *sharing);
    for (const struct run *run = runs.items; run != END_OF(runs); run++) {
        if (!run_set_has(others, run->hash)) {
            continue;
        }
        const enum sharing found =
            similarity_is_rare(similarity, run->hash) ? SHARING_RARE : SHARING_COMMON;
        for (size_t line = (size_t)run->first_line;
             line <= (size_t)run->last_line && line <= lines.count; line++) {
            sharing[line] = found > sharing[line] ? found : sharing[line];
        }
    }
    buffer_printf(html, "<p>%s</p><pre class=\"code\">", escaped(file->origin));
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(html, "<span%s>%s\n</span>", SHARING_CLASSES[sharing[i + 1]], lines.items[i]);
    }
    buffer_add(html, "</pre>");
}

static const char *side(const struct section *section, const struct document *document,
                        const struct document *other) {
    const struct region region = region_open();
    const struct sources files = section->read(document, section->exercise);
    struct buffer html = {0};
    buffer_printf(&html, "<div><h4>%s</h4>", label_of(document));
    for (size_t i = 0; i < files.count; i++) {
        add_file(&html, section->similarity, &files.items[i], other->runs);
    }
    buffer_add(&html, "</div>");
    return region_keep(region, buffer_text(&html));
}

static void add_group(struct section *section, const struct group *group, size_t number) {
    const struct document *documents = section->similarity->documents.items;
    struct strings names = {0};
    for (size_t i = 0; i < group->members.count; i++) {
        APPEND(names, label_of(&documents[group->members.items[i]]));
    }
    buffer_printf(&section->html, "<h3>Group %zu <small>%s</small></h3>\n", number,
                  strings_join(names, ", "));
    size_t count = 0;
    for (; count < group->pairs.count && section->shown < MOST_SHOWN; count++, section->shown++) {
        const struct likeness_pair *pair = group->pairs.items[count];
        const struct document *first = &documents[pair->first];
        const struct document *second = &documents[pair->second];
        buffer_printf(
            &section->html,
            "<details><summary>%s and %s: %.0f%% alike</summary><div class=\"pair\">%s%s</div></details>\n",
            label_of(first), label_of(second), PERCENT * pair->score, side(section, first, second),
            side(section, second, first));
    }
    if (count < group->pairs.count) {
        buffer_printf(&section->html,
                      "<p>%s only in similar.csv: the page shows %d for each exercise.</p>\n",
                      counted(group->pairs.count - count, "more pair"), MOST_SHOWN);
    }
}

static void add_markers(struct section *section) {
    struct strings names = {0};
    const struct documents documents = section->similarity->documents;
    for (size_t i = 0; i < documents.count; i++) {
        if (documents.items[i].author == AUTHOR_STUDENT && documents.items[i].has_gap_markers) {
            APPEND(names, label_of(&documents.items[i]));
        }
    }
    if (names.count > 0) {
        buffer_printf(
            &section->html,
            "<aside><p>These files have gap markers, which are in the course's solution and in no skeleton: %s.</p></aside>\n",
            strings_join(names, ", "));
    }
}

const char *similar_section(const struct exercise *exercise, const struct similarity *similarity,
                            document_reader *read) {
    struct section section = {.exercise = exercise, .similarity = similarity, .read = read};
    const struct groups groups = similarity_groups(similarity);
    buffer_printf(&section.html, "<section><h2>%s</h2>\n", escaped(exercise_heading(exercise)));
    add_markers(&section);
    if (similarity->is_too_short) {
        buffer_add(
            &section.html,
            "<p>These answers are too short to tell. In so few lines, people who work alone write the same code.</p>\n");
    } else if (groups.count == 0) {
        buffer_add(&section.html, "<p>No pair stands out.</p>\n");
    }
    for (size_t i = 0; i < groups.count; i++) {
        add_group(&section, &groups.items[i], i + 1);
    }
    buffer_add(&section.html, "</section>\n");
    return buffer_text(&section.html);
}

const char *similar_page(const char *subject, struct strings sections, struct error *error) {
    const char *template = template_read("similar.html", error);
    const char *style = template_read("style.css", error);
    if (template == NULL || style == NULL) {
        return NULL;
    }
    return template_fill(template, STRINGS("style", style, "subject", escaped(subject), "sections",
                                           strings_join(sections, "")));
}
