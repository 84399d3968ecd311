# shellcheck shell=sh
# What every subcommand starts with: language, messages, a clean ending, and the built tools.
set -eu

case ${LC_ALL:-${LC_MESSAGES:-${LANG-}}} in
zh*) JUDGE_LANG=zh ;;
*) JUDGE_LANG=en ;;
esac
LC_ALL=C # from here on text is bytes, whatever its encoding
export JUDGE_LANG LC_ALL
unset CDPATH

say() { "$JUDGE_ROOT/build/bin/say" "$@"; }

escape() { printf '%s\n' "$*" | tr '\n' ' ' | sed 's/ $//' | say --escape 300; }

die() {
    ensure_built
    printf 'judge: %s\n' "$(escape "$1")" >&2
    [ $# -lt 2 ] || printf '%s\n' "$2" >&2
    exit 2
}

# Only `finish` gives status 0 or 1, so that a failed command cannot pass for a verdict.
finish() {
    final_status=$1
    exit "$1"
}

clean_up() {
    trap '' INT TERM HUP PIPE
    for child in $children; do kill "$child" 2>/dev/null || true; done
    wait
    [ -z "$leftover" ] || rm -f -- "$leftover"
    [ -z "$work" ] || remove_tree "$work"
    exit "$final_status"
}

# A program may have left folders that forbid their own removal.
remove_tree() { rm -rf -- "$1" 2>/dev/null || { chmod -R u+rwx "$1" && rm -rf -- "$1"; }; }

set_traps() {
    final_status=2 children='' leftover='' work=''
    trap clean_up EXIT
    trap 'finish 130' INT
    trap 'finish 143' TERM
    trap 'finish 129' HUP
    trap 'finish 2' PIPE
}

# Runs a command in the background and waits, since only `wait` lets a trap in at once.
wait_for() {
    { "$@" <&9 9<&- & } 9<&0
    children=$!
    waited=0
    wait "$children" || waited=$?
    children=''
    return "$waited"
}

absolute() {
    case $1 in
    /*) printf '%s\n' "$1" ;;
    *) printf '%s\n' "$PWD/$1" ;;
    esac
}

make_work_folder() {
    for attempt in 1 2 3 4 5 6 7 8 9; do
        folder=$(absolute "${TMPDIR:-/tmp}")/judge.$$.$attempt
        mkdir -m 700 "$folder" 2>/dev/null && work=$folder && return
    done
    die "cannot make a temporary folder in ${TMPDIR:-/tmp}"
}

# Refuses early a file that could not be written at the end.
check_writable() {
    [ ! -d "$1" ] || die "$1 is a folder, not a file"
    [ -d "$(dirname -- "$1")" ] || die "cannot write $1: there is no such folder"
    [ -w "$1" ] || { [ ! -e "$1" ] && [ -w "$(dirname -- "$1")" ]; } ||
        die "cannot write $1: permission denied"
}

# Puts the finished file $1 in place as $2 in one step, so that $2 is never half written.
publish() {
    if [ -L "$2" ] || { [ -e "$2" ] && [ ! -f "$2" ]; }; then
        cat "$1" >"$2"
    else
        leftover=$2.$$.part
        [ ! -e "$2" ] || cp -p -- "$2" "$leftover" # keeps its permissions
        cat "$1" >"$leftover"
        mv -f -- "$leftover" "$2"
    fi
}

# shellcheck source=scripts/lib/build.sh
. "$JUDGE_ROOT/scripts/lib/build.sh"
# shellcheck source=scripts/lib/options.sh
. "$JUDGE_ROOT/scripts/lib/options.sh"
# shellcheck source=scripts/lib/problems.sh
. "$JUDGE_ROOT/scripts/lib/problems.sh"
set_traps
