#!/usr/bin/env bats
# The test data, the validator and the generator.
# shellcheck disable=SC2154,SC2030,SC2031,SC2016 # helpers.bash and bats set the variables
load ../helpers

@test "the generator repeats the committed checksums" {
    for id in $IDS; do
        # A later release may add a test, so only what is recorded must be there.
        [ -s "$ROOT/testdata/$id/large.cksum" ]
        run -1 grep -vxFf <(cd "$ROOT/build/tests/$id" && cksum -- *) "$ROOT/testdata/$id/large.cksum"
    done
}

invalid() {
    printf '%b' "$2" >in
    run -2 engine "$1" validate <in
    same "$output" "judge: $3"
}

@test "the validator names the line and the cause" {
    layout='a space, line end or leading zero that the format does not allow'
    invalid hdu1907 '' 'line 1: the input ends where the number of games should be'
    invalid hdu1517 '' 'line 1: the number of games is 0, outside 1..1000'
    invalid hdu1907 '1\n1\n4748\n' 'line 3: a value is 4748, outside 1..4747'
    invalid hdu1850 '1\n5\n0\n' 'line 1: the count is 1, outside 2..100'
    invalid hdu1851 '1\n1\n5 x\n' 'line 3: the limit must be a whole number from 0 to 2^63-1'
    invalid hdu1849 '2\n3  5\n0\n' "line 2: $layout"
    invalid hdu1849 '2\n3 05\n0\n' "line 2: $layout"
    invalid hdu1849 '2\r\n3 5\r\n0\r\n' "line 1: $layout"
    invalid hdu1849 '2\n3 5\n' 'line 2: the closing 0 is missing'
    invalid hdu1849 '2\n3 5\n0\n\n' 'line 4: something follows the end of the input'
    invalid hdu1517 '5' 'line 1: the last line has no line end'
    invalid matchstick '1 2 2\n5\n' 'line 1: the rule is 2, outside 0..1'
    invalid hdu2147 '1 1\n0 5\n0 0\n' 'line 2: a value is 0, outside 1..2000'
    invalid hdu1848 '1 1 1\n0 0\n' "line 2: $layout"
    invalid hdu1536 '101 1\n' 'line 1: the size of the set is 101, outside 1..100'
    invalid hdu1536 '2 1 0\n' 'line 1: a number of the set is 0, outside 1..10000'
    invalid hdu1536 '1 1\n101\n' 'line 2: the number of games is 101, outside 1..100'
    invalid hdu1536 '1 1\n2\n1 5\n' 'line 3: the input ends where the count should be'
    invalid hdu1536 '1 1\n1\n1\n5\n0\n' "line 3: $layout"
}

@test "a case ends where the file says, even if the next one has the same set" {
    printf '1 2\n2\n1 2\n1 4\n1 2\n1\n1 3\n0\n' >in
    engine hdu1536 validate <in
    same "$(engine hdu1536 answer <in)" $'WL\nW'
}

# ranges PAGE: each "A to B" and "at most B games" that it states about the input, as "A B".
ranges() {
    awk '/^## / { section++ } section == 1 || section == 4' "$1" | tr '\n' ' ' |
        sed -E 's/at most ([0-9]+) (games|in a file)|最多 ([0-9]+) 局/1 to \1\3/g' |
        grep -oE '[0-9]+ (to|到) [0-9]+' | awk '{ print $1, $3 }' | sort -u
}

@test "each statement gives the engine's bounds and no others, in both languages" {
    for id in $IDS; do
        bounds=$(engine "$id" bounds | awk '$2 != $3 { print $2, $3 }' | sort -u)
        [ -n "$bounds" ]
        for page in "$ROOT/problems/$id"/README{,.zh}.md; do
            same "$page $(ranges "$page")" "$page $bounds"
        done
    done
}

# about_half ID LOST_ANSWER WON_ANSWER
about_half() {
    for file in "$ROOT/build/tests/$1"/?0-*.out; do
        lost=$(grep -c "$2" "$file") won=$(grep -c "$3" "$file")
        ((2 * lost >= won && 2 * won >= lost)) || fail "$file: $lost lost, $won won"
    done
}

@test "about half the generated games are lost" {
    about_half hdu2176 No Yes
    about_half hdu1850 '^0' '^[1-9]'
    about_half hdu1851 Yes No
    about_half hdu1907 Brother John
    about_half hdu1849 Grass Rabbit
    about_half hdu1517 Ollie Stan
    about_half matchstick '^0' '^1'
    about_half hdu1846 second first
    about_half hdu2147 pity Wonderful
    about_half hdu1527 0 1
    about_half hdu2516 Second First
}

reaches() {
    for value in "${@:2}"; do grep -qw "$value" "$ROOT/build/tests/$1/90-largest.in" || fail "$1 lacks $value"; done
}

@test "the generated tests reach the bounds" {
    reaches hdu2176 ^200000 2147483647
    reaches hdu1850 ^100 1000000
    reaches hdu1851 ^1000 ^10 '20 20'
    reaches hdu1907 ^474 ^47 4747
    reaches hdu1849 ^1000 '1 1000\|[0-9]* 1000'
    reaches hdu1517 4294967294
    reaches matchstick '^1000 1000000000' '[0-9]* 1000000000$'
    reaches hdu1846 '^100$' '1000 1000'
    reaches hdu1847 1000
    reaches hdu2147 2000
    reaches hdu1848 1000
    reaches hdu1536 '^100 10000' '^100$' '10000$'
    reaches hdu1527 1000000000
    reaches hdu2516 2147483647
    [ "$(wc -l <"$ROOT/build/tests/hdu2176/90-largest.out")" -eq 5 ]
}

longest() { cat "$ROOT/build/tests/$1/91-longest-output.out"; }

@test "the generated tests reach the longest output that each statement allows" {
    same "$(longest hdu2176 | grep -cE '^[0-9]{10} [0-9]{10}$')" 199999
    same "$(longest hdu1850 | grep -cx 99)" 1000
    same "$(longest hdu1849 | grep -cx 'Rabbit Win!')" 1000
    same "$(longest hdu1851 | grep -cx Yes)" 1000
    same "$(longest hdu1907 | grep -cx Brother)" 474
    same "$(longest hdu1517 | grep -cx 'Ollie wins.')" 1000
    same "$(longest matchstick | tr -cd 01 | wc -c | tr -d ' ')" 25000
    same "$(longest hdu1536 | grep -cE '^[WL]{100}$')" 10
}

# The XOR of each line that has several numbers. It runs apart, as bats makes a loop slow.
sums_in() {
    bash -c 'while read -r line; do [[ $line != *" "* ]] || printf " %s " $((${line// /^})); done' <"$1"
}

@test "some game's XOR is each single bit" {
    for id_bits in hdu2176:31 hdu1850:20 hdu1907:13 hdu1849:10; do
        sums=$(sums_in "$ROOT/build/tests/${id_bits%:*}/80-single-bits.in")
        for ((bit = 0; bit < ${id_bits#*:}; bit++)); do
            [[ $sums == *" $((1 << bit)) "* ]] || fail "$id_bits lacks bit $bit"
        done
    done
}
