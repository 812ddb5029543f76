#!/bin/sh
# `make test PART=site`: builds the browser edition, and drives Chromium over it.
# The arguments are make's variables. LESSONS= narrows the comparison of verdicts.
set -eu

sh scripts/setup.sh browser
make -s -f web/tests/samples.mk -j "$(nproc)" build/site-samples

everything=$(for folder in lessons/*/ assignments/*/; do
    [ ! -d "$folder" ] || basename "$folder"
done | paste -sd,)
top=$PWD
folder=$top/build/site-test
export SITE="$folder/site" RELEASED_SITE="$folder/released" SAMPLES="$folder/samples.jsonl"
export COURSE_CACHE="${COURSE_CACHE:-$top/build/cache}"
mkdir -p "$folder"

# A copy of the course with things in it that must not get out.
plant_secrets() {
    rm -rf "$folder/planted"
    mkdir "$folder/planted"
    cp -R course.ini .clang-format games grader lessons solutions tests "$folder/planted"
    cp -R web/tests/planted/assignments web/tests/planted/tests "$folder/planted"
}

# build_site COURSE SITE VARIABLE...
build_site() {
    course=$1
    site=$2
    shift 2
    (cd "$course" && "$top/build/course" site "$@" >/dev/null)
    sh scripts/web.sh tsx tools/build.ts "$course/build/site-edition" "$site"
}

echo "The native verdicts, and the site"
build/site-samples "LESSONS=$everything" "$@" >"$SAMPLES" &
sampler=$!
trap 'kill "$sampler" 2>/dev/null' EXIT
plant_secrets
build_site "$folder/planted" "$RELEASED_SITE" LESSONS=first-program,adding RELEASED=loops
build_site "$top" "$SITE" "LESSONS=$everything"
wait "$sampler"
trap - EXIT

echo "The browser"
# shellcheck disable=SC2046 # a list of names
exec sh scripts/web.sh tsx tests/run.ts $(cd web && echo tests/*.test.ts)
