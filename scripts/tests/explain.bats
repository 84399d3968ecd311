#!/usr/bin/env bats
# judge explain and judge table. The lessons hold whole transcripts; see pages.bats.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

@test "a position may be typed in any usual way" {
    for position in '3,5,7,19,50' '3 5 7 19 50' '3，5，7，19，50' '(3, 5, 7, 19, 50)' '【3、5、7、19、50】' '[3 5 7 19 50]'; do
        run -0 judge explain 2176 "$position"
        same "$(last_line)" 'First player wins: take 32 from pile 5, leaving 18.'
    done
}

@test "one line starts with the winner's name" {
    for case in '1849 1,2,3:Grass' '1851 5:4,2:2:Teacher' '1851 5:4:Agrael' '1907 1:Brother' '1907 0:John' \
        '1517 162:Stan' '1517 163:Ollie' '1517 1:Stan' '1850 4,4:Second player'; do
        # shellcheck disable=SC2086
        run -0 judge explain ${case%:*}
        same "$(grep -oE '^[A-Za-z]+( player)? wins' <<<"$output")" "${case##*:} wins"
    done
}

@test "matchstick ends with the exam's string" {
    run -0 judge explain matchstick 100 200 300 400 500 --misere
    same "$(last_line)" 01101
    run -0 judge explain matchstick 100 200 301 --take 4
    same "$(last_line)" 001
}

@test "huge values and long lists fit the screen" {
    for position in '2176 9223372036854775807 5 4000000000' '1517 9223372036854775807' \
        '1851 9223372036854775807:9223372036854775806 7:3' "1849 $(seq -s ' ' 1001 2001)"; do
        # shellcheck disable=SC2086
        run -0 judge explain $position
        same "$(awk 'length > 80' <<<"$output")" ''
        [ "${#lines[@]}" -lt 40 ]
    done
    says '... and 989 more'
}

@test "a bad position is status 2, with the right form" {
    run -2 judge explain 2176 3 6.5
    says "'6.5' is not a whole number"
    says 'Write it like this: judge explain hdu2176 3 6 9'
    run -2 judge explain 1851 5 4
    says 'judge explain hdu1851 5:4 2:2'
    for call in 2176 '2176 5:4' '2176 -3' '2176 9223372036854775808' '2176 3 --misere' '1851 5:0' \
        '1517 5 6' 'matchstick 5 --take 0'; do
        # shellcheck disable=SC2086
        run -2 judge explain $call
        says 'judge explain'
    done
}

@test "every table fits 80 columns" {
    for id in $IDS; do
        run -0 judge table "$id"
        same "$(awk 'length > 80' <<<"$output")" ''
    done
    run -0 judge table matchstick --take 3 --misere
    says 'outcome W L W W W L W W W L'
    run -2 judge table 1517 --take 3
}
