#!/bin/sh
# `make bench`: every speed target. PART=loop, class, ai or site runs one part, and
# PART=scale or memory a long one that is otherwise left out.
set -u
part=all
for variable; do
    case "$variable" in
    PART=*) part=${variable#PART=} ;;
    esac
done
status=0

measure() {
    build/bench --jobs 1 --filter "$1/*" || status=1
}

play_battleship() {
    set --
    for folder in lessons/*-battleship-*; do
        set -- "$@" "-I$folder"
    done
    gcc -O2 -o build/bench-battleship-ai -Igames/battleship "$@" bench/battleship_ai.c \
        solutions/*/battleship_board.c solutions/*/battleship_fleet.c solutions/*/battleship_ai.c \
        games/battleship/chart.c games/battleship/practice.c &&
        build/bench-battleship-ai || status=1
}

measure_site() {
    sh scripts/setup.sh browser && build/course site >/dev/null &&
        sh scripts/web.sh tsx tools/build.ts ../build/site-edition ../build/site-bench &&
        SITE="$PWD/build/site-bench" sh scripts/web.sh tsx tests/bench.ts || status=1
}

make -s -f grader/build.mk -j "$(nproc)" build/bench || exit 1
case "$part" in
loop | class | scale | memory) measure "$part" ;;
ai) play_battleship ;;
site) measure_site ;;
all)
    measure loop
    measure class
    play_battleship
    measure_site
    ;;
*)
    echo "PART must be loop, class, ai, site, scale or memory, not \"$part\"." >&2
    exit 1
    ;;
esac
exit "$status"
