# shellcheck shell=sh
# Grades the entries of a class's folder, several at a time. Entry N's result is $rows/N.
# shellcheck disable=SC2154,SC2034 # the result's variables are shared with judging.sh

diagnosis_runs=160

# Uses bubblewrap if a small program compiles inside it.
choose_runner() {
    JUDGE_CLASS=$(cd -P -- "$1" && pwd) JUDGE_WORK=$(cd -P "$work" && pwd)
    export JUDGE_CLASS JUDGE_WORK
    echo 'int main(void) { return 0; }' >"$work/probe.c"
    reset_box
    if [ -z "$2" ] && command -v bwrap >/dev/null &&
        (runner=$JUDGE_ROOT/scripts/lib/sandboxed-runner && compile "$work/probe.c") 2>/dev/null; then
        runner=$JUDGE_ROOT/scripts/lib/sandboxed-runner
    else
        say --line grade.unisolated >&2
    fi
}

sources_in() {
    folder=$1
    shift
    (cd -- "$folder" && find . \( -name '.?*' -o -name __MACOSX -o -name CMakeFiles \) -prune -o \
        -type f \( -name '*.[cC]' -o -name '*.[cC][cC]' -o -name '*.[cC][pPxX][pPxX]' \) "$@")
}

# Sets submission to the entry's one source file, or fails with the reason in note.
find_submission() {
    submission=$1
    if [ -L "$1" ]; then
        note=$(say --line grade.link)
    elif [ -d "$1" ]; then
        count=$(($(sources_in "$1" -exec printf x%.0s {} + 2>/dev/null | wc -c)))
        case $count in
        0) note=$(say --line grade.no_source) ;;
        1) submission=$1/$(sources_in "$1" -print 2>/dev/null || true) ;;
        *) note=$(say --line grade.many_sources "$count") ;;
        esac
    fi
    [ -n "$note" ] || find_language "$submission" || note=$(say --line grade.not_source)
    [ -n "$note" ] || { [ -f "$submission" ] && [ -r "$submission" ]; } ||
        note=$(say --line grade.unreadable)
    [ -z "$note" ]
}

mark_fault() { verdict=ERR note=$(say --line grade.fault "$1"); }

grade_entry() {
    reset_box
    note=''
    if ! find_submission "$1"; then
        verdict=NA
    elif ! compile "$submission"; then
        note=$({ grep -a error "$work/compile.log" || sed 1q "$work/compile.log"; } | sed 1q | say --escape 120)
        [ -z "$compiler_fault" ] || mark_fault "$compiler_fault"
    elif ! run_engine test ./program stop=TLE "runs=$diagnosis_runs" >/dev/null 2>"$work/fault"; then
        mark_fault "$(sed '1s/^judge: //;1q' "$work/fault")"
    fi
    printf '%s\n' "$verdict" "$passed" "$total" "$ms" "$mb" "$smallest" "$mistake" "$note" >"$2"
}

read_result() {
    for field in verdict passed total ms mb smallest mistake note; do
        read -r "${field?}"
    done <"$1"
}

# Creates the file unless it exists, in one step: of several workers only one succeeds.
claim() {
    set -C
    { true >"$1"; } 2>/dev/null && claimed=0 || claimed=1
    set +C
    return "$claimed"
}

show_progress() {
    [ -t 2 ] && [ -z "${NO_COLOR-}" ] || return 0
    printf '\r%s\033[K' "${1:+$(say --line grade.progress "$1" "$2")}" >&2
}

# worker NUMBER ENTRY...: grades each entry that no other worker has claimed.
worker() {
    folder=$work/worker.$1
    shift
    set_traps
    mkdir "$folder"
    work=$folder index=0
    for entry; do
        index=$((index + 1))
        claim "$rows/$index" || continue
        show_progress "$((index - 1))" $#
        grade_entry "$entry" "$rows/$index"
    done
    finish 0
}

# grade_entries JOBS ENTRY...
grade_entries() {
    rows=$work/rows jobs=$1
    shift
    mkdir "$rows"
    while [ "$jobs" -gt 0 ]; do
        worker "$jobs" "$@" &
        children="$children $!" jobs=$((jobs - 1))
    done
    for child in $children; do wait "$child" || finish 2; done
    children=''
    show_progress '' ''
}
