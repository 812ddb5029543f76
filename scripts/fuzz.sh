#!/bin/sh
# Runs libFuzzer on the grader's parsers and on lesson 19's reader of saved
# games, each for the given number of seconds (default 60).
set -eu
seconds=${1:-60}
mkdir -p build/fuzz/parsers.corpus build/fuzz/saves.corpus

build() {
    clang -std=c17 -D_GNU_SOURCE -g -O1 -fsanitize=fuzzer,address,undefined \
        -fno-sanitize-recover=all "$@"
}

make -s -f grader/build.mk build/identity.o
# shellcheck disable=SC2046 # lists of words
build -o build/fuzz/parsers -Igrader -Itests/harness grader/tests/fuzz/parsers.c \
    grader/tests/properties.c build/identity.o \
    $(find grader -maxdepth 2 -name '*.c' ! -path 'grader/tests/*' ! -path 'grader/commands/*') \
    $(sed -n 's/^PACKAGES := //p' grader/build.mk | xargs pkg-config --libs) -lcsv -lm
# shellcheck disable=SC2046 # a list of words
build -o build/fuzz/saves $(find lessons games/common games/battleship -type d | sed 's/^/-I/') \
    grader/tests/fuzz/saves.c solutions/09-*/*.c solutions/10-*/*.c solutions/1[5-9]-*/*.c \
    games/common/screen.c games/battleship/announce.c games/battleship/hooks.c

# A start for the fuzzer: the example in the header, less its notes and its checksum.
sed -n "/^.. *battleship save 1/,/^.. *S\\.\\.\$/{s/^.. *//;s/  .*//;p;}" lessons/19-*/*.h \
    >build/fuzz/saves.corpus/example

cd build/fuzz
./parsers -max_total_time="$seconds" -max_len=600 -dict=../../grader/tests/fuzz/pieces.txt parsers.corpus
./saves -max_total_time="$seconds" -max_len=1500 saves.corpus
