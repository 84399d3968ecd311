# shellcheck shell=sh
# In a checkout, judge builds what it needs. An installed copy has no Makefile.

ensure_built() {
    [ -f "$JUDGE_ROOT/Makefile" ] || return 0
    unset MAKEFLAGS MFLAGS MAKELEVEL
    make -C "$JUDGE_ROOT" -q build/tools.stamp >/dev/null 2>&1 && return
    mkdir -p "$JUDGE_ROOT/build" 2>/dev/null || true
    [ -w "$JUDGE_ROOT/build" ] || cannot_build 'build/ is not writable'
    take_build_lock
    echo 'judge: building the tools; this takes a few seconds, once' >&2
    wait_for make -s -j2 -C "$JUDGE_ROOT" build/tools.stamp </dev/null >&2 ||
        cannot_build 'it takes make and a C compiler'
    rm -f "$leftover"
    leftover=''
}

cannot_build() {
    echo "judge: cannot build the tools: $1" >&2
    exit 2
}

# Two first runs at once must not write the same files.
take_build_lock() {
    lock=$JUDGE_ROOT/build/lock
    until (set -C && echo $$ >"$lock") 2>/dev/null; do
        sleep 1
        holder=$(cat "$lock" 2>/dev/null) || continue
        kill -0 "$holder" 2>/dev/null || rm -f "$lock"
    done
    leftover=$lock
}
