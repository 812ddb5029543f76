#!/bin/sh
# Holds the last commit to two promises, against the first release: what was written
# for the release keeps working, and what was stored with it still opens.
#
#     try-upgrade.sh [LESSONS]     which of the release's lessons to grade; all by default
set -eu
RELEASE=ecf6b78
lessons=${1:-1-28}

if ! git cat-file -e "$RELEASE^{commit}" 2>/dev/null; then
    echo "SKIPPED: the upgrade from the release was NOT tried, because commit $RELEASE is not" >&2
    echo "here. It needs a clone with its history: \`git fetch --unshallow\` gets that." >&2
    exit 0
fi
top=$(pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP
export COURSE_CACHE="${COURSE_CACHE:-$work/cache}"

fail() {
    echo "Broken since the release: $*" >&2
    exit 1
}

unpack() {
    mkdir "$work/$2"
    git -C "$top" archive "$1" | tar -x -C "$work/$2"
}

# says PATTERN COMMAND...: it must succeed, and print a line that matches.
says() {
    pattern=$1
    shift
    if ! "$@" >"$work/said" 2>&1 || ! grep -Eq "$pattern" "$work/said"; then
        cat "$work/said" >&2
        fail "\`$*\` did not succeed with \"$pattern\"."
    fi
}

FULL_MARKS='^Total +([0-9]+) of \1$'

# still_has WHAT LISTER: all that the function lists in the release, it lists now.
still_has() {
    (cd old && "$2") | sort -u >before
    (cd new && "$2") | sort -u >after
    [ -s before ] || fail "the release seems to have no $1."
    lost=$(comm -23 before after)
    [ -z "$lost" ] || fail "these $1 are gone: $lost"
}

targets() {
    make --question --print-data-base help | sed -n 's/^\.PHONY: //p' | tr ' ' '\n'
}

variables() {
    grep -oh '"[A-Z][A-Z ]*"' grader/commands/*.c | tr -d '"' | tr ' ' '\n' | grep -x '[A-Z]\{2,\}'
}

# child.h was the harness's own: no test used it, and the manual did not offer it.
headers() {
    printf '%s\n' lessons/*/*.h tests/harness/*.h | grep -vx tests/harness/child.h
}

file_names() {
    ls starter/*/*.c
    headers
}

task_ids() {
    awk '/^\[/ { section = $1 } section == "[tasks]" && /=/ { print FILENAME, $1 }' lessons/*/lesson.ini
}

# As the compiler sees them: with their types, but not the names of their parameters.
# shellcheck disable=SC2046 # a list of words
functions() {
    for header in $(headers); do
        echo "#include \"$header\"" | gcc -fsyntax-only -aux-info "$work/declared" -D_GNU_SOURCE \
            -Itests/harness $(find lessons games -type d | sed 's/^/-I/') -xc -
        sed -En 's,^/\* (lessons|tests)/[^ ]* \*/ extern,,p' "$work/declared" | sed "s,^,$header,"
    done | grep -vw learner_tests_take_variant # which only the harness itself was to call
}

game_flags() {
    for game in hanoi battleship knight; do
        make play "GAME=$game" ARGS=--help | grep -o -- '--[a-z-]*' | sed "s/^/$game /"
    done
}

result_names() {
    make grade FROM=solutions LESSONS=23 OUT=build/names >/dev/null
    grep -o '"[a-z_]*":' build/names/results.json
    ls build/names
}

try_names() {
    echo "Names"
    still_has "make targets" targets
    still_has variables variables
    still_has files file_names
    still_has tasks task_ids
    still_has functions functions
    still_has "game flags" game_flags
    still_has "names in the reports" result_names
}

# The release's lessons and tests stand for an instructor's own, as does one from its template.
try_old_lessons() {
    echo "The release's lessons and course.ini, under today's grader"
    cp -pR old own
    make -C own new-lesson NAME=dice-game >/dev/null
    for part in Makefile scripts grader tests/harness build; do
        rm -rf "own/${part:?}"
        cp -pR "new/$part" "own/$part"
    done
    says "$FULL_MARKS" make -C own grade FROM=solutions "LESSONS=$lessons,dice-game"
    says '^Total +0 of' make -C own grade "LESSONS=$lessons,dice-game"
    says ' 0 failed' make -C own test LESSON=dice-game
}

try_stored_files() {
    echo "Work, results and a saved game, from the release"
    says '^Total +0 of' make -C old grade LESSONS=23
    cp -R old/reports new/
    printf '1\na1\nsave\nquit\n' | says 'Saved in' make -C old play GAME=battleship ARGS="--seed 7"
    cp old/battleship.save new/
    printf 'b2\nquit\n' | says 'fires at B2' make -C new play GAME=battleship ARGS=--resume

    for solution in old/solutions/*/*.c; do
        cp "$solution" "new/starter/${solution#old/solutions/}"
    done
    mkdir -p class/example
    cp old/starter/23-*/*.c class/example
    make -C old grade "CLASS=$work/class" LESSONS=23 "OUT=$work/graded" SANDBOX=off >/dev/null 2>&1
    cp old/solutions/23-*/*.c class/example
    says 'Scores that have moved' \
        make -C new grade "CLASS=$work/class" LESSONS=23 "OUT=$work/graded" SANDBOX=off
    says "$FULL_MARKS" make -C new grade "LESSONS=$lessons"
}

renumber() {
    for place in lessons solutions tests starter; do
        mv "new/$place/$1" "new/$place/$2"
    done
}

# The student runs the release's own `make update`, which removes nothing.
try_handout() {
    echo "Today's handout, laid over the release's"
    make -C old handout LESSONS=1,3,22-23 >/dev/null
    mv old/build/handout student
    cp old/solutions/22-*/*.c student/starter/22-*/
    cp old/solutions/03-*/*.c student/starter/03-*/
    cp old/solutions/01-*/*.c student/starter/01-*/
    # Beside the files that really are stale, one of each kind that would do harm.
    for stale in grader/base/stale.c tests/harness/stale.c tests/harness/runner/stale.c \
        tests/22-knight-mask/test_stale.c grader/explain/cards/compiler/0-stale.txt \
        games/knight/stale.c; do
        echo '#error This file is stale.' >"student/$stale"
        echo 'It is no card either.' >>"student/$stale"
    done
    mkdir student/build
    cp old/build/course student/build/

    renumber 03-decisions 40-decisions
    mv new/tests/22-knight-mask/test_knight_mask.c new/tests/22-knight-mask/test_renamed.c
    make -C new handout LESSONS=22-23,40 >/dev/null
    says '^Updated' make -C student --assume-old=build/course update "FROM=$work/new/build/handout"
    says '^Total +300 of 400$' make -C student grade
    cmp old/solutions/03-*/decisions.c student/starter/40-decisions/decisions.c

    echo "The next handout, by today's update"
    echo mine >>student/README.md
    renumber 40-decisions 41-decisions
    make -C new handout LESSONS=1,22-23,41 RELEASED=9-10,22-25 >/dev/null
    says 'README.md' make -C student update "FROM=$work/new/build/handout"
    says '^mine$' cat student/backups/*/README.md
    says '^Total +300 of 400$' make -C student grade LESSONS=1,22-23,41
    echo quit | says 'Your code: knight-mask' make -C student play GAME=knight
    diff -r -x starter -x build -x backups -x reports -x compile_commands.json \
        student new/build/handout || fail "the updated copy differs from the handout."
}

unpack "$RELEASE" old
unpack HEAD new
cd "$work"
make -s -C old build/course
make -s -C new build/course
try_names
try_old_lessons
try_stored_files
try_handout
echo "Both promises hold against $RELEASE."
