# shellcheck shell=bash
# Loaded by every test file. Each test runs in an empty folder with its own TMPDIR.
# shellcheck disable=SC2154,SC2034 # bats sets status and output
bats_require_minimum_version 1.5.0

ROOT=$(cd "${BASH_SOURCE[0]%/*}/../.." && pwd)
export XDG_CACHE_HOME=${TESTS_CACHE:-$ROOT/build/cache}
PROGRAMS=$ROOT/scripts/tests/programs
CASES=$ROOT/scripts/tests/cases
IDS=$(cd "$ROOT/problems" && printf '%s\n' */problem.conf)
IDS=${IDS//\/problem.conf/}

setup() {
    export TMPDIR=$BATS_TEST_TMPDIR/tmp LC_ALL=C
    mkdir "$TMPDIR" "$BATS_TEST_TMPDIR/home"
    cd "$BATS_TEST_TMPDIR/home" || return
}

# Through PATH's sh, so that the same tests can try another shell. What make has just built needs no
# look for changed sources. Only Linux has a sandbox.
judge() {
    [[ ${1-} != grade || $OSTYPE == linux* ]] || set -- grade --no-sandbox "${@:2}"
    if [ -n "${JUST_BUILT-}" ]; then "$ROOT/build/bin/judge" "$@"; else sh "$ROOT/scripts/judge" "$@"; fi
}

# Or the judge would go on to precompile bits/stdc++.h, which takes seconds.
without_cache() { XDG_CACHE_HOME=/dev/null "$@"; }

engine() { "$ROOT/build/bin/judge" engine "$@"; }

mistake() { echo "$ROOT/problems/$1/mistakes/$2.c"; }

# variant ID SED_SCRIPT: the plain solution with a change, as mine.c.
variant() {
    sed "$2" "$ROOT/problems/$1/plain.c" >mine.c
    ! cmp -s mine.c "$ROOT/problems/$1/plain.c" || fail "the change '$2' changed nothing"
}

# A folder `tests` that holds the problem's sample alone.
sample_only() { mkdir -p tests && cp "$ROOT/testdata/$1"/00-sample.* tests/; }

# tiny_problem INPUT ANSWER [SETTING...]: the folder `tiny`, with one test and these lines of problem.conf.
tiny_problem() {
    mkdir -p tiny
    echo "$1" >tiny/1.in
    echo "$2" >tiny/1.out
    printf '%s\n' "${@:3}" >tiny/problem.conf
}

# set_keys FOLDER 'KEY = VALUE;...': adds these lines to its problem.conf, and blanks those they replace.
set_keys() {
    local all
    tr ';' '\n' <<<"$2" >>"$1/problem.conf"
    all=$(awk '{ line[NR] = $0; line[at[$1]] = ""; at[$1] = NR } END { for (i = 1; i <= NR; i++) print line[i] }' "$1/problem.conf")
    echo "$all" >"$1/problem.conf"
}

fail() {
    printf '%s\n' "$@" >&2
    return 1
}

same() { [ "$1" = "$2" ] || fail 'expected:' "$2" 'got:' "$1"; }

# These look at the last `run`. Line breaks count as spaces, since messages are wrapped.
flat_output() { printf '%s\n' "$output" | tr -s '\n ' ' '; }
has_words() { [[ $output == *"$1"* && $1 != *'  '* && $1 != *$'\n'* ]] || [[ $(flat_output) == *"$1"* ]]; }
says() { has_words "$1" || fail "missing: $1" "$output"; }
never_says() { ! has_words "$1" || fail "unwanted: $1" "$output"; }
last_line() { echo "${output##*$'\n'}"; }
verdict_is() { [[ ${output##*$'\n'} == "$1 "* ]] || fail "the verdict is not $1" "$output"; }

file_is() { same "$(tr '\n' '|' <"$1")" "$2"; }

nothing_is_left() { same "$(ls -A "$TMPDIR")" ''; }

# eventually COMMAND...: waits for the command to succeed.
eventually() {
    for _ in $(seq 300); do
        "$@" && return
        sleep 0.1
    done
    fail "never true: $*"
}

is_gone() { ! kill -0 "$1" 2>/dev/null; }

# Copies the project's sources, with no build and no git.
copy_project() {
    mkdir -p "$1"
    (cd "$ROOT" && tar -cf - Makefile README.md problems scripts solutions testdata) | tar -xf - -C "$1"
}

# The same with what is built, and the same dates, so that nothing needs building again.
copy_built_project() {
    copy_project "$1"
    mkdir "$1/build"
    # shellcheck disable=SC2086
    (cd "$ROOT/build" && tar -cf - bin obj tests tests.stamp $IDS) | tar -xf - -C "$1/build"
    find "$1" -exec touch -t 202001010000 {} +
}

needs_sandbox() {
    [[ $OSTYPE == linux* ]] || skip 'only Linux has a sandbox'
    bwrap --unshare-all --ro-bind / / --proc /proc true 2>/dev/null && return
    [ -z "${CI-}" ] || fail 'bubblewrap must work in CI'
    skip 'bubblewrap does not work here'
}

# From now on bubblewrap fails, as it does under Ubuntu's AppArmor.
break_bubblewrap() {
    mkdir -p "$BATS_TEST_TMPDIR/bin"
    printf '#!/bin/sh\n%s\n' "${1-exit 1}" >"$BATS_TEST_TMPDIR/bin/bwrap"
    chmod +x "$BATS_TEST_TMPDIR/bin/bwrap"
    PATH=$BATS_TEST_TMPDIR/bin:$PATH
}

# on_a_disk 'MOUNT_OPTIONS' ARGUMENT...: the judge, with a temporary disk of its own.
on_a_disk() {
    # shellcheck disable=SC2016
    unshare -rm sh -c 'mount -t tmpfs -o "$0" disk "$TMPDIR" && exec sh "$@"' "$1" "$ROOT/scripts/judge" "${@:2}"
}

needs_a_disk() {
    on_a_disk size=1m --version >/dev/null 2>&1 && return
    [ -z "${CI-}" ] || fail 'a private mount must work in CI'
    skip 'no private mount can be made here'
}

# misbehave 'WORD [FILE]'
misbehave() {
    mkdir -p tests
    echo "$1" >tests/1.in
    echo 'done' >tests/1.out
    judge test 1849 "$PROGRAMS/misbehave.c" --tests tests
}

needs_sanitizers() {
    echo 'int main(void) { return 0; }' | ${CC:-cc} -fsanitize=address,undefined -x c - -o "$BATS_TEST_TMPDIR/checked" &&
        "$BATS_TEST_TMPDIR/checked" && return
    [ -z "${CI-}" ] || fail 'the sanitizers must work in CI'
    skip 'no sanitizers'
}

# needs PROGRAM: skips a test without it, except in CI.
needs() {
    command -v "$1" >/dev/null && return
    [ -z "${CI-}" ] || fail "$1 must be installed in CI"
    skip "no $1"
}
