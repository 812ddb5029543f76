#!/bin/sh
# Tries the course with other versions of its tools, given as arguments:
#
#     sh scripts/try-versions.sh clang-format-19 clang-format-22 /opt/gcc/bin/gcc
#
# A clang-format must leave every solution and skeleton as it is. A compiler
# must pass every lesson's checks.
set -u
if [ $# -eq 0 ]; then
    echo "Name the tools to try, as in: sh scripts/try-versions.sh clang-format-19 gcc-14" >&2
    exit 1
fi
status=0
for tool; do
    echo "$tool: $("$tool" --version | head -n 1)"
    case "$tool" in
    *clang-format*) find starter solutions -name '*.c' -exec "$tool" --dry-run --Werror {} + ;;
    *) make test LESSONS=0-99 "CC=$tool" ;;
    esac || status=1
done
exit "$status"
