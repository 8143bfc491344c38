# shellcheck shell=bash disable=SC2034  # The scripts that source this file use its variables.

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache_dir=${XDG_CACHE_HOME:-$HOME/.cache}/lianliankan
app_id=org.lianliankan.Lianliankan
manifest=$source_dir/flatpak/$app_id.yml
package_lists=$source_dir/build-aux/packages
test_package_lists=("$package_lists"/{play,test}.txt "$source_dir/tests/window/packages.txt")

say() {
    printf '%s\n' "$@" >&2
}

die() {
    say "$@"
    exit 1
}

# Prints the comment at the top of the running script.
usage() {
    sed -n '2,/^[^#]/s/^# \?//p' "$0"
}

manifest_value() {
    sed -n "s/^$1: *//p" "$manifest" | tr -d "'"
}

# Prints the names in package lists, which may hold comments.
read_packages() {
    sed 's/#.*//' "$@" | xargs -r -n 1 | sort -u
}

is_debian_12() {
    grep -qsx 'ID=debian' /etc/os-release && grep -qsx 'VERSION_ID="12"' /etc/os-release
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# Installs what is missing of the package lists on Debian 12. Elsewhere the names differ, so it
# only shows them, and the build or the test finds out what is absent.
need_packages() {
    local wanted missing
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=300)

    wanted=$(read_packages "$@")
    if ! is_debian_12; then
        say "This needs your system's equivalents of these Debian packages:" \
            "$(xargs <<<"$wanted" | fold -s -w 76 | sed 's/^/  /')"
        return
    fi

    mapfile -t missing < <(comm -23 - <<<"$wanted" <(
        dpkg-query -W -f '${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))
    ((${#missing[@]} > 0)) || return 0

    say "Installing the missing packages: ${missing[*]}"
    # One unreachable source of another program should not stop the installation.
    as_root "${apt[@]}" update >&2 || true
    as_root "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 ||
        die "Could not install them. As root, run: apt-get install ${missing[*]}"
}

need_programs() {
    local program

    for program; do
        command -v "$program" >/dev/null || die "$program is missing. Install it and try again."
    done
}

# configure FOLDER [MESON OPTION]...
configure() {
    local folder=$1
    shift

    need_programs meson ninja msgfmt
    [[ -f $folder/build.ninja ]] || meson setup "$folder" "$source_dir" "$@" >&2
}

# build FOLDER [MESON OPTION]...
build() {
    configure "$@" && ninja -C "$1" >&2
}

# use_current_gtk FOLDER
# Later builds use the GTK that the Flatpak's players get, which it installs from conda-forge. The
# build folder is removed if it is older than that.
use_current_gtk() {
    local prefix=$cache_dir/gtk-current
    local stack=(gtk4=4.22 libadwaita=1.9 librsvg pulseaudio-client sqlite json-glib
        glib expat zlib libxml2-devel liblzma-devel icu libarchive libsoup)

    if ! grep -qsxF "${stack[*]}" "$prefix/made-from"; then
        need_programs micromamba
        rm -rf "$prefix"
        micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${stack[@]}"
        echo "${stack[*]}" >"$prefix/made-from"
    fi
    [[ $1/meson-private/cmd_line.txt -nt $prefix/made-from ]] || rm -rf "$1"
    # conda-forge has no libqrencode, and Debian's needs only the C library.
    ln -sf "$(pkg-config --variable=pcfiledir libqrencode)/libqrencode.pc" "$prefix/lib/pkgconfig/"
    export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig:$prefix/share/pkgconfig
    export LDFLAGS=-Wl,-rpath,$prefix/lib
}

# summarise PASSED FAILED SKIPPED
summarise() {
    if (($3 > 0)); then
        echo "$1 passed, $2 failed, $3 skipped"
    else
        echo "$1 passed, $2 failed"
    fi
}

# list_skips FILE
# A line for each test that was skipped, in Meson's log or in the output of GLib or unittest.
list_skips() {
    grep -aE "^(ok |1\.\.0).*# SKIP|\.\.\. skipped ['\"]|^result: +exit status 77$" "$1" || true
}

# run_tests FOLDER [OPTION OF meson test]...
# Running no test at all is a failure. Skips are listed, and added to $LLK_SKIP_LOG if that is set.
run_tests() {
    local folder=$1 log=$1/meson-logs/testlog.json status=0 passed failed
    shift

    rm -f "$log"
    # A window test waits for a third of its time or more, so one to a core leaves cores idle.
    MESON_TESTTHREADS=${MESON_TESTTHREADS:-$((2 * $(nproc)))} \
        meson test -C "$folder" --print-errorlogs "$@" || status=$?
    [[ -s $log ]] || die "No test ran."

    passed=$(grep -c '"result": "OK"' "$log" || true)
    failed=$(grep -cvE '"result": "(OK|SKIP)"' "$log" || true)
    list_skips "${log%.json}.txt" | tee -a "${LLK_SKIP_LOG:-/dev/null}"
    summarise "$passed" "$failed" "$(list_skips "${log%.json}.txt" | wc -l)"
    return "$status"
}
