// Bytes into text, and text onto a screen.
#include <uchardet/uchardet.h>

#include "base/display.h"
#include "base/encoding.h"
#include "tests/support.h"

#define RAW(literal)                                                                               \
    { literal, sizeof(literal) - 1 }

Test(encoding, every_way_of_saving_a_file_gives_the_same_text) {
    static const struct bytes SAVED[] = {
        RAW("é;\nb\n"),
        RAW("é;\nb"),
        RAW("é;\r\nb\r\n"),
        RAW("é;\rb\r"),
        RAW("é;\r\r\nb\r\n\x1A"),
        RAW("\xEF\xBB\xBFé;\nb\n"),
        RAW("\xE9;\nb\n"),
        RAW("\xFF\xFE\xE9\0;\0\r\0\n\0b\0"),
        RAW("\xFE\xFF\0\xE9\0;\0\n\0b"),
        RAW("\xE9\0;\0\n\0b\0"),
        RAW("\xFF\xFE\0\0\xE9\0\0\0;\0\0\0\n\0\0\0b\0\0\0"),
        RAW("\0\0\xFE\xFF\0\0\0\xE9\0\0\0;\0\0\0\n\0\0\0b"),
        RAW("\0\xE9\0;\0\n\0b"),
        RAW("\xEF\xBB\xBF\xE9;\nb\n"),
    };
    for (size_t i = 0; i < COUNT(SAVED); i++) {
        const char *text = NULL;
        MUST((text = decode_text(SAVED[i], "file", &error)) != NULL);
        cr_expect_str_eq(text, "é;\nb\n", "case %zu gave %s", i, printable(text));
    }
}

Test(encoding, what_is_not_plain_text_is_refused_by_name) {
    static const struct bytes OTHERS[] = {RAW("\177ELF\2\1\1\0\0\0\0\0"), RAW("{\\rtf1 int"),
                                          RAW("%PDF-1.4")};
    for (size_t i = 0; i < COUNT(OTHERS); i++) {
        struct error error;
        cr_assert_null(decode_text(OTHERS[i], "mine.c", &error));
        assert_has(error.message, "mine.c is not plain text");
    }
}

Test(encoding, control_codes_and_stray_bytes_are_spelt_out) {
    cr_assert_str_eq(printable("\033[2J\a\xE0 ok é\n\xC2\x9B\xE2\x80\x8B"),
                     "\\x1b[2J\\x07\\xe0 ok é\n\\u009b\\u200b");
}

Test(encoding, widths_count_columns_and_not_bytes) {
    cr_assert_str_eq(text_fit("Daniël", 8), "Daniël  ");
    cr_assert_str_eq(text_clip("日本語です", 5), "日本…");
    cr_assert_str_eq(strings_join(text_wrap("one two three", 7), "|"), "one two|three");
    cr_assert_str_eq(strings_join(text_wrap("then use `make check`.", 16), "|"),
                     "then use|`make check`.");
}

static const char *decoded(struct bytes raw) {
    const char *text = NULL;
    MUST((text = decode_text(raw, "file", &error)) != NULL);
    return text;
}

static struct bytes saved_as(const char *text, const char *encoding) {
    return text_bytes(convert_text(text_bytes(text), "UTF-8", encoding));
}

Test(encoding, a_byte_order_mark_alone_is_an_empty_file) {
    static const struct bytes MARKS[] = {RAW("\xFF\xFE"), RAW("\xFE\xFF"), RAW("\xEF\xBB\xBF"),
                                         RAW("\xFF\xFE\0\0")};
    for (size_t i = 0; i < COUNT(MARKS); i++) {
        cr_expect_str_empty(decoded(MARKS[i]), "case %zu", i);
    }
}

Test(encoding, other_scripts_are_recognised_and_keep_their_backslashes) {
    static const struct {
        const char *encoding;
        const char *comment;
    } CASES[] = {
        {"CP932", "ナイトを動かす。盤の外に出たら失敗を返す表"}, // its last byte is a backslash's
        {"GBK", "移动骑士，如果超出棋盘则返回失败"},
        {"CP949", "나이트를 이동합니다 보드 밖이면 실패"},
        {"CP1251", "Ход коня: проверяем границы доски"},
    };
    for (size_t i = 0; i < COUNT(CASES); i++) {
        const char *text = format("// %s\nputs(\"a\\n\"); x = ~x;\n", CASES[i].comment);
        cr_expect_str_eq(decoded(saved_as(text, CASES[i].encoding)), text);
    }
}

static bool uchardet_alone_reads(struct bytes raw, const char *text) {
    uchardet_t detector = uchardet_new();
    uchardet_handle_data(detector, raw.data, raw.size);
    uchardet_data_end(detector);
    const char *read = convert_text(raw, uchardet_get_charset(detector), "UTF-8");
    uchardet_delete(detector);
    return read != NULL && text_equal(read, text);
}

// How many rosters of two names uchardet misreads. decode_text must read them all.
static size_t misread_rosters(const char *encoding) {
    static const char *const NAMES[] = {
        "José Núñez",   "Daniël Müller",   "Søren Åberg",  "François Lefèvre", "João Gonçalves",
        "Zoë Brontë",   "Þór Guðmundsson", "Niccolò Però", "Jürgen Weiß",      "Seán O’Brien",
        "Väinö Mäkelä", "Æsa Ødegård",     "Chloé Cœur",   "Ada\u00A0Example", "Bo Example",
    };
    size_t misread = 0;
    for (size_t i = 0; i < COUNT(NAMES) * COUNT(NAMES); i++) {
        const char *roster =
            format("id,name\n1,%s\n2,%s\n", NAMES[i / COUNT(NAMES)], NAMES[i % COUNT(NAMES)]);
        cr_expect_str_eq(decoded(saved_as(roster, encoding)), roster);
        misread += !uchardet_alone_reads(saved_as(roster, encoding), roster);
    }
    return misread;
}

// When one of these fails, uchardet has learnt something, and encoding.c can lose a rule.
Test(encoding, each_rule_beside_uchardet_is_for_files_that_it_misreads) {
    cr_expect_gt(misread_rosters("CP1252"), 0);
    cr_expect_gt(misread_rosters("UTF-8"), 0);
    cr_expect_not(uchardet_alone_reads((struct bytes)RAW("i\0n\0t\0 \0x\0;\0\n\0"), "int x;\n"));
}
