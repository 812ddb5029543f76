#include <signal.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/arguments.h"
#include "base/cards.h"
#include "base/settings.h"
#include "base/suggest.h"
#include "report/markup.h"
#include "report/prose.h"
#include "tests/support.h"

Test(memory, a_region_can_hand_one_string_on) {
    const char *before = format("before");
    const struct region region = region_open();
    const char *kept = region_keep(region, format("%s and %s", format("one"), format("two")));
    cr_assert_str_eq(format("%s %s", before, kept), "before one and two");
}

Test(settings, values_run_on_and_keep_their_line_numbers) {
    const char *folder = temporary_folder();
    write_text(folder, "a.ini",
               "\xEF\xBB\xBF# note\r\n[Part]\r\n  one = a\r\n    b\r\n  two = c ; why\r\n");
    struct settings settings;
    MUST(settings_read(path_join(folder, "a.ini"), &settings, &error));
    cr_assert_eq(settings.count, 2);
    cr_assert(setting_is(&settings.items[0], "part", "ONE"));
    cr_assert_str_eq(settings.items[0].value, "a b");
    cr_assert_str_eq(settings.items[1].value, "c");
    cr_assert_eq(settings.items[1].line, 5);
}

Test(cards, blocks_are_kept_exactly_and_unknown_fields_are_named) {
    const char *folder = temporary_folder();
    write_text(folder, "a.txt", "=== one\nwhy: a\n  b\n--- code\n#if 1\n  x;\n\n=== two\nwhi: c\n");
    struct cards cards = {0};
    struct error error;
    cr_assert_not(cards_read(path_join(folder, "a.txt"), STRINGS("why", "code"), &cards, &error));
    assert_has(error.message, "a.txt:9: there is no field `whi`. Did you mean why?");
    cr_assert_str_eq(card_value(&cards.items[0], "why"), "a b");
    cr_assert_str_eq(card_value(&cards.items[0], "code"), "#if 1\n  x;");
}

Test(suggest, only_a_near_miss_gets_a_suggestion) {
    const struct strings choices = STRINGS("knight-jump", "knight-mask", "loops");
    cr_assert_str_eq(nearest("knigt-jump", choices), "knight-jump");
    cr_assert_str_eq(nearest("mask", choices), "knight-mask");
    cr_assert_null(nearest("zebra", choices));
}

Test(folder, removal_copes_with_depth_and_permissions_and_follows_no_link) {
    const char *outside = temporary_folder();
    const char *top = temporary_folder();
    write_text(outside, "keep", "kept");
    struct buffer deep = {0};
    for (int i = 0; i < 100; i++) {
        buffer_add(&deep, "d/");
    }
    write_text(top, format("%sfile", deep.data), "");
    cr_assert_eq(symlink(outside, path_join(top, "link")), 0);
    cr_assert_eq(chmod(path_join(top, "d/d"), 0), 0);
    tree_remove(top);
    cr_assert_not(is_folder(top));
    cr_assert_str_eq(read_text(outside, "keep"), "kept");
}

Test(file, a_copy_is_whole_and_only_an_ordinary_file_is_copied) {
    const char *folder = temporary_folder();
    const char *copy = path_join(folder, "deep/copy");
    write_text(folder, "empty", "");
    const char *const originals[] = {"build/course", path_join(folder, "empty")};
    for (size_t i = 0; i < COUNT(originals); i++) {
        MUST(file_copy(originals[i], copy, &error));
        cr_assert_eq(run((struct command){.words = STRINGS("cmp", originals[i], copy)}).status, 0);
        cr_assert_eq(access(copy, X_OK), access(originals[i], X_OK));
    }
    struct error error;
    cr_assert_not(file_copy(folder, copy, &error));
    assert_has(error.message, "is not an ordinary file");
}

Test(arguments, quotes_group_words_and_nothing_is_expanded) {
    struct strings words;
    MUST(split_arguments(" --name 'a b' \"it's\" $HOME * ''", &words, &error));
    cr_assert_str_eq(strings_join(words, "|"), "--name|a b|it's|$HOME|*|");
    struct error error;
    cr_assert_not(split_arguments("'open", &words, &error));
}

static struct ending run_steps(struct strings first, struct strings second) {
    struct steps steps = {0};
    APPEND(steps, first);
    APPEND(steps, second);
    return run((struct command){.words = steps_in_turn(steps)});
}

Test(steps, words_arrive_as_given_and_the_first_failure_ends_the_run) {
    const struct strings awkward =
        STRINGS("printf", "[%s]", "a b", "", "$HOME", "*", "\"; exit 9", "`x`", "'", "10", "11");
    cr_assert_str_eq(run_steps(awkward, STRINGS("echo", "next")).output,
                     "[a b][][$HOME][*][\"; exit 9][`x`]['][10][11]next\n");

    const struct ending failed = run_steps(STRINGS("sh", "-c", "exit 3"), awkward);
    cr_assert_eq(failed.status, 3);
    cr_assert_str_empty(failed.output);
    cr_assert_eq(run_steps(STRINGS("sh", "-c", "kill -XCPU $$"), awkward).signal, SIGXCPU);
}

Test(markup, what_is_filled_in_is_not_filled_in_again) {
    cr_assert_str_eq(
        template_fill("{{a}} {{b}} {{c}}", STRINGS("a", "{{b}}", "b", escaped("<&'>"))),
        "{{b}} &lt;&amp;&#39;&gt; {{c}}");
}

Test(prose, a_command_is_not_broken_over_two_lines) {
    for (int words = 30; words < 40; words++) {
        struct buffer text = {0};
        for (int i = 0; i < words; i++) {
            buffer_add(&text, "a ");
        }
        assert_has(markdown_for_terminal(format("%s`make check`", text.data), ""), "make check");
    }
}

Test(prose, markdown_is_laid_out_without_its_marks) {
    cr_assert_str_eq(
        markdown_for_terminal("## Hi\n\n**Bold** `x`\n\n1. one\n2. two\n\n| a | b |\n|---|---|\n"
                              "| long | c |\n\n```output\n5\n```\n",
                              ""),
        "Hi\n──\n\nBold `x`\n\n 1. one\n 2. two\n\n  a     b\n  long  c\n\nIt prints:\n  5\n");
}
