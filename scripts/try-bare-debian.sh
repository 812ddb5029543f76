#!/bin/sh
# Runs the README's two commands in a freshly bootstrapped Debian that has only
# git and make added. Needs root and debootstrap.
#
#     try-bare-debian.sh [--no-root] [--lessons=1,23] [SUITE [MIRROR]]
#
# --no-root runs them as an ordinary user, with no sudo. --lessons= is the short
# trial: it grades only those, and leaves out `make test`. SUITE is bookworm
# (Debian 12, the default) or trixie (13).
set -eu
user=root
lessons=""
while [ $# -gt 0 ]; do
    case "$1" in
    --no-root) user=student ;;
    --lessons=*) lessons=${1#*=} ;;
    -*) echo "There is no option $1. There are --no-root and --lessons=." >&2 && exit 2 ;;
    *) break ;;
    esac
    shift
done

# shellcheck disable=SC2016 # the shell inside expands these
TRIAL='
    git -c init.defaultBranch=main -c advice.detachedHead=false clone --quiet ~/course.bundle ~/course
    cd ~/course
    make grade "LESSONS=$LESSONS" | grep -E "^Total +0 of"
    make grade FROM=solutions "LESSONS=$LESSONS" | grep -E "^Total +([0-9]+) of \1$"
    make grade FROM=solutions LESSONS=1 CC=clang | grep -E "^Total +([0-9]+) of \1$"
    make setup doctor
    mkdir -p ~/class/example
    cp solutions/01-*/*.c ~/class/example
    make grade "CLASS=$HOME/class" LESSONS=1
    [ -n "$LESSONS" ] || make test'

root=$(mktemp -d /var/tmp/bare-debian-XXXXXX)
trap 'rm -rf --one-file-system "$root"' EXIT
trap 'exit 130' INT TERM HUP
chmod 755 "$root"

debootstrap --variant=minbase --include=git,make "${1:-bookworm}" "$root" ${2:+"$2"} >/dev/null
home=/root
if [ "$user" != root ]; then
    home=/home/$user
    chroot "$root" useradd --create-home "$user"
fi
git bundle create --quiet "$root$home/course.bundle" HEAD
chmod a+r "$root$home/course.bundle"

# The mounts are private to this command, and go when it ends. It moves its root
# with pivot_root, because bubblewrap cannot work under chroot.
# shellcheck disable=SC2016 # the inner shell expands these
unshare --mount sh -ec '
    mount --bind "$0" "$0"
    cd "$0"
    mount -t proc proc proc
    mount --rbind /dev dev
    pivot_root . mnt
    hash -r
    umount --lazy /mnt
    exec setpriv --reuid="$1" --regid="$1" --init-groups --reset-env \
        env "LESSONS=$2" sh -ec "$3" </dev/null' "$root" "$user" "$lessons" "$TRIAL"
echo "The trial passed."
