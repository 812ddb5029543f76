#!/bin/sh
# Runs the README's two commands in a freshly bootstrapped Debian that has only
# git and make added. Needs root and debootstrap. The arguments are debootstrap's
# suite (default bookworm) and mirror.
set -eu
root=$(mktemp -d /var/tmp/bare-debian-XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

debootstrap --variant=minbase --include=git,make "${1:-bookworm}" "$root" ${2:+"$2"} >/dev/null
git clone --quiet . "$root/course"
# The mounts are private to this command, and go when it ends.
# shellcheck disable=SC2016 # the inner shell expands these
unshare --mount sh -ec '
    mount -t proc proc "$0/proc"
    mount --rbind /dev "$0/dev"
    chroot "$0" sh -ec "cd /course; make grade; make grade FROM=solutions; make test"' "$root"
