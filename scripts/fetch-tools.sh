#!/bin/sh
# Gets Debian or Ubuntu packages with no root, into a folder of the user's:
#
#     fetch-tools.sh FOLDER PACKAGE...
#
# apt downloads them and whatever else the machine lacks, checking signatures as
# usual. They are unpacked in FOLDER/root, and FOLDER/bin gets a wrapper for each
# program, which tells it where its libraries are. Deleting FOLDER undoes it all.
set -eu
tools=$1
shift
root=$tools/root
work=$tools/download
machine=$(uname -m)-linux-gnu
libraries=$root/usr/lib/$machine

# The C library must stay the system's own, since the system's loader loads it.
NEVER='libc6 libc-bin libc-l10n locales'

# Runs apt-get or apt-cache with lists and a cache of its own.
privately() {
    program=$1
    shift
    "$program" -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work/cache" \
        -o Debug::NoLocking=true -o Acquire::Languages=none -o Acquire::Retries=2 "$@"
}

# The packages that apt would install, less those that are here already.
to_download() {
    offered=$(for package; do
        if privately apt-cache show "$package" 2>/dev/null | grep -q .; then echo "$package"; fi
    done)
    echo "$NEVER" | tr ' ' '\n' | cat - "$tools/packages" >"$work/unwanted"
    # shellcheck disable=SC2086 # a list of words
    privately apt-get install --simulate --no-install-recommends --no-upgrade $offered >"$work/plan"
    sed -n 's/^Inst \([^ ]*\) .*/\1/p' "$work/plan" | grep -vxFf "$work/unwanted" || true
}

unpack() {
    for archive in "$work"/*.deb; do
        dpkg-deb --fsys-tarfile "$archive" | tar -x -C "$root" --keep-directory-symlink \
            --exclude=./usr/share/doc --exclude=./usr/share/man --exclude=./usr/share/locale
    done
}

# A link may mean a file that was fetched, or one that the system has.
mend_links() {
    find "$root/usr" -xtype l | while read -r link; do
        target=$(realpath -ms "$(dirname "$link")/$(readlink "$link")")
        case $(readlink "$link") in
        /*) target=$root$(readlink "$link") ;;
        esac
        if [ -e "$target" ] || [ -L "$target" ]; then
            ln -sfn "$target" "$link"
        elif [ -e "${target#"$root"}" ]; then
            ln -sfn "${target#"$root"}" "$link"
        fi
    done
}

# libc.so and libm.so are linker scripts. Given bare names, the linker searches.
mend_linker_scripts() {
    for script in "$libraries/libc.so" "$libraries/libm.so"; do
        if [ -f "$script" ] && [ ! -L "$script" ]; then
            sed -i "s|/usr/lib/$machine/||g" "$script"
        fi
    done
}

quoted() {
    printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")"
}

# What a compiler is told. The old kind of run path also serves a library's libraries.
# shellcheck disable=SC2016 # the wrapper expands these
COMPILER_OPTIONS='-idirafter "$root/usr/include" -idirafter "$root/usr/include/$machine" \
    -B"$libraries" -L"$libraries" -Xlinker -rpath -Xlinker "$libraries" -Wl,--disable-new-dtags'

# wrap NAME PROGRAM
wrap() {
    case $1 in
    gcc | gcc-[0-9]*) options=$COMPILER_OPTIONS ;;
    clang | clang-[0-9]*) options="-Qunused-arguments $(gcc_support) $COMPILER_OPTIONS" ;;
    *) options="" ;;
    esac
    cat >"$work/wrapper" <<END
#!/bin/sh
root=$(quoted "$root") machine=$machine
libraries=\$root/usr/lib/\$machine
export LD_LIBRARY_PATH="\$libraries:\$root/usr/lib\${LD_LIBRARY_PATH:+:\$LD_LIBRARY_PATH}"
export PKG_CONFIG_PATH="\${PKG_CONFIG_PATH:+\$PKG_CONFIG_PATH:}\$libraries/pkgconfig:\$root/usr/share/pkgconfig"
exec $(quoted "$2") $options "\$@"
END
    chmod +x "$work/wrapper"
    mv "$work/wrapper" "$tools/bin/$1"
}

# clang links with some of gcc's files, and looks for them only in the system.
gcc_support() {
    if [ -x "$root/usr/bin/gcc" ]; then
        quoted "--gcc-toolchain=$root/usr"
    fi
}

wrap_programs() {
    # The system's own must learn of the fetched headers and libraries too.
    for name in gcc clang pkg-config; do
        if program=$(PATH=${PATH#"$tools/bin:"} command -v "$name"); then
            wrap "$name" "$program"
        fi
    done
    for program in "$root"/usr/bin/*; do
        if [ -f "$program" ] && [ -x "$program" ]; then
            wrap "${program##*/}" "$program"
        fi
    done
}

echo "Fetching them into $tools, which needs no root..."
mkdir -p "$root/usr/bin" "$root/usr/lib" "$tools/bin"
exec 9>"$tools/lock"
flock 9
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM HUP
rm -rf "$work"
mkdir -p "$work/lists/partial" "$work/cache/archives/partial"
touch "$tools/packages"
# As in the system, /bin and /lib are other names for their twins in /usr. The grader
# shows its sandboxes the folder that holds the compiler's bin, if that has a lib too.
ln -sfn usr/bin "$root/bin"
ln -sfn usr/lib "$root/lib"
ln -sfn root/usr/lib "$tools/lib"

privately apt-get update -qq || echo "Going on with the package lists that came."
to_download "$@" >"$work/names"
if [ -s "$work/names" ]; then
    # shellcheck disable=SC2046 # a list of words
    (cd "$work" && privately apt-get download -qq $(cat names))
    unpack
    mend_links
    mend_linker_scripts
    wrap_programs
    cat "$work/names" >>"$tools/packages"
    echo "Fetched $(wc -l <"$work/names") packages. The folder now takes $(du -sm "$root" | cut -f1) MB."
fi
