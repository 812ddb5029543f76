#!/bin/sh
# Grades in the unpacked `make dist` archive and in a clone, each under a path
# with spaces: skeletons must score 0 and solutions full marks. Other arguments,
# such as CC=clang, go to make.
set -eu
top=$(pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT

make dist
mkdir "$folder/un packed"
tar -xzf build/c-course.tar.gz -C "$folder/un packed" --strip-components=1
git clone --quiet "file://$top" "$folder/a clone"

for copy in "un packed" "a clone"; do
    make -C "$folder/$copy" grade "$@" | grep -E '^Total +0 of'
    make -C "$folder/$copy" grade FROM=solutions LESSONS=1,23 "$@" | grep -E '^Total +([0-9]+) of \1$'
done
