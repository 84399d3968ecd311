#!/usr/bin/env bats
# judge stress
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "a right program ends with AC, the count and the seed" {
    run -0 judge stress 1851 "$ROOT/problems/hdu1851/plain.c" --seconds 1 --seed 42
    [[ $(last_line) == 'AC '[1-9]*' games tried, all right (seed 42)' ]] || fail "$output"
    nothing_is_left
}

@test "a small fault is found in order" {
    run -1 judge stress 1517 "$(mistake hdu1517 only-2-or-9)" --save smallest
    file_is smallest '37|'
    says 'known mistake, only-2-or-9'
    verdict_is WA
}

@test "a batch that times out is split before any verdict" {
    # At 5 ms a game, batches of 32 and more are over the limit that is set here.
    variant hdu1517 's/#include <stdio.h>/&\
#include <time.h>/; s/while (n > 18)/clock_t t = clock(); while (clock() - t < CLOCKS_PER_SEC \/ 200) {} &/'
    mkdir quick && cp "$ROOT/problems/hdu1517/problem.conf" "$ROOT"/testdata/hdu1517/00-* quick/
    set_keys quick 'time_limit_ms = 100'
    run -0 judge stress quick mine.c --seconds 1
}

@test "a fault on an edge is found among the edge games, before any random one" {
    variant hdu1517 's/while (n > 18)/if (n == 16777216) n = 10; &/'
    run -1 judge stress 1517 mine.c --seconds 60 --save smallest
    file_is smallest '16777216|'
    [[ $(last_line) == 'WA after '[78]??' right games'* ]] || fail "$output"
}

@test "a PE does not hide a WA" {
    run -1 judge stress 1850 "$CASES/1850-wrong-and-spaced.c" --seconds 60
    verdict_is WA
}

@test "a double passes the tests of 1527 as it does on HDU, and stress finds where it fails" {
    variant hdu1527 's/fits(smaller, k) && .*/smaller == (int)(k * 1.6180339887498949);/'
    run -0 judge test 1527 mine.c
    run -1 judge stress 1527 mine.c --seconds 60 --save smallest
    file_is smallest '165580140 267914295|'
    says 'a double may round it the wrong way'
}
