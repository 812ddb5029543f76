#!/bin/sh
# The second half of `make site`, after the grader has written the edition.
# The arguments are make's variables. With PORT=, it goes on to serve the site.
set -eu
port=""
for variable; do
    case "$variable" in
    PORT=*) port=${variable#PORT=} ;;
    esac
done

sh scripts/web.sh tsx tools/build.ts ../build/site-edition ../build/site
echo "build/site is ready to put on any web host."
if [ -z "$port" ]; then
    echo "To look at it here first, add PORT=8000."
    exit 0
fi
exec sh scripts/web.sh tsx tools/serve.ts ../build/site "$port"
