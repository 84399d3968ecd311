#!/usr/bin/env bats
# The solutions of judge new, compiled and judged.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

@test "for each game and rule, the solution passes and both statements show the sample" {
    for game in take:1,3,4 'take:3..40,77 --piles 1' take:fibonacci 'octal:4.137 --sizes 300' nim wythoff coin fibonacci-nim; do
        for rule in '' --misere; do
            [ -z "$rule" ] || game="${game% --sizes*} --sizes 9"
            [[ $game$rule != fibonacci-nim*--misere ]] || continue
            # shellcheck disable=SC2086
            CC=false judge new own --game $game $rule
            run -0 judge test own
            never_says note:
            same "$(sort -u own/tests/00-sample.out)" $'First\nSecond'
            for page in own/README*.md; do
                awk '/^```/ { fences++; next } fences == 1' "$page" | cmp - own/tests/00-sample.in
            done
            run -1 grep '[^ -~]' own/README.md
            rm -r own
        done
    done
}

@test "the tests catch a wrong value at any one size" {
    judge new own --game take:2,5,6 --sizes 3000
    for size in 1 999 1001 2718 3000; do
        sed "s/^    tabulate();/& grundy[$size] ^= 2;/" own/solution.c >mine.c
        run -1 judge test own mine.c
        [[ $(last_line) == 'WA on '[0-5]* ]] || fail "$output"
    done
}
