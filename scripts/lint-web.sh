#!/bin/sh
# The browser edition's share of `make lint`. Its C is read as WebAssembly, with
# the headers that it is built against.
set -eu
sh scripts/web.sh npm run --silent lint

headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT
tar -xf web/node_modules/@yowasp/clang/gen/llvm-resources.tar -C "$headers" include/wasm32-wasip1
find web/system web/judge web/tests -name '*.[ch]' -exec clang-format --dry-run --Werror {} +

FLAGS="-std=c17 -D_GNU_SOURCE -fno-caret-diagnostics -Igrader -Itests/harness"
# shellcheck disable=SC2086 # a list of words
clang-tidy --quiet web/tests/samples.c -- $FLAGS
# shellcheck disable=SC2046,SC2086
find web/system web/judge -name '*.c' -print0 | xargs -0 -P "$(nproc)" -I {} \
    clang-tidy --quiet --header-filter=web/ {} -- $FLAGS --target=wasm32-wasi -nostdlibinc -Iweb/system \
    -Igames/battleship $(printf " -I%s" lessons/*battleship*) \
    -isystem web/system/include -isystem "$headers/include/wasm32-wasip1" -idirafter /usr/include
