# shellcheck shell=sh
# Compiles a submission as HDU would, in the folder $work/box.
# shellcheck disable=SC2154,SC2034 # work comes from common.sh; the callers read the results

runner=$JUDGE_ROOT/build/bin/runner

# Sets language to c or c++, or fails.
find_language() {
    case $1 in
    *.[cC]) language=c ;;
    *.[cC][pP][pP] | *.[cC][cC] | *.[cC][xX][xX]) language=c++ ;;
    *) return 1 ;;
    esac
}

# Copies the source into the box, line for line, respelling what only Microsoft's C knows.
# A GBK character may end in the byte of a backslash, which would swallow the next line.
copy_source() {
    source_name=${1##*/}
    case $source_name in
    -* | @* | *[[:cntrl:]\"\\:]*) source_name=main.${1##*.} ;;
    esac
    gap='[[:space:]]*'
    void_main='void hdu_main(void); int main(void) { hdu_main(); return 0; } void hdu_main(void)'
    tr -d '\032' <"$1" | sed \
        -e 's/\([%"][-+#0-9.*]*\)I64\([diouxX"]\)/\1ll\2/g' \
        -e "s/void$gap main$gap($gap\\(void\\)*$gap)/$void_main/" \
        -e "s/void\\($gap main$gap(\\)/int\\1/" \
        -e "s/\\([^ -~[:cntrl:]]\\)\\\\[[:space:]]*\$/\\1?/" >"$work/box/$source_name"
    cp -R "$JUDGE_ROOT/scripts/src/hdu" "$work/box/.hdu"
}

# run_limited 'CPU_MS MEMORY_KB FILE_KB' INPUT LOG COMMAND...: one run in the box.
# Sets ending and code, as the runner reports them.
run_limited() {
    echo "$1" >"$work/limits"
    run_input=$2 run_log=$3 outside=$PWD
    shift 3
    cd "$work/box" || finish 2
    wait_for env TMPDIR=. "$runner" "$@" <"$work/limits" >"$work/ending" \
        3<"$run_input" 4>/dev/null 5>"$run_log" || die 'the runner failed'
    cd "$outside" || finish 2
    read -r ending code _ <"$work/ending" || die 'the runner gave no result'
}

# run_compiler LOG FLAG...: compiles the source in the box, with limits on the compiler too.
run_compiler() {
    compiler_log=$1
    shift
    # shellcheck disable=SC2086 # CC and CXX may hold flags
    case $language in
    c) set -- ${CC:-cc} -std=gnu11 -Wno-error=implicit-function-declaration \
        -Wno-error=implicit-int -Wno-error=int-conversion -Wno-error=return-type "$@" ;;
    *) set -- ${CXX:-c++} -std=gnu++14 "$@" ;;
    esac
    run_limited '7500 1048576 262144' /dev/null "$compiler_log" \
        "$@" -include .hdu/hdu.h -idirafter .hdu -x "$language" "$source_name" -x none -lm
    [ "$ending" != unstarted ] || compiler_fault="cannot run the compiler '$1'; install it, or set CC or CXX"
    [ "$ending $code" = 'exit 0' ]
}

# compile FILE: makes $work/box/program, or fails with the reason in $work/compile.log.
# If the fault is ours and not the file's, the reason is in compiler_fault.
# The two -fno flags stop the optimiser from curing an endless recursion or allocation.
compile() {
    find_language "$1"
    if ! grep -q '[^[:space:]]' -- "$1"; then
        say --line compile.empty >"$work/compile.log"
    elif [ "$(tr -cd '\000' <"$1" | wc -c)" -gt 0 ]; then
        say --line compile.binary >"$work/compile.log"
    else
        copy_source "$1" || die "cannot copy $1"
        run_compiler "$work/compile.log" -O2 -fno-optimize-sibling-calls -fno-builtin-malloc \
            -Wframe-larger-than=1048576 -o program && return
        [ "$ending" = exit ] || say --line compile.endless >"$work/compile.log"
    fi
    return 1
}
