#!/bin/sh
# Installs what is missing, on Debian or Ubuntu.
#
#     setup.sh                   what every command needs
#     setup.sh learn|test|lint         that, and what the purpose adds
#     setup.sh compiler NAME     only what CC=NAME needs
set -eu

BASE="gcc libc6-dev binutils pkg-config clang-format libcriterion-dev libnanopb-dev libjansson-dev libinih-dev
      libcsv-dev libarchive-dev libmd4c-dev libutf8proc-dev libseccomp-dev nettle-dev bubblewrap"

# The sanitizers' libraries are a package apart from clang 14 of Debian 12 on.
clang_packages() {
    echo clang
    if ! has_clang_runtime; then
        echo libclang-rt-dev
    fi
}

has_clang_runtime() {
    command -v clang >/dev/null &&
        [ -n "$(find "$(clang -print-resource-dir)/lib/" -name 'libclang_rt.asan*' 2>/dev/null)" ]
}

wanted() {
    case "${1:-}" in
    compiler) ;;
    *) echo "$BASE" ;;
    esac
    case "${1:-}" in
    learn) echo gdb less ;;
    test) echo gdb git bsdutils util-linux "$(clang_packages)" ;;
    lint) echo clang-tidy shellcheck git ;;
    esac
    if [ "${2:-}" = clang ]; then
        clang_packages
    fi
}

missing() {
    # shellcheck disable=SC2016 # these are dpkg's variables, not the shell's
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        case "$installed
" in
        *"
installed $package
"* | "installed $package
"*) ;;
        *) printf '%s ' "$package" ;;
        esac
    done
}

# $1 is `env` or `sudo`.
install() {
    runner=$1
    shift
    $runner apt-get update -qq || echo "Going on with the package lists that are here."
    packages=""
    for package; do
        if [ "$package" != libclang-rt-dev ] || apt-cache show "$package" >/dev/null 2>&1; then
            packages="$packages $package"
        fi
    done
    # shellcheck disable=SC2086 # a list of words
    $runner env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends $packages </dev/null
}

# shellcheck disable=SC2046 # a list of words
set -- $(wanted "$@")
if [ $# -eq 0 ]; then
    exit 0
fi
if ! command -v dpkg-query >/dev/null; then
    if pkg-config --exists criterion jansson inih nettle libutf8proc md4c libarchive libseccomp; then
        exit 0
    fi
    echo "This is not Debian or Ubuntu. Use the dev container (docs/learning.md), or" >&2
    echo "install your system's versions of these packages: $*" >&2
    exit 1
fi
# shellcheck disable=SC2046 # a list of words
set -- $(missing "$@")
if [ $# -eq 0 ]; then
    exit 0
fi

echo "These packages are missing: $*" >&2
if [ "$(id -u)" -eq 0 ]; then
    echo "Installing them..." >&2
    install env "$@" >&2
    exit 0
fi
if [ -t 0 ] && [ -t 2 ] && command -v sudo >/dev/null; then
    printf 'Install them now, with sudo? [Y/n] ' >&2
    read -r answer || answer=no
    case "$answer" in
    "" | [Yy]*)
        install sudo "$@" >&2
        exit 0
        ;;
    esac
fi
echo "To install them, run this, and then try again:" >&2
echo "    sudo apt-get update && sudo apt-get install $*" >&2
exit 1
