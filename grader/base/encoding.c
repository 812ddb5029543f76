// uchardet guesses the encoding and iconv converts from it. The guess is not
// used for three kinds of file, which test_encoding.c shows uchardet misreading:
// valid UTF-8, UTF-16 with no byte order mark, and Western European names.
#include "base/encoding.h"

#include <iconv.h>
#include <string.h>
#include <uchardet/uchardet.h>

#include "base/unicode.h"

// The guesses that are believed, and iconv's name for each as Windows writes it.
// Its own SHIFT_JIS would turn every backslash into a yen sign.
static const struct {
    const char *guess;
    const char *encoding;
} BELIEVED[] = {
    {"UTF-16", "UTF-16"}, {"UTF-32", "UTF-32"}, {"SHIFT_JIS", "CP932"}, {"GB18030", "GB18030"},
    {"BIG5", "CP950"},    {"UHC", "CP949"},     {"EUC-KR", "CP949"},    {"WINDOWS-1251", "CP1251"},
};

static const char UTF8_MARK[] = "\xEF\xBB\xBF";
static const char DOS_END_OF_FILE = '\x1A';

const char *convert_text(struct bytes raw, const char *from, const char *to) {
    iconv_t converter = iconv_open(to, from);
    if ((intptr_t)converter == -1) {
        return NULL;
    }
    size_t room = raw.size * LONGEST_UTF8_CHARACTER;
    char *result = allocate(room + 1);
    char *in = text_copy(raw.data, raw.size);
    char *out = result;
    const size_t status = iconv(converter, &in, &raw.size, &out, &room);
    iconv_close(converter);
    return status != (size_t)-1 && out == result + strlen(result) ? result : NULL;
}

// NULL if uchardet has no guess that is believed.
static const char *guess_encoding(struct bytes raw) {
    uchardet_t detector = uchardet_new();
    // The closing zero too: uchardet overlooks a byte order mark with nothing after it.
    uchardet_handle_data(detector, raw.data, raw.size + 1);
    uchardet_data_end(detector);
    const char *encoding = NULL;
    for (size_t i = 0; i < COUNT(BELIEVED); i++) {
        if (text_equal(uchardet_get_charset(detector), BELIEVED[i].guess)) {
            encoding = BELIEVED[i].encoding;
        }
    }
    uchardet_delete(detector);
    return encoding;
}

// Mostly-ASCII text in UTF-16 has a zero in every other byte.
static const char *unmarked_utf16(struct bytes raw) {
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < raw.size; i++) {
        zeros[i % 2] += raw.data[i] == '\0';
    }
    if (zeros[1] > raw.size / 4) {
        return "UTF-16LE";
    }
    return zeros[0] > raw.size / 4 ? "UTF-16BE" : NULL;
}

static const char *western_text(struct bytes raw) {
    const char *unmarked = text_after(raw.data, UTF8_MARK);
    raw = unmarked == NULL ? raw : text_bytes(unmarked);
    const char *text = convert_text(raw, "WINDOWS-1252", "UTF-8");
    return text != NULL ? text : convert_text(raw, "ISO-8859-1", "UTF-8");
}

static const char *to_utf8(struct bytes raw) {
    const bool has_zeros = strlen(raw.data) < raw.size;
    if (!has_zeros && is_utf8(raw)) {
        return raw.data;
    }
    const char *encoding = guess_encoding(raw);
    if (encoding != NULL && text_starts(encoding, "UTF-")) {
        return convert_text(raw, encoding, "UTF-8");
    }
    if (has_zeros) {
        encoding = unmarked_utf16(raw);
        return encoding == NULL ? NULL : convert_text(raw, encoding, "UTF-8");
    }
    const char *text = encoding == NULL ? NULL : convert_text(raw, encoding, "UTF-8");
    return text != NULL ? text : western_text(raw);
}

static const char *with_plain_line_ends(const char *text) {
    // CR CR LF is what a CRLF file becomes when it is converted a second time.
    text = text_replace(text_replace(text_replace(text, "\r\r\n", "\n"), "\r\n", "\n"), "\r", "\n");
    size_t length = strlen(text);
    length -= length > 0 && text[length - 1] == DOS_END_OF_FILE;
    return format("%.*s%s", (int)length, text, length == 0 || text[length - 1] == '\n' ? "" : "\n");
}

const char *decode_text(struct bytes raw, const char *name, struct error *error) {
    const char *text = to_utf8(raw);
    if (text == NULL || text_starts(text, "%PDF-") || text_starts(text, "{\\rtf")) {
        error->message = format("%s is not plain text: it may be a word processor's document or "
                                "a compiled program. Save it from a text editor.",
                                name);
        return NULL;
    }
    while (text_starts(text, UTF8_MARK)) {
        text += strlen(UTF8_MARK);
    }
    return with_plain_line_ends(text);
}
