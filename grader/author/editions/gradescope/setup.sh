#!/bin/sh
# Gradescope runs this once, as root, when it builds the autograder's image.
# It needs Ubuntu 22.04 or later.
set -eu
ubuntu=$(sed -n '/^ID=ubuntu$/p' /etc/os-release)
year=$(sed -n 's/^VERSION_ID="\{0,1\}\([0-9]*\).*/\1/p' /etc/os-release)
if [ -n "$ubuntu" ] && [ "${year:-22}" -lt 22 ]; then
    echo "This autograder needs Ubuntu 22.04 or later. Choose that as its base image." >&2
    exit 1
fi
cd "$(dirname "$0")/course"
if ! command -v make >/dev/null; then
    apt-get update -qq
    apt-get install -y -qq make
fi
sh scripts/setup.sh compiler "{{compiler}}"
make build/course

# Each submission starts from the image, and would otherwise build the tests anew.
build/course warm-cache "LESSONS={{lessons}}"
