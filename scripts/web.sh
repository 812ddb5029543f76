#!/bin/sh
# Runs a command in web/, with Node.js and the pinned packages installed first.
set -eu
sh scripts/setup.sh site
cd web
if ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; then
    echo "The browser edition needs Node.js 18 or later. This is $(node --version)." >&2
    exit 1
fi
if ! cmp -s package-lock.json node_modules/.installed; then
    echo "Installing the browser edition's packages..." >&2
    npm ci --loglevel=error >&2
    cp package-lock.json node_modules/.installed
fi
COURSE_CACHE=$(cd .. && realpath -m "${COURSE_CACHE:-build/cache}")
export COURSE_CACHE
# The packages' programs stay off the PATH, where their clang-format would hide the system's.
program=$1
shift
[ ! -e "node_modules/.bin/$program" ] || program=node_modules/.bin/$program
exec "$program" "$@"
