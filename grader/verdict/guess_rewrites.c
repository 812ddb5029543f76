// Slips within a line, each as a shape (shape.h) and what to put for its marked
// part. Several may make the same line compile, so the telling ones come first,
// and the semicolon, which mends almost anything, comes last.
#include "verdict/guesses.h"
#include "verdict/shape.h"

struct rewrite {
    const char *kind;
    const char *shape;
    const char *text; // $1 is the first word of the marked part
    enum proof proof; // with PROOF_PLACE, it is made wherever it fits on the line
};

static const struct rewrite REWRITES[] = {
    {"empty-brackets-after-else", "else {{ ( ) }}", "", PROOF_PLACE},
    {"condition-after-else", "{{ else PARENS }} NO:;|OPERATOR|.|->", "else if $2", PROOF_PLACE},
    {"elif", "{{ elif|elseif|elsif }} (", "else if", PROOF_PLACE},
    {"logic-as-a-word", "END {{ and|AND|And }}", "&&", PROOF_PLACE},
    {"logic-as-a-word", "END {{ or|OR|Or }}", "||", PROOF_PLACE},
    {"logic-as-a-word", "{{ not|NOT PARENS }}", "!$2", PROOF_PLACE},
    {"logic-as-a-word", "{{ not|NOT NAME }} LOGIC|)|;|(", "!$2", PROOF_PLACE},
    {"mod-as-a-word", "END {{ mod|MOD }} VALUE", "%", PROOF_PLACE},
    {"x-for-times", "END {{ MARK x|X }} VALUE", "*", PROOF_PLACE},
    {"multiplication-with-no-star", "NUMBER {{ PARENS }}", " * $1", PROOF_LINE},
    {"multiplication-with-no-star", "OPERATOR|return|( ( NO:TYPE SOME ) {{ PARENS }}", " * $1",
     PROOF_LINE},
    {"comparison-misspelt", "END {{ = JOINED < }}", "<=", PROOF_PLACE},
    {"comparison-misspelt", "END {{ = JOINED > }}", ">=", PROOF_PLACE},
    {"comparison-misspelt", "END {{ < > }}", "!=", PROOF_PLACE},
    {"comparison-misspelt", "END {{ ==|!= JOINED = }}", "$1", PROOF_PLACE},
    {"space-inside-an-operator", "END {{ <|>|=|!|+|-|*|/ = }}", "$1$2", PROOF_PLACE},
    {"colon-equals", "END {{ : = }}", "=", PROOF_PLACE},

    {"colon-after-a-condition", "if|while|for|switch PARENS {{ : }} NEWLINE|{", "", PROOF_PLACE},
    {"colon-after-a-condition", "else {{ : }} NEWLINE|{", "", PROOF_PLACE},
    {"then-after-a-condition", "if|while|for PARENS {{ then|do }} NO:(|=", "", PROOF_LINE},
    {"condition-without-brackets", "if|while|switch {{ NO:( SOME }} {|NEWLINE|return", "($2)",
     PROOF_LINE},
    {"condition-partly-in-brackets", "if|while {{ PARENS OPERATOR SOME }} {|NEWLINE|return",
     "($1 $2 $3)", PROOF_LINE},
    {"commas-in-for", "for ( {{ SOME , SOME , SOME }} )", "$1; $3; $5", PROOF_PLACE},
    {"commas-in-for", "for ( SEVERAL ; SOME {{ , }} SEVERAL )", ";", PROOF_PLACE},
    {"commas-in-for", "for ( SOME {{ , }} SOME ; SEVERAL )", ";", PROOF_PLACE},
    {"semicolon-ending-for", "for ( SEVERAL ; SOME ; SEVERAL {{ ; }} )", "", PROOF_PLACE},
    {"comparison-before-assignment", "( {{ NAME = NAME PARENS }} ==|!=", "($1 = $3$4)", PROOF_LINE},
    {"assignment-for-comparison", "if ( {{ SOME = SOME LOGIC SOME = }}",
     "$1 == $3 $4 $5 ==", PROOF_LINE},
    {"assignment-for-comparison", "if|while|LOGIC|( INSIDE SOME {{ = }} SOME )|LOGIC",
     "==", PROOF_LINE},
    {"comparison-for-assignment", "TYPE|, NAME {{ MARK == }}", "=", PROOF_PLACE},
    {"semicolon-after-case", "case SOME {{ ; }}", ":", PROOF_PLACE},
    {"semicolon-after-case", "default {{ ; }}", ":", PROOF_PLACE},
    {"semicolon-after-case", "case VALUE {{ }} NEWLINE|{", ":", PROOF_PLACE},

    {"semicolon-after-a-heading", "TOP NAME PARENS {{ ; }} {", "", PROOF_PLACE},
    {"function-without-brackets", "TOP TYPE NAME {{ }} {", "(void)", PROOF_LINE},
    {"semicolon-between-parameters", "TOP INSIDE NAME|] {{ ; }} TYPE", ",", PROOF_PLACE},
    {"brackets-before-the-name", "TYPE {{ INDEX NAME }}", " $2$1", PROOF_PLACE},
    {"type-in-a-call", "(|, NO:TOP INSIDE {{ TYPE NAME }} ,|)", "$2", PROOF_PLACE},
    {"type-in-a-call", "(|, NO:TOP INSIDE {{ TYPE NAME [ ] }} ,|)", "$2", PROOF_PLACE},
    {"brackets-in-an-argument", "NO:TOP (|,|return|= NAME {{ [ ] [ ] }} ,|)|;", "", PROOF_PLACE},
    {"brackets-in-an-argument", "NO:TOP (|,|return|= NAME {{ [ ] }} ,|)|;", "", PROOF_PLACE},
    {"type-repeated", "END {{ , NO:INSIDE MARK TYPE }} NAME", "; $4", PROOF_LINE},
    {"type-before-a-change", "START {{ TYPE NAME }} MARK +=|-=|*=|/=|%=|++|--", "$2", PROOF_LINE},
    {"semicolon-in-a-declaration", "START TYPE SEVERAL {{ ; }} NO:NEWLINE MARK NAME ,|;", ",",
     PROOF_LINE},
    {"round-brackets-for-an-index", "MARK NAME {{ ( SOME ) }}", "[$2]", PROOF_LINE},
    {"round-brackets-for-an-index", "NAME {{ MARK ( SOME ) }}", "[$3]", PROOF_LINE},
    {"square-brackets-for-a-list", "] = {{ [ SEVERAL ] }}", "{$2}", PROOF_LINE},
    {"square-brackets-for-a-list", "] = {{ ( SOME , SEVERAL ) }}", "{$2, $4}", PROOF_LINE},
    {"comma-in-a-size", "TYPE NAME {{ [ SOME , SOME ] }}", "[$2][$4]", PROOF_LINE},
    {"cast-as-a-call", "OPERATOR|return|(|, {{ int|double|float|char|long PARENS }}", "($1)$2",
     PROOF_PLACE},

    {"percent-for-ampersand", ", {{ % }} NAME", "&", PROOF_PLACE},
    {"missing-comma", "( STRING {{ }} &|NAME|NUMBER", ",", PROOF_LINE},
    {"missing-comma", "( STRING {{ .|;|: }} &|NAME", ",", PROOF_LINE},
    {"missing-comma", "scanf ( SEVERAL , & NAME {{ }} & NAME", ",", PROOF_LINE},
    {"missing-comma", "TOP INSIDE NAME|] {{ }} MARK TYPE", ",", PROOF_LINE},
    {"missing-comma", "INSIDE NAME|] {{ . }} MARK &", ",", PROOF_LINE},
    {"comma-between-rows", "NUMBER|CHARACTER|STRING } {{ }} MARK {", ",", PROOF_LINE},
    {"other-mark-for-semicolon", "END {{ MARK :|. }} NEWLINE", ";", PROOF_LINE},
    {"other-mark-for-semicolon", "END {{ :|.|, }} NO:INSIDE NEWLINE", ";", PROOF_LINE},
    {"semicolon-after-a-type", "} {{ }} NEWLINE TOP TYPE|typedef", ";", PROOF_LINE},
    {"semicolon-after-a-type", "} TOP NAME|TYPE {{ }} MARK NEWLINE", ";", PROOF_LINE},
    {"semicolon-after-do-while", "} while PARENS {{ }} MARK", ";", PROOF_LINE},
    {"missing-semicolon", "END|break|continue|return {{ }} MARK NO:INSIDE NEWLINE|}", ";",
     PROOF_LINE},
    {"missing-semicolon", "END {{ }} MARK return|if|else|for|while|break|TYPE", ";", PROOF_LINE},
    {"missing-semicolon", "END {{ }} MARK NAME (|=|++|+=", ";", PROOF_LINE},
    {"missing-semicolon", "= BLOCK {{ }} MARK NEWLINE", ";", PROOF_LINE},
    {"missing-semicolon", "END {{ }} NO:INSIDE NEWLINE *|(|++|-- NAME|*", ";", PROOF_LINE},
    {"missing-semicolon", "TOP NAME PARENS {{ }} NEWLINE TYPE", ";", PROOF_LINE},
    {"stray-mark", "ANY {{ MARK .|: }}", "", PROOF_LINE},
    {"stray-mark", "ANY {{ . }} MARK", "", PROOF_LINE},
    {"stray-mark", "if|while|for PARENS {{ MARK , }}", "", PROOF_LINE},
};

static const char *filled(const struct syntax *syntax, const char *text, const struct fit *fit) {
    struct buffer result = {0};
    for (; *text != '\0'; text++) {
        if (*text == '$') {
            const size_t word = (size_t)(*++text - '1');
            buffer_add(&result, syntax_between(syntax, fit->starts[word], fit->starts[word + 1]));
        } else {
            buffer_add_bytes(&result, text, 1);
        }
    }
    return buffer_text(&result);
}

// What is put where nothing was goes straight after the token before.
static struct edit edit_of(const struct syntax *syntax, const struct rewrite *rewrite,
                           const struct fit *fit) {
    const struct token *tokens = syntax->tokens.items;
    const struct stretch part = fit->part;
    const char *text = filled(syntax, rewrite->text, fit);
    const bool starts_after_last = part.first == part.end || text[0] == ' ' || text[0] == '\0';
    const size_t start =
        starts_after_last ? token_end(&tokens[part.first - 1]) : tokens[part.first].offset;
    return (struct edit){start, token_end(&tokens[part.end - 1]), text};
}

static void try_rewrite(struct guessing *guessing, const struct rewrite *rewrite,
                        struct stretch where) {
    const struct syntax *syntax = &guessing->syntax;
    const struct fits fits = shape_find(syntax, rewrite->shape, where, guessing->mark);
    struct slip slip = {.kind = rewrite->kind};
    struct edits edits = {0};
    for (size_t i = 0; i < fits.count; i++) {
        const struct fit *fit = &fits.items[i];
        const struct edit edit = edit_of(syntax, rewrite, fit);
        if (edits.count == 0) {
            slip.name = syntax_between(syntax, fit->part.first, fit->part.end);
            slip.other = edit.text;
        }
        if (rewrite->proof == PROOF_LINE) {
            guess_add_one(guessing, slip, edit, PROOF_LINE);
        } else if (edits.count == 0 || edits.items[edits.count - 1].end < edit.start) {
            APPEND(edits, edit);
        }
    }
    guess_add(guessing, slip, edits, PROOF_PLACE);
}

void guess_rewrites(struct guessing *guessing) {
    const struct syntax *syntax = &guessing->syntax;
    const struct stretch line = line_around(syntax, guessing->mark);
    const struct stretch before = line_leading_to(syntax, guessing->mark);
    for (size_t i = 0; i < COUNT(REWRITES); i++) {
        try_rewrite(guessing, &REWRITES[i], before);
        try_rewrite(guessing, &REWRITES[i], line);
    }
}

struct strings rewrite_kinds(void) {
    struct strings kinds = {0};
    for (size_t i = 0; i < COUNT(REWRITES); i++) {
        strings_add_once(&kinds, REWRITES[i].kind);
    }
    return kinds;
}
