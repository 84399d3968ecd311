#!/usr/bin/env bats
# --game, the table and its periods, and the rules that the engine takes or refuses.
# shellcheck disable=SC2154,SC2030,SC2031,SC2034 # helpers.bash and bats set the variables
load ../helpers

# published SPEC PERIOD FROM VALUE...
published() {
    same "$(judge table --game "$1" --values --to $(($# - 4)))" "${*:4}"
    run -0 judge table --game "$1"
    grep -qx "The values repeat with period $2 from $3." <<<"$output" || fail "$output"
    same "$(awk 'length > 80' <<<"$output")" ''
    [ "${#lines[@]}" -lt 40 ]
}

# From OEIS A002186, A002187 and A004481, and from CGSuite for 0.07.
@test "the tables and periods are the published ones" {
    published take:1,3,4 7 0 0 1 0 1 2 3 2
    published octal:0.77 12 71 0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1
    published octal:0.07 34 53 0 0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3
    published octal:0.137 34 52 0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0
    same "$(judge table --game wythoff --to 8 --values | sed -n 2p)" '1 2 0 4 5 3 7 8 6'
}

@test "a period is claimed only once the theorem's stretch is whole" {
    run -0 judge table --game octal:0.77
    says 'The pattern holds up to 167'
    run -0 judge table --game take:1,3,4
    says 'The pattern holds up to 11'
    # All is 0 until 600, and then alternates in long runs.
    run -0 judge table --game take:600
    says 'period 1200 from 0.'
    run -0 judge table --game take:1,600 --misere
    says 'The wins and losses repeat with period 601 from'
}

@test "the table is folded at its period" {
    run -0 judge table --game octal:0.77 --to 200
    says '+10 +11 0 | 0 1 2 3 1 4 3 2 1 4 2 6 12 | 4 1 2 7'
    says '180 | 4 1 2 8 1 4 7 2 1 8 2 7 192 | 4 1 2 8 1 4 7 2 1 Lost piles: 0 The values'
    run -0 judge table --game take:1,3,4 --lang zh
    says '从 0 开始，SG 值以 7 为周期重复。'
}

@test "a table of wide values has every size, and a long code's table ends" {
    judge table 1850 --to 100000 | head -n 40000 >shown
    same "$(sed -n 's/.*|//p' shown | wc -w | tr -d ' ')" 100001
    run -0 judge table --game "octal:0.$(printf '1637%.0s' {1..25})" --to 20
    says 'No repetition was proved'
}

@test "a pattern that is only seen is never called a period" {
    for last in 33 49; do
        run -0 judge table --game take:fibonacci --to "$last"
        says 'seem to repeat every 10 sizes until 34, where the pattern breaks'
        never_says period
    done
    run -0 judge table --game take:powers
    says 'only seen, and not proved'
    never_says period
    run -0 judge table --game take:600000
    never_says seem
    never_says period
}

@test "values pass 63, a pile has many winning moves, and a period answers any size" {
    same "$(judge table --game take:1..200 --values --to 202)" "$(seq -s ' ' 0 200) 0 1"
    run -0 judge explain --game "take:$(seq -s , 1 2 199)" 201
    says 'First player wins, and has 100 winning moves'
    run -0 judge explain --game take:1,3,4 9223372036854775807
    says 'g(9223372036854775807) = mex{1, 2} = 0'
}

@test "explain shows each pile's moves, its mex, the XOR and the move" {
    run -0 judge explain --game 'take：2， 5' 7 12
    says 'pile 2: 12 can become 10 (g=1), 7 (g=0) g(12) = mex{0, 1} = 2'
    says 'XOR 2 = 1 0'
    says 'take 2 from pile 1, leaving 5 take 5 from pile 2, leaving 7'
    run -0 judge explain --game octal:0.77 5
    says '4 (g=1), 1+3 (g=2), 2+2 (g=0)'
    run -0 judge explain --game wythoff 267914295 165580140
    says 'Second player wins'
    run -0 judge explain 1527 8 4
    says 'keeping a pile of 4 and cutting the other to 7 wins.'
    run -0 judge explain 1847 100
    says 'Here 100 mod 3 = 1,'
    run -0 judge explain --game fibonacci-nim 679891637638612259
    says '= 679891637638612258 + 1.'
}

@test "a game that is no sum is tabulated by its wins and losses" {
    run -0 judge table 2147
    says '3 L . L . L . L . L 2 . . . . . . . . . 1 L . L . L . L . L'
    run -0 judge table --game coin --misere
    says '1 . L . L . L . L .'
    run -0 judge table 1527
    says '3 . . . . . L . . . . . . . . . . 4 . . . . . . . L .'
    run -0 judge table 2516
    says '20 L L L . L . . L . . . . L . . . . . . . 21'
    run -0 judge explain 2147 2 3
    says '1 2 3 2 . . . 1 L . L'
    says 'kiki wins: move down, leaving 1 x 3.'
    run -0 judge explain 2147 1999 2000
    says 'kiki wins: move left, leaving 1999 x 1999.'
}

@test "1536 is shown with the set that is asked for" {
    run -0 judge table 1536
    says 'A move takes 2 or 5'
    says 'period 7 from 0'
    run -0 judge table 1536 --take 1..3
    says 'period 4 from 0'
    run -0 judge explain 1536 4 --take '4， 1,3'
    says 'A move takes 1, 3 or 4'
    says 'take 4 from pile 1, leaving 0'
}

refused() {
    run -2 judge "${@:2}"
    says "$1"
}

@test "a malformed SPEC, or a size past a limit, is refused with what is allowed" {
    for list in '' 0 1,,2 '1,' 3..1 1..1001 1000001 -1 1.5 '1 3' x 99999999999999999999; do
        refused 'list up to 1000 amounts from 1 to 1000000' table --game "take:$list"
    done
    for code in '' 77 0. 0.0 0.78 1.7 0.7.7 "0.$(printf '%0101d' 7)"; do
        refused 'up to 100 digits from 0 to 7' table --game "octal:$code"
    done
    for spec in take Nim nim:3 wythoffs $'\033[2J'; do refused 'a SPEC is one of: coin' table --game "$spec"; done
    never_says $'\033'
    refused 'from 0 to 1000000' table --game take:1 --to 1000001
    refused 'from 0 to 100,' table --game wythoff --to 101
    refused 'sizes up to 100000 ' explain --game octal:0.77 100001
    refused 'sizes up to 1000000 ' explain --game take:squares 1000001
    refused 'its sizes go up to 1000000' explain --game take:1,999999 1000001
    refused 'judge play --game wythoff 5 8' play --game wythoff 5
    refused 'one position, not a list' explain --game fibonacci-nim 5 8
    refused 'belong to normal play' table --game nim --values --misere
    refused "'1907' is one argument too many" quiz --game nim 1907
}

# own 'KEY = VALUE;...': the folder own, with these lines after those of plain Nim. Later ones count.
own() {
    mkdir -p own/tests
    : >own/problem.conf
    set_keys own "version = 2;game = nim;games = 100;piles = 10;sizes = 1000;$1"
}

@test "rules that the engine cannot honour are refused" {
    for case in 'limits = 3..3|no limit field' 'each_pile = size limit|has no limits' 'piles = 5..3|piles must be' \
        'sizes = 1..9x|sizes must be' 'first_line = none|with no count' 'each_pile = size size|no field twice' \
        "each_pile = sizes|cannot be 'sizes'" 'first_line = rule count|may start with 0' \
        'game = multiplication|piles takes a whole number from 1 to 1,' \
        "game = multiplication;misere = 1|'misere' does not suit" 'game = take:0|not a set of moves' \
        'amounts = 9;games_in_a_case = 9;limits = 9|amounts needs' 'input_ends = -1|input_ends must be' \
        'game = take:powers;sizes = 1..2000000|within 0..1000000' 'players = Ann|two names' 'win = Second|must differ' \
        "game = take:2;first_line = count limit;limits = 5|'limit' does not suit" \
        "game = wythoff;piles = 2;answer = moves|'answer' does not suit" 'win =|win has no value'; do
        own "${case%|*}"
        refused "${case#*|}" explain own 3
        [[ $output == *'own/problem.conf, line '[4-9]:* || $output == *'has no limits'* ]] || fail "$output"
    done
}

@test "the keys of a game, with no game, are told what is missing" {
    own 'misere = 1'
    grep -v '^game =' own/problem.conf >conf && mv conf own/problem.conf
    refused 'line 2: games is a key for a game, but no line names one' test own
}
