#!/bin/sh
# Fails if a folder of grader/ includes a later one, if two modules include each
# other, directly or not, or if the folders that also run in a browser use a process.
set -u
status=0

# Every include, as "base/file base/path".
includes() {
    grep -o '^#include "[a-z_]*/[a-z_]*' -r grader --include='*.[ch]' --exclude-dir=tests |
        sed 's|^grader/||; s|\.[ch]:#include "| |'
}

forbid() {
    if includes | grep "^$1/[a-z_]* $2/"; then
        echo "grader/$1 may not use grader/$2." >&2
        status=1
    fi
}

earlier=""
# shellcheck disable=SC2013 # a list of words
for layer in $(sed -n 's/^LAYERS := //p' grader/build.mk); do
    for user in $earlier; do
        forbid "$user" "$layer"
    done
    earlier="$earlier $layer"
done
for pure in verdict explain; do
    forbid "$pure" process
    forbid "$pure" check
done
includes | tsort >/dev/null || status=1
exit "$status"
