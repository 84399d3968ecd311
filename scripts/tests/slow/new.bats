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

@test "the folder works wherever an ID does" {
    judge new '第 3 周' --game take:1,3,4 --piles 4 --sizes 700
    mkdir class
    cp '第 3 周/solution.c' class/ann.c
    sed 's/AMOUNTS 1, 3, 4/AMOUNTS 1, 2, 3, 4/' class/ann.c >class/bob.c
    sed 's/^        while (seen_for.*/& if (size == 678) grundy[size] = 1;/' class/ann.c >class/cy.c
    judge show '第 3 周/' --lang zh | cmp - '第 3 周/README.zh.md'
    grep -q '(1 to 4), then a line with .n. numbers (each 1 to 700)' '第 3 周/README.md'
    run -1 judge test './第 3 周' class/bob.c --save smallest
    file_is smallest '1|2|0|'
    says 'Second player wins, whatever the first move is.'
    run -1 judge stress "$PWD/第 3 周" class/bob.c
    run -0 judge grade '第 3 周' class --csv marks.csv
    says 'ann AC'
    says 'bob WA'
    says 'cy WA'
    run -0 judge explain '第 3 周' 7 12
    says 'g(12) = mex{0, 1, 2} = 3'
    run -0 judge table '第 3 周'
    says 'period 7 from 0'
    run -0 judge play '第 3 周' 4 <<<'1 4'
    same "$(last_line)" 'You win.'
    run -0 judge quiz '第 3 周' 1907 --paper 1 --answers
    says 'judge quiz "第 3 周" hdu1907 --count 10 --paper 1'
    judge export '第 3 周' --format fps --out own.xml
    grep -q '<title>A Take-Away Game (第 3 周)</title>' own.xml
    run -0 judge export '第 3 周' --format icpc --out icpc
    [[ $output =~ ^icpc/game[0-9a-f]{8}$ ]]
    package=$output
    ${CC:-cc} -o validate "$package"/input_validators/validate/*.c
    for input in "$package"/data/*/*.in; do run -42 ./validate <"$input"; done
}
