#!/usr/bin/env bats
# The diagnoses that take too long for every run of the tests.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# with_time_limit ID MS: a folder `quick` with that problem's game and tests.
with_time_limit() {
    mkdir -p quick/tests
    cp "$ROOT/testdata/$1"/0* quick/tests/
    { grep -v '^time_limit' "$ROOT/problems/$1/problem.conf" && echo "time_limit_ms = $2"; } >quick/problem.conf
}

@test "the data gives each mistake its verdict, and the diagnosis names it" {
    for id in $IDS; do
        set -- "$ROOT/problems/$id"/mistakes/*.c
        [ $# -ge 2 ]
        for file; do
            run -1 judge test "$id" "$file"
            verdict=$(last_line)
            grep -q "Verdict:.* ${verdict%% *}" "$file" || fail "$file" "$output"
            says "known mistake, $(basename "$file" .c)"
            grep -q '^ \* Chinese: ' "$file"
        done
    done
}

@test "a long source gets fewer edits, so that they take no longer to build" {
    # shellcheck disable=SC2016
    printf '#!/bin/sh\ncat ./*.c >>%s/compiled\nexec %s "$@"\n' "$PWD" "${CC:-cc}" >counted
    chmod +x counted
    CC=$PWD/counted run -1 judge test matchstick "$ROOT/solutions/hdu1907.c"
    [ "$(wc -c <compiled)" -gt 100000 ]
    [ "$(wc -c <compiled)" -lt 3500000 ]
}

@test "Python gets the line of its wording, and then its second slip" {
    needs python3
    cp "$CASES/2516-two-slips.py" mine.py
    run -1 judge test 2516 mine.py
    says 'wrong-words, at mine.py:8:'
    says 'prints "Second wins" where the answer has "Second win"'
    says 'Another cause is closing-zero'
    never_says prompt
}

@test "Java gets the line of its wording, and of a number that does not fit" {
    needs javac
    tiny_problem 2 'Even number'
    printf '%s\n' 'public class Main { public static void main(String[] words) {' \
        'System.out.println("even number"); } }' >Main.java
    run -0 judge hint tiny Main.java --show
    says 'letter-case, at Main.java:2:'
    says '+ 2 | System.out.println("Even number");'
    cp "$CASES/1517-next-int.java" Main.java
    run -1 judge test 1517 Main.java
    says 'int-overflow, at Main.java:6:'
}

@test "a quadratic program is called too slow" {
    run -1 judge test 2176 "$CASES/2176-quadratic.c"
    says 'The cause is too-slow'
    verdict_is TLE
}

@test "a stack overflow gets the same cause every time" {
    needs "${CXX:-c++}"
    cp "$CASES/1848-deep-recursion.cpp" mine.cpp
    for _ in 1 2 3 4; do
        run -1 judge test 1848 mine.cpp
        says 'stack-overflow, at mine.cpp:6:'
    done
}

@test "the XOR of wins and losses is told from that of Grundy values" {
    needs "${CXX:-c++}"
    run -1 judge test 1851 "$CASES/1851-xor-of-winners.cpp"
    says 'The cause is xor-of-winners:'
}

@test "a hang is narrowed to one game that hangs" {
    run -1 judge test 1517 "$CASES/1517-hangs.c" --save smallest
    says 'Smallest failing input (1 game):'
    says 'The cause is int-overflow'
    says '1517-hangs.c:3: 3 | int n, stan;'
    verdict_is TLE
    [ "$(cat smallest)" -gt 2147483647 ]
}

@test "a program that is only slow is not shown an input that it would pass" {
    with_time_limit hdu1517 200
    variant hdu1517 's/#include <stdio.h>/&\
#include <time.h>/; s/while (n > 18)/clock_t t = clock(); while (clock() - t < CLOCKS_PER_SEC \/ 100) {} &/'
    run -1 judge test quick mine.c --save smallest
    verdict_is TLE
    [ "$(wc -l <smallest)" -ge 15 ]
}

@test "a slow program is told how its time grows, and an endless one is not called slow" {
    with_time_limit hdu1850 400
    variant hdu1850 's/moves += .*/for (volatile int k = 0; k < 3 * pile[i]; k++) moves += k == 3 * (pile[i] ^ sum);/'
    run -1 judge test quick mine.c
    says 'The cause is too-slow'
    [[ $(flat_output) =~ at\ most\ [0-9]+,\ it\ takes\ [0-9]+\ ms ]]
    variant hdu1850 's/printf(/for (volatile int k = 0; m == 2;) k = 0; for (volatile int k = 0; m == 3;) k = 0; &/'
    run -1 judge test quick mine.c
    says 'The cause is endless'
}

@test "a Pascal value that does not fit is given its line" {
    needs fpc
    cat >mine.pas <<'P'
var n: int64; p: longint; stan: boolean;
begin
  while not seekeof do begin
    read(n); p := 1; stan := false;
    while p < n do begin
      stan := not stan;
      if stan then p := p * 9 else p := p * 2;
    end;
    if stan then writeln('Stan wins.') else writeln('Ollie wins.');
  end;
end.
P
    with_time_limit hdu1517 200
    run -1 judge test quick mine.pas
    says 'out-of-range, at mine.pas:7:'
}

@test "counting only the first 1000 piles takes 1001, the same each time" {
    variant hdu2176 's/sum ^= pile\[i\]/sum ^= i < 1000 ? pile[i] : 0/'
    ${CC:-cc} -O2 mine.c -o mine
    run -1 judge test 2176 mine --save first
    says 'Smallest failing input (1 game, 1001 piles)'
    [ "${#output}" -lt 3000 ]
    run -1 judge test 2176 mine --save second
    cmp first second
}

@test "faults that show only in a large input are named, and one with no evidence is not" {
    cp "$CASES/2176-array-too-small.c" mine.c
    run -1 judge test 2176 mine.c
    says 'array-too-small, at mine.c:3:'
    variant hdu2176 's/int m, i;/int m;\
    short i;/'
    run -1 judge test 2176 mine.c
    says 'int-overflow, at mine.c:8:'
    variant hdu1849 's/sum != 0 ?/(sum != 0) != (sum == 3 || sum == 500) ?/; s/sum ^= square/sum ^= square, sum ^= (square == 77) * 5/'
    run -1 judge test 1849 mine.c
    never_says 'The cause'
    says 'Why the expected answer is right:'
}
