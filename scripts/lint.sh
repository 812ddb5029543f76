#!/bin/sh
# `make lint`. starter/ is the learner's, so it is not read: the skeletons are
# checked as they are committed, and the lesson checks compile and format them.
set -u
status=0

STRICT="-Werror -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wformat=2
        -Wcast-qual -Wwrite-strings -Wvla -Wundef"
INCLUDES="-Igrader -Itests/harness $(find lessons tests/[0-9]* games/common -type d ! -name drills | sed 's/^/-I/')"
# Each game is checked with all its extras, as `make play` would build it.
EXTRAS=$(sed -n 's/^extras *=//p' games/*/game.ini | tr 'a-z-' 'A-Z_' | sed 's/ \([A-Z]\)/ -DHAVE_\1/g')

# An instructor's own assignments need not be in the course's style.
SHIPPED=$(find assignments -maxdepth 1 \( -name practice-midterm -o -name practice-final \
    -o -name project-crates \) 2>/dev/null)

c_files() {
    find "$@" -name '*.c' | sort
}

# Runs a command on each file, on all cores. A game's files also see its folder,
# and an assignment's see its given/.
# shellcheck disable=SC2016 # the inner shell expands these
for_each() {
    xargs -P "$(nproc)" -n 1 sh -c '
        eval "file=\${$#}"
        case $file in
        assignments/*) game=${file%/*/*}/given ;;
        games/*) game=${file%/*} ;;
        *knight*) game=games/knight ;;
        *hanoi*) game=games/hanoi ;;
        *) game=games/battleship ;;
        esac
        "$0" "$file" $1 -std=c17 "-I$game" $2' "$@"
}

# `static` is not taught until lesson 14, so solutions have helpers with no prototype.
# Drills show one variable hiding another, and make an argv of string literals.
# shellcheck disable=SC2086 # SHIPPED is a list
compile_strictly() {
    c_files grader games tests/harness | grep -v '^grader/tests/\|^grader/check/proof/' |
        for_each gcc -fsyntax-only "-D_GNU_SOURCE $STRICT -Wmissing-prototypes $INCLUDES $EXTRAS" &&
        c_files lessons | for_each gcc -fsyntax-only "$STRICT -Wno-shadow -Wno-write-strings" &&
        c_files solutions $SHIPPED | for_each gcc -fsyntax-only "$STRICT $INCLUDES"
}

# Ubuntu's gcc fortifies whatever it optimises, and then warns of more.
compile_as_on_ubuntu() {
    c_files grader | grep -v '^grader/tests/\|^grader/check/proof/' |
        for_each gcc "-S -o /dev/null" "-D_GNU_SOURCE -O1 -U_FORTIFY_SOURCE -D_FORTIFY_SOURCE=2
                                        -Werror -Wall -Wextra -Wformat-security $INCLUDES"
}

# The analyser is quicker when its memory comes in huge pages.
# shellcheck disable=SC2086
tidy_all() {
    c_files grader tests games lessons solutions bench $SHIPPED | grep -v '/samples/\(bad\|unset\).c$' |
        GLIBC_TUNABLES=glibc.malloc.hugetlb=1:glibc.malloc.top_pad=67108864 \
            for_each clang-tidy "--quiet --" "-D_GNU_SOURCE -Igrader/check/proof $INCLUDES $EXTRAS -fno-caret-diagnostics"
}

echo "clang-format"
# shellcheck disable=SC2086
find grader tests games lessons solutions bench $SHIPPED -name '*.[ch]' \
    -exec clang-format --dry-run --Werror {} + || status=1
echo "The compiler's strict warnings"
compile_strictly || status=1
compile_as_on_ubuntu || status=1
echo "The order of the grader's folders"
sh scripts/check-layers.sh || status=1
echo "shellcheck"
shellcheck .ci/run scripts/*.sh bench/*.sh grader/author/editions/gradescope/* || status=1
echo "The committed skeletons"
build/course starters CHECK=1 || status=1
for folder in $SHIPPED; do
    build/course starters CHECK=1 "LESSON=${folder##*/}" || status=1
done
echo "clang-tidy"
tidy_all || status=1
echo "The browser edition"
sh scripts/lint-web.sh || status=1
exit "$status"
