#!/usr/bin/env bats
# The diagnoses that take too long for every run of the tests.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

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
