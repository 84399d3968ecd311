#!/usr/bin/env bats
# Tables and searches that take seconds.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "seeded octal codes have the values of a plain program, past any period that is proved" {
    seed=1
    for length in 1 2 2 2 3 3 3 4 4 9 9 9; do
        digits='' kinds=$((length == 9 ? 4 : 8))
        while [ "${#digits}" -lt "$length" ]; do digits=$digits$(((seed = (seed * 75 + 74) % 65537) % kinds)); done
        same "$(judge table --game "octal:0.${digits}3" --values --to 560)" \
            "$(awk -v "digits=${digits}3" -v last=560 -f "$ROOT/scripts/tests/octal-values.awk")"
    done
}

@test "misere play is searched, and what is too large to search is refused" {
    run -0 judge table --game octal:0.77 --misere
    says 'Lost piles: 1 4 9 12 20 '
    run -2 --separate-stderr judge explain --game take:1,3,4 --misere 5000 5000 5000
    same "$output" ''
    [[ $stderr == *'too large to search'* ]]
    run -0 judge explain --game nim --misere 5000000000 1
    says 'First player wins: take 5000000000 from pile 1'
}

@test "the generator and the diagnosis keep to odd bounds" {
    printf '#!/bin/sh\necho Nobody\n' >wrong
    chmod +x wrong
    for bounds in 'piles = 3..10' 'piles = 70..2000;sizes = 600..1000' 'games = 5..9' 'sizes = 65536' \
        'game = take:1;amounts = 3;games_in_a_case = 2;limits = 5'; do
        rm -rf own && mkdir -p own/tests
        set_keys own "game = nim;games = 100;piles = 10;sizes = 1000;test_each_size = 0;$bounds"
        engine own generate --out generated
        mv generated/* own/tests/
        for input in own/tests/*.in; do engine own validate <"$input"; done
        rm -f smallest
        run -1 judge test own ./wrong --save smallest
        engine own validate <smallest
    done
}

# From OEIS A071464.
@test "a period that starts late is proved" {
    same "$(judge table --game octal:0.127 --values --to 20)" '0 1 0 2 2 1 0 4 4 1 2 2 0 1 4 4 6 1 7 7 0'
    judge table --game octal:0.127 --to 20 | grep -q 'period 4 from 46578'
    run -0 judge table --game octal:0.127
    says 'The values repeat with period 4 from 46578.'
    same "$(awk 'length > 80' <<<"$output")" ''
    [ "${#lines[@]}" -lt 40 ]
}
