#!/usr/bin/env bats
# judge explain and judge table. The lessons hold whole transcripts; see pages.bats.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "a position may be typed in any usual way" {
    for position in '3,5,7,19,50' '3 5 7 19 50' '3，5，7，19，50' '(3, 5, 7, 19, 50)' '【3、5、7、19、50】' '[3 5 7 19 50]'; do
        run -0 judge explain 2176 "$position"
        same "$(last_line)" 'First player wins: take 32 from pile 5, leaving 18.'
    done
}

@test "one line starts with the winner's name" {
    for case in '1849 1,2,3:Grass' '1851 5:4,2:2:Teacher' '1851 5:4:Agrael' '1907 1:Brother' '1907 0:John' \
        '1517 162:Stan' '1517 163:Ollie' '1850 4,4:Second player'; do
        # shellcheck disable=SC2086
        run -0 judge explain ${case%:*}
        same "$(grep -oE '^[A-Za-z]+( player)? wins' <<<"$output")" "${case##*:} wins"
    done
}

@test "the working shows what each pile must become, and whether a move does that" {
    run -0 judge explain 2176 3 6 9
    says 'pile 1 3 ^ 12 = 15 larger, so no move does that pile 2 6 ^ 12 = 10 larger'
    says 'pile 3 9 ^ 12 = 5 a move does that'
    run -0 judge explain 1851 5:4 2:2 7:3
    says 'pile 1 0 ^ 1 = 1 a move does that pile 2 2 ^ 1 = 3 no move does that'
    run -0 judge explain 1907 3 5 1
    says 'pile 2 5 ^ 7 = 2 a move does that'
}

@test "a lost position shows the answer to each of a few moves, and to three of many" {
    run -0 judge explain 1527 4 7
    says 'Each of the 15 moves has an answer. For example:'
    same "$(grep -oE '^  take [0-9] from (pile .|both)' <<<"$output" | cut -c 15- | xargs)" 'pile 1 pile 2 both'
    run -0 judge explain 2176 2 2
    says 'The answer to every move:'
    [ "$(grep -c -e '->' <<<"$output")" -eq 4 ]
}

@test "only in Nim is a larger value out of reach for being larger" {
    for position in '1848 1 2 1' '1851 1:3 2:3 1:3'; do
        # shellcheck disable=SC2086
        run -0 judge explain $position
        says 'must turn one Grundy value'
        never_says larger
    done
}

@test "the working accounts for the move that it gives" {
    run -0 judge explain 2516 100
    says 'Taking 3 leaves a smallest part of 8, and 8 > 2 x 3. Taking 11 leaves a smallest part of 89'
    run -0 judge explain 1517 55
    says 'the game for 55 / 4, rounded up. That is 14, in the lost range 10..18.'
    run -0 judge explain 1527 5 5
    says 'reaches that pair. The pair 5 and 3 is lost, with a difference of 2, so keeping a pile of 5 and cutting the other to 3 wins. First'
    run -0 judge explain 1527 8 4
    says 'cannot reach it. The pair 4 and 7 is lost'
    run -0 judge explain 1847 9
    says 'Here 3 divides 9'
    run -0 judge explain 1847 10
    says '10 mod 3 = 1, and a winning move leaves a multiple of 3'
}

@test "Fibonacci Nim may be entered under way, with its limit" {
    run -0 judge explain 2516 18:4
    says 'The smallest part, 5, is more than the limit of 4, so the position is lost. Second player wins'
    for case in 18:5/'5, leaving 13' 13:99/'13, leaving 0' 1:2/'1, leaving 0'; do
        run -0 judge explain 2516 "${case%/*}"
        same "$(last_line)" "First player wins: take ${case#*/}."
    done
}

@test "in Chinese, a space parts a Latin name from the words beside it" {
    run -0 judge explain 1848 1 2 1 --lang zh
    says '轮到 Fibo。'
    says 'Fibo 获胜'
    run -0 judge explain 2176 1 2 --lang zh
    says '轮到先手。'
    run -0 judge quiz 2147 --paper 1 --lang zh
    says 'kiki 和 ZZ 轮流行动，kiki 先走'
}

@test "where the XOR would mislead, it is not shown" {
    run -0 judge explain 1907 1 1 1 4
    says 'There are 3 piles of 1 already, so cut it to 0.'
    for position in '1907 1 1 1 4' '1907 1 1 5' '1907 1 1 1' '1907 1 1' '--game take:1,2 --misere 2 4'; do
        # shellcheck disable=SC2086
        run -0 judge explain $position
        never_says XOR
    done
}

@test "a line never ends within a formula" {
    # Each further digit moves the line's end on by one place.
    for size in 4 44 444 4444 44444 444444 4444444 44444444 444444444 4444444444; do
        judge explain --game fibonacci-nim "${size:0:5}"
        judge explain --game take:1,3,4 "$size" 9
        judge explain --game octal:0.77 "${#size}1" --lang zh
    done >working
    [ "$(grep -c ' + ' working)" -ge 10 ]
    same "$(grep -E ' ([+=^]|mod)$|^ *([+=^] |mod |\(g=)|\{[^}]*$' working)" ''
}

@test "a limit or a set of moves may be given as the problem's input gives it" {
    for position in 23:2 '23 2' '23 --take 2'; do
        # shellcheck disable=SC2086
        run -0 judge explain 1846 $position
        same "$(last_line)" 'First player wins: take 2, leaving 21.'
    done
    run -0 judge explain 1536 7 2 --take 4,1,3
    says 'Second player wins'
    run -0 judge table 1536 --take 1,3,4
    says 'period 7 from 0'
    run -0 judge table 1536 --take 1,2
    says 'period 3 from 0'
}

@test "matchstick ends with the exam's string" {
    run -0 judge explain matchstick 100 200 300 400 500 --misere
    same "$(last_line)" 01101
    run -0 judge explain matchstick 100 200 301 --take 4
    same "$(last_line)" 001
    run -0 judge explain matchstick 100
    same "$(last_line)" 'First player wins: take 1, leaving 99.'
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
        '1517 5 6' '1846 23' '1846 23 2 5' '1851 5:4 --take 2' '1517 1' '1517 0' '2147 0 3' '--game coin 3 0' \
        '2516 1' '2516 18:0' '1517 18:4' 'matchstick 5 --take 0'; do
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
