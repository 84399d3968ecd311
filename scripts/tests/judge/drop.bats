#!/usr/bin/env bats
# A source in the place of a subcommand. scripts/tests/windows has the window that stays open.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "a file is judged on the problem that its name tells" {
    cp "$ROOT/solutions/hdu1907.c" 'ann-HDU1907.c'
    echo 'not C' >MatchStick.c
    run -0 judge ann-HDU1907.c </dev/null
    never_says 'Which problem'
    never_says 'Press Enter'
    run -1 judge MatchStick.c ann-HDU1907.c </dev/null
    says 'matchstick: '
    says 'hdu1907: '
}

@test "a student's number, or two problems, in the name bring a question" {
    for name in 20231907.c 19071.c 1907-or-1850.c; do
        cp "$ROOT/solutions/hdu1850.c" "$name"
        run -2 judge "$name" </dev/null
        says "Which problem does $name solve?"
        says 'no problem was chosen'
    done
    run -0 judge 20231907.c <<<$'nim\n 1850 \r'
    says "There is no problem 'nim'"
    verdict_is AC
}
