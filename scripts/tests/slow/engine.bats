#!/usr/bin/env bats
# The engine on all of its tests and all small games.
# shellcheck disable=SC2154,SC2030,SC2031,SC2016 # helpers.bash and bats set the variables
load ../helpers
load ../each-test

@test "every test input is valid, and its output is the engine's" {
    for_each_test '"$1" engine "$id" validate <"$test.in" &&
        "$1" engine "$id" answer <"$test.in" | cmp - "$test.out"' "$ROOT/build/bin/judge"
}

@test "slow but right programs pass" {
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    run -0 judge test 2176 "$PROGRAMS/slow-2176.cpp"
    run -0 judge test 1517 "$PROGRAMS/slow-1517.cpp"
}

@test "on every small position the shortcuts agree with the search" {
    EXHAUSTIVE=1 "$ROOT/build/unit" games
}

@test "a rounded golden ratio is a wrong answer" {
    run -1 judge test 1527 "$CASES/1527-short-phi.c"
    verdict_is WA
}
