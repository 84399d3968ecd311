#!/usr/bin/env bats
# judge quiz
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

@test "a seed repeats its worksheet, and its key has the same questions" {
    # shellcheck disable=SC2086
    set -- $IDS --count 20
    judge quiz "$@" --seed 5 >sheet
    judge quiz "$@" --seed 5 | cmp - sheet
    judge quiz "$@" --seed 5 --answers >key
    same "$(grep ^Position key)" "$(grep ^Position sheet)"
    [ "$(judge quiz "$@" --seed 6 | grep ^Position)" != "$(grep ^Position sheet)" ]
    [ "$(grep -c '^\*\*[0-9]*\.\*\*' sheet)" -eq 20 ]
    [ "$(grep -cE '^[A-Za-z]+( player)? wins[:,]' key)" -eq 20 ]
    [ "$(grep -c 'whatever the first move' key)" -eq 10 ]
    run -1 grep -E 'XOR| mod |whatever' sheet
}

@test "no question repeats, even between problems with the same game" {
    judge quiz 1850 2176 1517 2176 --count 300 --seed 1 | grep ^Position >positions
    [ "$(sort -u positions | wc -l)" -eq 300 ]
}

@test "a worksheet tells how to print it again" {
    judge quiz 1907 --lang zh >sheet
    # shellcheck disable=SC2016,SC2046
    judge $(sed -n 's/.*`judge \(.*\)`/\1/p' sheet) --lang zh | cmp - sheet
    grep -q 谁会获胜 sheet
    run -2 judge quiz 1907 --count 0
}
