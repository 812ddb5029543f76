#!/bin/sh
# The benchmarks' baseline: lesson 23 compiled together with its tests under
# the sanitizers, run by Criterion on one core, and shown to clang-format.
set -eu
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
solution=solutions/23-knight-jump/knight_jump.c

gcc -g -fsanitize=address,undefined -fno-sanitize-recover=all -o "$folder/tests" \
    -Ilessons/22-knight-mask -Ilessons/23-knight-jump \
    bench/usual_tests.c "$solution" solutions/22-knight-mask/knight_mask.c -lcriterion
"$folder/tests" --jobs 1 --quiet
clang-format --dry-run "$solution"
