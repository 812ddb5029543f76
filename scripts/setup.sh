#!/bin/sh
# Asks this machine what it can do, and gets what is missing: with apt if the
# user may, or else into their cache folder (see fetch-tools.sh).
#
#     setup.sh                         what every command needs
#     setup.sh learn|test|lint         that, and what the purpose adds
#     setup.sh site|browser            the same, to build the site and to test it
#     setup.sh compiler NAME           only what CC=NAME needs
#     setup.sh path                    prints a PATH that has the fetched tools
set -euf

# The course stops without what is needed, and does with less of what is wanted.
# `passes`, below, has the kinds of check.
#
#   purpose  need    Debian's package   check
PACKAGES='
    all      needed  gcc                program gcc
    all      needed  libc6-dev          header stdio.h
    all      needed  binutils           program objcopy
    all      needed  pkg-config         program pkg-config
    all      needed  clang-format       program clang-format
    all      needed  libcriterion-dev   header criterion/criterion.h
    all      needed  libjansson-dev     library jansson
    all      needed  libinih-dev        library inih
    all      needed  libcsv-dev         header csv.h
    all      needed  libarchive-dev     library libarchive
    all      needed  libmd4c-dev        library md4c
    all      needed  libutf8proc-dev    library libutf8proc
    all      needed  libuchardet-dev    library uchardet
    all      needed  libseccomp-dev     library libseccomp
    all      needed  libdw-dev          library libdw
    all      needed  nettle-dev         library nettle
    all      wanted  clang              program clang
    all      wanted  libclang-rt-dev    clang_runtime msan
    all      wanted  bubblewrap         program bwrap
    all      wanted  binutils-gold      program ld.gold
    all      wanted  libnanopb-dev      archive libprotobuf-nanopb.a
    learn    wanted  gdb                program gdb
    learn    wanted  less               program less
    test     wanted  tzdata             file /usr/share/zoneinfo/Europe/Madrid
    test     needed  gdb                program gdb
    test     needed  git                program git
    test     needed  bsdutils           program script
    test     needed  util-linux         program setpriv
    clang    needed  clang              program clang
    clang    needed  libclang-rt-dev    clang_runtime asan
    site     needed  nodejs             program node
    site     needed  npm                program npm
    browser  needed  chromium           program chromium
    lint     needed  clang-tidy         program clang-tidy
    lint     needed  shellcheck         program shellcheck
    lint     needed  git                program git
'

passes() {
    case "$1" in
    program) command -v "$2" ;;
    header) echo "#include <$2>" | gcc -E -xc - ;;
    file) [ -f "$2" ] ;;
    library) pkg-config --exists "$2" ;;
    archive) [ -f "$(gcc -print-file-name="$2")" ] ;;
    clang_runtime)
        resources=$(clang -print-resource-dir) &&
            find "$resources/lib/" -name "libclang_rt.$2*" | grep -q .
        ;;
    *) false ;;
    esac >/dev/null 2>&1
}

# The packages of one need whose checks fail, on one line.
missing() {
    echo "$PACKAGES" | while read -r purpose need package check subject; do
        case " $purposes " in
        *" $purpose "*)
            if [ "$need" = "$1" ] && ! passes "$check" "$subject"; then
                echo "$package"
            fi
            ;;
        esac
    done | xargs
}

# $1 is `env` or `sudo`. A package that this release lacks is part of another there.
install() {
    runner=$1
    shift
    $runner true || return 1
    $runner apt-get update -qq || echo "Going on with the package lists that are here."
    offered=$(for package; do
        if apt-cache show "$package" 2>/dev/null | grep -q .; then echo "$package"; fi
    done)
    # shellcheck disable=SC2086 # a list of words
    $runner env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $offered </dev/null
}

agrees_to_sudo() {
    [ -t 0 ] && [ -t 2 ] && passes program sudo || return 1
    echo "If you may not use sudo here, answer n: they will go into $tools."
    printf 'Install them now, with sudo? [Y/n] '
    read -r answer || return 1
    case "$answer" in
    "" | [Yy]*) return 0 ;;
    *) return 1 ;;
    esac
}

obtain() {
    echo "These packages are missing: $*"
    if [ "$(id -u)" -eq 0 ]; then
        echo "Installing them..."
        install env "$@"
    else
        { agrees_to_sudo && install sudo "$@"; } || sh "$(dirname "$0")/fetch-tools.sh" "$tools" "$@"
    fi
}

# One home folder may serve machines of several kinds. The path has no links, since
# a sandbox would not show them. Every `make` waits for this, so it starts little.
tools_folder() {
    # shellcheck disable=SC1091 # the system's own file
    . /etc/os-release
    cache=${XDG_CACHE_HOME:-${HOME:-$PWD/build}/.cache}
    if cd -P "$cache" 2>/dev/null; then
        cache=$PWD
    else
        cache=$(realpath -m "$cache")
    fi
    printf %s "$cache/c-course/$ID-${VERSION_ID:-}-"
    exec uname -m
}

tools=""
if passes program apt-get && [ -f /etc/debian_version ]; then
    tools=$(tools_folder)
    PATH="$tools/bin:${PATH#"$tools/bin:"}"
fi

case "${1:-}" in
path) echo "$PATH" && exit 0 ;;
compiler) purposes=none ;;
test) purposes="all test clang" ;;
*) purposes="all ${1:-}" ;;
esac
if [ "${2:-}" = clang ]; then
    purposes="$purposes clang"
fi
exec >&2

needed=$(missing needed)
wanted=$(missing wanted)
# What is only wanted is no reason to stop a user with a question or a download.
if [ -z "$needed" ] && [ "${1:-}" != learn ] && [ "$(id -u)" -ne 0 ]; then
    [ -z "$wanted" ] || echo "Going on without these, which \`make setup\` would get: $wanted"
    exit 0
fi
if [ -n "$needed$wanted" ] && [ -n "$tools" ]; then
    # shellcheck disable=SC2046,SC2086 # lists of words
    obtain $(printf '%s\n' $needed $wanted | awk '!seen[$0]++') || true
    needed=$(missing needed)
    wanted=$(missing wanted)
fi

if [ -z "$needed" ]; then
    [ -z "$wanted" ] || echo "Going on without these: $wanted"
    exit 0
fi
if [ -n "$tools" ]; then
    echo "The course cannot do without these: $needed"
    echo "Check the network and try again, or have an administrator run:"
    echo "    sudo apt-get update && sudo apt-get install $needed${wanted:+ $wanted}"
else
    echo "This is not Debian or Ubuntu. Use the dev container (docs/learning.md), or, on"
    echo "Linux, install your system's versions of these packages: $needed"
    [ -z "$wanted" ] || echo "These help too: $wanted"
fi
exit 1
