# shellcheck shell=sh
# Takes one submission from its file to its verdict; shared by test, stress and grade.
# shellcheck disable=SC2154,SC2034 # work and the problem's variables come from common.sh

# shellcheck source=scripts/lib/compile.sh
. "$JUDGE_ROOT/scripts/lib/compile.sh"
# shellcheck source=scripts/lib/advice.sh
. "$JUDGE_ROOT/scripts/lib/advice.sh"

# Makes an empty box and forgets the last result.
reset_box() {
    [ ! -d "$work/box" ] || { remove_tree "$work/box" && rm -f "$work/report" "$work/crash.in"; }
    mkdir "$work/box"
    verdict=CE passed=0 total='' ms='' mb='' smallest='' mistake='' language='' compiler_fault=''
}

# run_engine COMMAND PROGRAM NAME=VALUE...: judges, and reads the engine's report.
run_engine() {
    engine_command=$1 program=$2
    shift 2
    wait_for "$engine" "$engine_command" "id=$id" "work=$work" "time=$time_limit_ms" \
        "memory=$memory_limit_mb" "$@" -- "$runner" "$program" </dev/null || true
    if [ "$waited" -gt 1 ] || [ ! -s "$work/report" ]; then
        case $waited in 2 | 130 | 141) ;; *) echo "judge: the engine failed with status $waited" >&2 ;; esac
        return 1
    fi
    for field in verdict passed total ms mb smallest mistake summary; do
        read -r "${field?}"
    done <"$work/report"
}

check_submission() {
    [ -e "$1" ] || usage_error "there is no file $1"
    [ -f "$1" ] || usage_error "$1 is not a file"
    [ -r "$1" ] || die "cannot read $1"
    find_language "$1" || [ -x "$1" ] || usage_error "$1 is not a .c or .cpp file, nor an executable"
}

# check_output_file OPTION FILE [PROGRAM]: a slip of the hand must not cost anyone a program.
check_output_file() {
    [ -n "$2" ] || return 0
    check_writable "$2"
    if find_language "$2" || { [ -f "$2" ] && cmp -s -- "$2" "${3:-/}" 2>/dev/null; }; then
        die "$1 would write over a program: $2"
    fi
}

# judge_file COMMAND FILE NAME=VALUE...: prints the whole story; its last line is the verdict.
judge_file() {
    judge_command=$1 file=$(absolute "$2")
    shift 2
    reset_box
    say test.problem "$id" "$title" "$time_limit_ms" "$memory_limit_mb"
    if find_language "$file"; then
        if ! compile "$file"; then
            [ -z "$compiler_fault" ] || die "$compiler_fault"
            sed 30q "$work/compile.log" | tr '\t' ' ' | say --escape 200
            show_verdict CE "$(say --line compile.failed)"
            return
        fi
        show_notes
        file=./program
    fi
    run_engine "$judge_command" "$file" "$@" || finish 2
    [ "$verdict" != RE ] || [ -z "$language" ] || show_crash_line
    show_verdict "$verdict" "$summary"
}

show_verdict() {
    echo
    say --verdict "$1"
    printf ' %s\n' "$2"
}

# The columns that the tables of test and grade share, with no line end.
show_result() {
    say --verdict "$(printf '%-7s' "$verdict")"
    printf '%7s %8s %9s' "${total:+$passed/$total}" "${ms:+$ms ms}" "${mb:+$mb MB}"
}

finish_with_verdict() {
    [ "$verdict" != AC ] || finish 0
    finish 1
}
