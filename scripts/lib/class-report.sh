# shellcheck shell=sh
# Turns the rows of class.sh into the table, the summary and the CSV.
# shellcheck disable=SC2154 # the result's variables come from class.sh

# Sets student to the entry's name, less a file's ending.
name_student() {
    student=${1##*/}
    [ -d "$1" ] || [ -z "${student%.*}" ] || student=${student%.*}
}

# Marks the names that several entries share, such as ann.c and ann.cpp.
find_namesakes() {
    mkdir "$work/named" "$work/shared"
    for entry; do
        name_student "$entry"
        claim "$work/named/$student" || claim "$work/shared/$student" || true
    done
}

# Names from a zip made on Chinese Windows are GBK.
as_utf8() {
    printf '%s' "$1" | iconv -f UTF-8 -t UTF-8 >"$work/name" 2>/dev/null ||
        printf '%s' "$1" | iconv -f GBK -t UTF-8 >"$work/name" 2>/dev/null ||
        escape "$1" | tr -d '\n' >"$work/name"
    cat "$work/name"
}

show_rows() {
    find_namesakes "$@"
    printf '\357\273\277student,verdict,passed,tests,time_ms,memory_mb,smallest_input,mistake,note\r\n' >"$work/csv"
    say --cell 18 "$(say --line grade.student)"
    printf ' '
    say --line grade.columns
    index=0
    for entry; do
        index=$((index + 1))
        read_result "$rows/$index"
        name_student "$entry"
        [ ! -e "$work/shared/$student" ] || student=${entry##*/}
        case $student in *[!\ -~]*) student=$(as_utf8 "$student") ;; esac
        say --cell 18 "$student"
        printf ' '
        if [ -n "$total" ]; then show_result; else say --verdict "$verdict"; fi
        printf '%s\n' "${mistake:+  $mistake}"
        [ -z "$smallest" ] || say --line grade.smallest "$smallest"
        [ -z "$note" ] || printf '    %s\n' "$note"
        CSV_FIRST=$student awk -f "$JUDGE_ROOT/scripts/lib/csv.awk" "$rows/$index" >>"$work/csv"
        echo "$verdict" >>"$work/verdicts"
        case $verdict in WA | RE | TLE | MLE | OLE) echo "$mistake" >>"$work/mistakes" ;; esac
    done
}

# Counts equal lines: the most common first.
tally() { sort "$1" | uniq -c | sort -k 1,1nr -k 2; }

show_summary() {
    echo
    say grade.total "$1" "$(tally "$work/verdicts" | awk '{ printf "%s%s %s", (NR > 1 ? ", " : ""), $1, $2 }')"
    [ -f "$work/mistakes" ] || return 0
    say grade.mistakes
    tally "$work/mistakes" | while read -r count name; do
        printf '%5d  %s\n' "$count" "${name:-$(say --line grade.unknown)}"
    done
}
