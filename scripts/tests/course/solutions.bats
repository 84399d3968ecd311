#!/usr/bin/env bats
# The solutions, in both builds: for the judge, and for typing at.
# shellcheck disable=SC2154,SC2016 # helpers.bash and bats set the variables
load ../helpers
load ../each-test

NOT_A_NUMBER='expected a whole number from 0 to 2^63-1, in ASCII digits'

# The warnings catch a function that sync should have left out.
setup_file() {
    for id in $IDS; do
        # shellcheck disable=SC2086
        ${CC:-cc} ${SANITIZE-} -Wall -Werror -DONLINE_JUDGE -o "$BATS_FILE_TMPDIR/$id" "$ROOT/solutions/$id.c"
    done
}

# both_give ID INPUT_FILE OUTPUT_FILE
both_give() {
    for program in "$BATS_FILE_TMPDIR/$1" "$ROOT/build/$1"; do
        "$program" <"$2" >got
        cmp "$3" got
    done
}

answers() {
    printf '%b' "$2" >in
    printf '%b' "$3" >expected
    both_give "$1" in expected
}

# both_refuse ID INPUT_FILE EARLIER_ANSWERS MESSAGE
both_refuse() {
    for program in "$BATS_FILE_TMPDIR/$1" "$ROOT/build/$1"; do
        status=0
        "$program" <"$2" >got 2>complaint || status=$?
        same "$status|$(<got)|$(<complaint)" "1|$3|$4"
    done
}

refuses() {
    printf '%b' "$2" >in
    both_refuse "$1" in "$3" "$4"
}

agrees_with_search() {
    engine "$1" search <games >truth
    [ "$(sort -u truth | wc -l)" -ge 2 ]
    engine "$1" answer <games | cmp - truth
    both_give "$1" games truth
}

@test "both builds pass every test file" {
    for_each_test '"$1/$id" <"$test.in" >got && cmp got "$test.out"' "$BATS_FILE_TMPDIR"
    for_each_test '"$1/$id" <"$test.in" >got && cmp got "$test.out"' "$ROOT/build"
}

@test "the Nim solutions and formulas agree with the search on up to 4 piles of 0..7" {
    awk -v piles=4 -f "$BATS_TEST_DIRNAME/../small-games.awk" >games
    for id in hdu2176 hdu1850 hdu1849; do agrees_with_search "$id"; done
    awk -v piles=4 -v counted=1 -f "$BATS_TEST_DIRNAME/../small-games.awk" >games
    same "$(head -n 1 games)" 4680
    agrees_with_search hdu1907
}

@test "1851 agrees with the search on up to 3 piles, and on every single pile in bounds" {
    awk -v piles=3 -v counted=1 -v limits=1 -f "$BATS_TEST_DIRNAME/../small-games.awk" >games
    agrees_with_search hdu1851
    awk 'BEGIN { print 400; for (m = 1; m <= 20; m++) for (l = 1; l <= 20; l++) print 1, m, l }' >games
    agrees_with_search hdu1851
}

@test "matchstick agrees with the search under both rules" {
    awk 'BEGIN { for (r = 0; r <= 1; r++) for (m = 1; m <= 12; m++) for (n = 0; n <= 60; n++) print 1, m, r, n }' >games
    agrees_with_search matchstick
}

@test "1517 agrees with the search to 2000, and on both sides of the range ends" {
    seq 0 2000 >games
    end=1
    for _ in $(seq 10); do
        for factor in 9 2; do
            end=$((end * factor))
            printf '%s\n' "$end" "$((end + 1))" >>games
        done
    done
    printf '%s\n' 4294967295 4294967296 9223372036854775807 >>games
    agrees_with_search hdu1517
}

# pairs FIRST LAST_A LAST_B: a line for each pair of numbers from FIRST up.
pairs() { awk "BEGIN { for (a = $1; a <= $2; a++) for (b = $1; b <= $3; b++) print a, b }"; }

@test "1846, 1847, 2147 and 1848 agree with the search" {
    { echo 1800 && pairs 1 60 30; } >games
    agrees_with_search hdu1846
    seq 0 1000 >games
    agrees_with_search hdu1847
    pairs 1 40 40 >games
    agrees_with_search hdu2147
    # Beside each value that a pile can have, just one game of each size is lost.
    pairs 1 12 12 | awk '{ for (c = 1; c <= 12; c++) print $0, c }' >games
    awk 'BEGIN { for (n = 1; n <= 1000; n++) for (other = 0; other <= 9; other++) print n, other, 0 }' >>games
    agrees_with_search hdu1848
}

@test "1527 agrees with the search, and is exact where a double is not" {
    pairs 0 60 60 >games
    agrees_with_search hdu1527
    # For Fibonacci numbers k < a, k times the ratio is just above a and just below it in turn.
    k=1 a=2 above=0
    : >games
    while ((a + k < 1000000000)); do
        for smaller in $((a - 1)) $a; do
            echo "$smaller $((smaller + k))" >>games
            echo $((smaller != a - 1 + above))
        done
        ((a += k, k = a - k, above = !above)) || true
    done >truth
    grep -qx '165580140 267914295' games
    engine hdu1527 answer <games | cmp - truth
    both_give hdu1527 games truth
}

@test "2516 agrees with the search, and on both sides of every Fibonacci number" {
    seq 1 200 >games
    agrees_with_search hdu2516
    for ((a = 5, b = 8; b > 0; b += a, a = b - a)); do printf '%s\n' $((b - 1)) $b $((b + 1)); done >games
    awk '{ print NR % 3 == 2 ? "Second win" : "First win" }' games >truth
    same "$(tail -n 1 games)" 7540113804746346430
    both_give hdu2516 games truth
}

@test "1536 agrees with the search on small sets, and with the plain mex loop on large ones" {
    awk 'BEGIN {
        for (members = 1; members < 64; members++) {
            set = ""
            for (amount = 6; amount >= 1; amount--) if (int(members / 2 ^ (amount - 1)) % 2) set = set " " amount
            print split(set, unused) set, 169
            for (a = 0; a <= 12; a++) for (b = 0; b <= 12; b++) print 2, a, b
        }
    }' >games
    agrees_with_search hdu1536
    # Some of these sets reach values past 32. Two heaps are lost exactly when their values are equal.
    awk 'BEGIN {
        for (top = 12; top < 10000; top *= 3) {
            print 100
            for (i = 0; i < 100; i++) print 1 + (seed = (seed * 75 + 74) % 65537) % top
            print 10001
            for (size = 0; size <= 10000; size++) print 2, size, 10000 - size
        }
    }' >games
    ${CC:-cc} -o plain "$ROOT/problems/hdu1536/plain.c"
    ./plain <games >truth
    engine hdu1536 answer <games | cmp - truth
    both_give hdu1536 games truth
}

@test "data that strays from the statement is answered" {
    answers hdu2176 '2 9223372036854775807 1 0' 'Yes\n9223372036854775807 1\n'
    answers hdu2176 '3 0 0 0 1 100000000' 'No\nYes\n100000000 0\n'
    answers hdu1850 '1 7 0 junk, after the end' '1\n'
    answers hdu1851 '2 1 9223372036854775807 9223372036854775807 1 5 0 junk' 'No\nYes\n'
    answers hdu1907 '2 2 0 0 0 junk' 'John\nJohn\n'
    answers hdu1517 '10411482432835585' 'Ollie wins.\n'
    answers matchstick '2 9223372036854775807 1 9223372036854775807 1' '10\n'
    answers hdu1849 '' ''
    answers hdu1846 '2 0 5 9223372036854775807 9223372036854775807' 'second\nfirst\n'
    answers hdu1848 '0 4 0 1000000 1000000 0 0 0 0 junk' 'Nacci\nNacci\n'
    answers hdu1527 '3999999999 4000000000 1836311903 2971215073' '1\n0\n'
    answers hdu1536 '2 1 1 3 0 1 999999 2 7 1000000' 'LWW\n'
}

@test "2,000,000 piles are answered, and one more is refused" {
    awk 'BEGIN { print 2000000; for (i = 1; i < 2000000; i++) print 1; print 3 }' >in
    printf 'Yes\n3 1\n' >expected
    both_give hdu2176 in expected
    refuses hdu2176 '1 1\n2000001 1' $'Yes\n1 0' 'line 2: a count past the limit of 2000000 in a game'
}

@test "any tolerated spelling gives the same answers, across the buffer's end too" {
    seed=0
    for id in $IDS; do
        awk -v "seed=$((++seed))" -v "early=$seed" -f "$BATS_TEST_DIRNAME/../respell.awk" \
            "$ROOT/testdata/$id/00-sample.in" >in
        both_give "$id" in "$ROOT/testdata/$id/00-sample.out"
    done
    for id in hdu1851 hdu1907 hdu1527 hdu1536; do
        awk -v seed=1 -v early=5000 -f "$BATS_TEST_DIRNAME/../respell.awk" "$ROOT/build/tests/$id/70-random.in" >in
        both_give "$id" in "$ROOT/build/tests/$id/70-random.out"
        engine "$id" answer <in | cmp - "$ROOT/build/tests/$id/70-random.out"
    done
}

@test "the buffer may end at any byte of a long number or a wide space" {
    printf 'Yes\n1234567890123456789 7\n' >expected
    for early in $(seq 0 32); do
        printf '%*s%b' "$((65536 - early))" '' '2\343\200\2001234567890123456789\302\2407\r\n0' >in
        both_give hdu2176 in expected
    done
}

@test "bad input names its line and cause, after the earlier answers" {
    refuses hdu1850 '2\n1 2\n2\n1 x\n' 1 "line 4: $NOT_A_NUMBER"
    refuses hdu1850 '2\r\n1 2\r\n2\r\n1 2p\r\n' 1 "line 4: $NOT_A_NUMBER"
    refuses hdu1850 '2\r1 2\r2\r1,2\r' 1 "line 4: $NOT_A_NUMBER"
    refuses hdu1849 '2\n\n\n3 -5\n' '' "line 4: $NOT_A_NUMBER"
    refuses hdu1517 '2\n17.5\n' 'Stan wins.' "line 2: $NOT_A_NUMBER"
    refuses hdu1517 '9223372036854775808\n' '' "line 1: $NOT_A_NUMBER"
    refuses hdu1517 '2\n9223372036854775808\n' 'Stan wins.' "line 2: $NOT_A_NUMBER"
    refuses hdu2176 '2\n4 4\n3\n1 2\n' No 'line 4: the game is cut short'
    refuses hdu1907 '2\n1\n2\n' John 'line 3: fewer games than T'
    refuses hdu1851 '' '' 'line 1: the number of games, T, is missing'
    refuses matchstick '1 2 0\n4\n3 2 0\n1 2' 1 'line 4: the game is cut short'
    refuses matchstick '1 0 0\n4\n' '' 'line 1: M is 0; a move must take at least 1'
    refuses matchstick '1 2 2\n4\n' '' 'line 1: R must be 0 or 1'
    refuses hdu1846 '2\n4 3\n' second 'line 2: the game is cut short'
    refuses hdu2147 '2 2\n0 5\n' 'Wonderful!' 'line 2: a board needs at least one row and one column'
    refuses hdu1848 '1 1000001 1\n' '' 'line 1: a pile past the limit of 1000000'
    refuses hdu1527 '1 2\n1 4000000001\n' 0 'line 2: a pile past the limit of 4000000000'
    refuses hdu1536 '2 3 0\n' '' 'line 1: a number of the set must be from 1 to 1000000'
    refuses hdu1536 '1001 3\n' '' 'line 1: a set past the limit of 1000 numbers'
    refuses hdu1536 '1 3\n1\n1 1000001\n' '' 'line 3: a heap past the limit of 1000000'
    refuses hdu1517 '\377\3762\0\r\0\n\0' '' "line 1: $NOT_A_NUMBER"
    refuses hdu1517 '1\x007\0' '' "line 1: $NOT_A_NUMBER"
}

@test "lines are counted across many buffers, and across a CRLF that a buffer's end splits" {
    for ends in '\n' '\r\n' '\r'; do
        for padding in '' ' ' '  '; do
            awk -v "ends=$ends" -v "padding=$padding" \
                'BEGIN { printf "%s100000%s", padding, ends; for (i = 0; i < 70000; i++) printf "7%s", ends }' >in
            printf x >>in
            both_refuse hdu1849 in '' "line 70002: $NOT_A_NUMBER"
        done
    done
}

@test "every game that has a count refuses one past the limit, on the count's line" {
    too_many='line 2: a count past the limit of 2000000 in a game'
    for id in hdu1849 hdu1850 matchstick; do refuses "$id" '\n2000001\n1\n1\n' '' "$too_many"; done
    for id in hdu1851 hdu1907; do refuses "$id" '1\n2000001\n1\n1\n' '' "$too_many"; done
}

@test "a failed read is status 1" {
    both_refuse hdu1517 . '' 'line 1: cannot read the input'
}

@test "a failed write is status 1" {
    for program in "$BATS_FILE_TMPDIR/hdu1517" "$ROOT/build/hdu1517"; do
        run -1 sh -c 'echo 5 | "$0" >&-' "$program"
        says 'cannot write the output'
    done
}

@test "the typing build answers each game at once, and ends at the closing 0" {
    mkfifo keys
    "$ROOT/build/hdu2176" <keys >screen 3>&- &
    exec 8>keys
    printf '3\n3 6 9\n' >&8
    eventually grep -q '9 5' screen
    # Each answer shows that the piece which ends inside a wide space or a number has been read.
    printf '1 4 1\343' >&8
    eventually grep -q '4 0' screen
    printf '\200\2005 1 12' >&8
    eventually grep -q '5 0' screen
    printf '34\n0\n' >&8
    eventually is_gone $!
    wait $!
    file_is screen 'Yes|9 5|Yes|4 0|Yes|5 0|Yes|1234 0|'
}

@test "sync fills in a new solution, and repairs a changed copy of the shared code" {
    sed '/==== The game ends here/,$d' "$ROOT/solutions/hdu1850.c" >new.c
    echo '/* ==== The game ends here ==== */' >>new.c
    sh "$ROOT/scripts/maintain/sync" new.c | cmp - "$ROOT/solutions/hdu1850.c"
    sed 's/65536/4096/' "$ROOT/solutions/hdu1850.c" >changed.c
    sh "$ROOT/scripts/maintain/sync" changed.c | cmp - "$ROOT/solutions/hdu1850.c"
}

@test "sync adds a function when the game starts to call it, and drops it when the game stops" {
    original=$ROOT/solutions/hdu1847.c
    run -1 grep -E 'write_number|write_text|read_numbers' "$original"
    sed 's/^static int kiki_wins/static void write_number(number value);\
&/; s/int wins = kiki_wins(n);/& write_number(n);/' "$original" >changed.c
    sh "$ROOT/scripts/maintain/sync" changed.c >synced.c
    ${CC:-cc} -Wall -Werror -o synced synced.c
    same "$(echo 12345 | ./synced)" 12345Cici
    sed '/write_number(number value);/d; s/ write_number(n);//' synced.c >changed.c
    sh "$ROOT/scripts/maintain/sync" changed.c | cmp - "$original"
}

@test "sync leaves alone a solution that has input and output of its own" {
    printf '%s\n' '#include <stdio.h>' '#define SIZED(literal) literal, sizeof(literal) - 1' \
        '/* ==== The game ==== */' 'int main(void) { return 0; }' \
        '/* ==== Input and output: the same in every solution ==== */' 'void flush_output(void) {}' >own.c
    run -0 --separate-stderr sh "$ROOT/scripts/maintain/sync" own.c
    same "$output" "$(cat own.c)"
    same "$stderr" 'own.c: left as it is, since it has no line /* ==== The game ends here ==== */'
}

@test "each solution has the master's shared code, and is a file that HDU takes" {
    for id in $IDS; do
        file=$ROOT/solutions/$id.c
        sh "$ROOT/scripts/maintain/sync" "$file" | cmp - "$file"
        [ "$(wc -c <"$file")" -le 65535 ]
    done
    run -1 grep -E '[^ -~]|%ll|%I64|float|double' "$ROOT"/solutions/*.c
}
