#!/bin/sh
# `make dist`: the course as last committed, so that nobody's work in starter/
# and no stray file goes with it.
set -eu

if [ ! -e .git ]; then
    echo "make dist packs the last commit, so it needs a git clone." >&2
    exit 1
fi
mkdir -p build
git archive --format=tar.gz --prefix=c-course/ --output=build/c-course.tar.gz HEAD
echo "build/c-course.tar.gz holds commit $(git rev-parse --short HEAD)."
