#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
set -eu
cd "$(dirname "$0")/course"
if ! command -v make >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq make
fi
sh scripts/setup.sh compiler "{{compiler}}"
make build/course
