#!/usr/bin/env bats
# Each limit, from just under and just over. The programs count their own CPU time, and no test
# here looks at the clock, so a busy machine changes no result.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

setup_file() { "${CC:-cc}" -O1 "$PROGRAMS/misbehave.c" -o "$BATS_FILE_TMPDIR/misbehave"; }

# make_problem MS MB 'INPUT'
make_problem() {
    mkdir -p tiny
    printf 'time_limit_ms = %s\nmemory_limit_mb = %s\n' "$1" "$2" >tiny/problem.conf
    echo "$3" >tiny/1.in
    echo 'done' >tiny/1.out
}

# within MS MB 'WHAT misbehave.c IS TO DO'
within() {
    make_problem "$@"
    # shellcheck disable=SC2086
    ${pinned-} "$ROOT/build/bin/judge" test tiny "$BATS_FILE_TMPDIR/misbehave" --verdict-only
}

teardown() { [ -z "${busy-}" ] || xargs kill <<<"$busy"; }

# figure_is ms|MB LEAST MOST: in the last line, and in the test's row.
figure_is() {
    for line in "$(last_line)" "$(grep '^  1 ' <<<"$output")"; do
        figure=$(sed -E "s/.* ([0-9]+)(\.[0-9])? $1.*/\1/" <<<"$line")
        ((figure >= $2 && figure <= $3)) || fail "$figure $1 is outside $2..$3" "$output"
    done
}

@test "CPU time" {
    run -0 within 300 32 'cpu 250'
    figure_is ms 250 299
    run -1 within 200 32 'cpu 250'
    says 'more than 200 ms of CPU time'
}

@test "memory" {
    run -0 within 2000 32 'memory 29'
    figure_is MB 29 31
    run -1 within 2000 32 'memory 33'
    verdict_is MLE
    run -0 within 2000 37 'memory 33'
}

@test "output" {
    run -0 within 2000 32 "write $((16 << 20))"
    run -1 within 2000 32 "write $(((16 << 20) + 1))"
    verdict_is OLE
}

@test "stack" {
    run -0 within 2000 32 'stack 7600'
    run -1 within 2000 32 'stack 8400'
    verdict_is RE
}

@test "sleep" {
    run -0 within 200 32 'nap 300'
    [ "$(uname)" != Darwin ] || return 0 # which allows for a slow first start
    # A busy machine lets the runner miss some of a sleep, but never see more than there was.
    run -1 within 200 32 'nap 60000'
    says 'sleeping or waiting after 400 ms'
}

@test "a program cannot dodge the limit by stopping itself, or in a child" {
    run -1 within 100 32 stop
    says 'sleeping or waiting'
    run -1 within 100 32 spin-in-child
    says 'more than 100 ms of CPU time'
}

@test "on a busy machine a right program passes, and a busy loop is not called asleep" {
    cores=$(getconf _NPROCESSORS_ONLN)
    if command -v taskset; then # one crowded core costs less than all
        cores=1
        pinned="taskset -c $(taskset -cp $$ | sed 's/.*[ ,-]//')"
    fi
    for _ in $(seq $((5 * cores))); do
        # A session each, as Linux may share the cores out by session.
        # shellcheck disable=SC2046,SC2086
        ${pinned-} $(command -v setsid) sh -c 'while :; do :; done' 3>&- &
        busy="${busy-} $!"
    done
    run -0 within 100 32 'cpu 70'
    run -1 within 100 32 spin
    says 'more than 100 ms of CPU time'
}

family_of() {
    echo "$1"
    for child in $(pgrep -P "$1"); do family_of "$child"; done
}

# The judge, its runner and the program.
all_have_started() { [ "$(family_of "$1" | wc -l)" -ge 3 ] || is_gone "$1"; }

@test "time spent stopped is not counted, whether the judge is stopped or all that it runs" {
    command -v pgrep || skip 'no pgrep'
    make_problem 400 32 'cpu 300'
    for stopped in echo family_of; do
        "$ROOT/build/bin/judge" test tiny "$BATS_FILE_TMPDIR/misbehave" >log 3>&- &
        eventually all_have_started $!
        processes=$("$stopped" $!)
        xargs kill -STOP <<<"$processes" || true
        sleep 1.2
        xargs kill -CONT <<<"$processes" || true
        wait $! || fail "$(cat log)"
    done
}

@test "the class's table has each program's own figures" {
    mkdir class
    make_problem 1000 32 ''
    echo '#include <stdio.h>
        #include <time.h>
        int main(void) { static volatile char big[20 << 20]; int n; for (n = 0; n < 20 << 20; n += 999) big[n] = 1;
        while (clock() < CLOCKS_PER_SEC / 10) {} return !puts("done"); }' >class/ann.c
    run -0 judge grade tiny class --csv marks.csv
    grep -E '^ann,AC,1,1,[1-9][0-9][0-9],2[0-9]\.[0-9],' marks.csv
    grep -E '^ann +AC +1/1 +[1-9][0-9][0-9] ms +2[0-9]\.[0-9] MB$' <<<"$output"
}
