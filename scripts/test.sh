#!/bin/sh
# `make test`: the grader's own tests and then every lesson's checks, with one
# count at the end. The arguments are make's variables, for the lesson checks.
# PART=site tests the browser edition instead. PART=clang runs only the grader's
# tests that repeat others under the second compiler, which are otherwise left out.
set -u

REPEATS='*/*_under_clang'
chosen="!($REPEATS)"
for variable; do
    case $variable in
    PART=site) exec sh scripts/test-site.sh "$@" ;;
    PART=clang) chosen=$REPEATS ;;
    PART=*)
        echo "PART must be site or clang, not \"${variable#PART=}\"." >&2
        exit 1
        ;;
    esac
done

log=$(mktemp)
trap 'rm -f "$log" "$log.tap"' EXIT
trap 'exit 130' INT TERM HUP

if [ "$chosen" != "$REPEATS" ]; then
    echo "The lesson checks"
    { build/course verify "$@" || echo "verify failed"; } | tee "$log" | grep -v '^verify failed$' |
        sed 's/^\([0-9]*\) passed, \([0-9]*\) failed$/\1 checks hold, \2 do not/'
fi
passed=$(sed -n 's/^\([0-9]*\) passed, [0-9]* failed$/\1/p' "$log")
failed=$(sed -n 's/^[0-9]* passed, \([0-9]*\) failed$/\1/p' "$log")
passed=${passed:-0}
failed=${failed:-0}
if [ "$failed" -eq 0 ] && grep -q '^verify failed$' "$log"; then
    failed=1
fi

echo "The grader's tests"
# Criterion takes a leak for a pass unless the leak aborts the test.
ASAN_OPTIONS=abort_on_error=1 build/grader-tests --jobs $(($(nproc) * 3 / 2)) \
    --filter "$chosen" --tap="$log.tap"
status=$?
passed=$((passed + $(grep '^ok' "$log.tap" | grep -vc '# SKIP')))
sed -n '/# SKIP test was skipped/d; s/^ok - \([^ ]*\) *# SKIP/Skipped \1:/p' "$log.tap"
broken=$(grep -c '^not ok' "$log.tap")
if [ "${broken:-0}" -eq 0 ] && [ "$status" -ne 0 ]; then
    broken=1
fi
failed=$((failed + broken))

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
