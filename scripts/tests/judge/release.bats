#!/usr/bin/env bats
# What earlier releases printed and what their users stored, held in release/. Nothing here may change.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

RELEASE=$BATS_TEST_DIRNAME/../release

without_added_problems() { if [[ $1 == list* ]]; then grep -E '^(matchstick|hdu(1849|1850|2176|1851|1907|1517)) '; else cat; fi; }

@test "a seed gives the questions and deals that it gave, and the working is the same" {
    while read -r sum size arguments; do
        # shellcheck disable=SC2086
        same "$(judge $arguments </dev/null | without_added_problems "$arguments" | cksum) $arguments" "$sum $size $arguments"
    done <"$RELEASE/outputs.cksum"
}

@test "a problem with a rules.c is refused, and after the changelog's step has all its tests" {
    mkdir -p mine/build mine/scripts
    cp -R "$RELEASE"/{problems,solutions,testdata} mine/
    cp -R "$ROOT/build/bin" mine/build/
    ln -s "$ROOT"/scripts/{judge,messages,hdu,languages.conf} mine/scripts/
    judge() { mine/build/bin/judge "$@"; }
    for id in hdu1846 powers; do
        run -2 judge test "$id"
        says 'follow "A problem with a rules.c" in scripts/CHANGELOG.md'
    done
    rm mine/problems/hdu1846/rules.c
    printf '%s\n' 'game = nim' 'test_each_size = 0' 'game_seeds_papers = 0' 'input_ends = count' 'first_line = none' \
        'each_pile = size limit' 'games = 1..100' 'piles = 1..1' 'sizes = 1..1000' 'limits = 1..1000' \
        'win = first' 'lose = second' >>mine/problems/hdu1846/problem.conf
    judge engine hdu1846 generate --out generated
    run -1 grep -vxFf <(cd generated && cksum -- *) mine/testdata/hdu1846/large.cksum
    same "$(judge quiz 1846 --paper 1 | grep Position)" "$("$ROOT/build/bin/judge" quiz 1846 --paper 1 | grep Position)"
    run -1 judge test 1846 mine/problems/hdu1846/mistakes/mod-limit.c
    says 'hdu1846: Brave Game (1500 ms, 48 MB)'
    says 'known mistake, mod-limit: The period is m + 1, not m.'
    run -0 judge list
    says 'Your own problems hdu1846 Brave Game one pile'

    cp "$RELEASE"/generated/* mine/testdata/powers/ # what the step's first line wrote
    sed -n '/^scripts.judge engine ID generate/,/^rm /s/ID/powers/gp' "$ROOT/scripts/CHANGELOG.md" | sed 1d | (cd mine && sh -e)
    run -1 grep -vxFf <(cd mine/problems/powers/tests && cksum -- *) "$RELEASE/testdata/powers/large.cksum"
    run -0 judge test powers
    says 'Powers of Two (1000 ms, 32 MB)'
    for test in 00-sample 60-many-games 70-random 90-largest; do says "$test"; done
}

@test "the CSV has its columns" {
    mkdir class
    cp "$(mistake hdu1907 plain-nim)" class/ann.c
    touch class/bob.c class/cy.txt
    run -0 judge grade hdu1907 class --csv=marks.csv --jobs 1 --no-sandbox --lang en
    same "$(sed -E 's/WA,[0-9]+,[0-9]+,[0-9]+,[0-9]+\.[0-9],/WA,N,N,N,N.N,/' marks.csv)" "$(printf '%s\r\n' \
        $'\357\273\277student,verdict,passed,tests,time_ms,memory_mb,smallest_input,mistake,note' \
        'ann,WA,N,N,N,N.N,1 | 1 | 1,plain-nim,' 'bob,CE,0,,,,,,The file is empty.' \
        'cy,NA,0,,,,,,cy.txt is not a source file')"
}

@test "each command takes its flags, and ends with its status" {
    sample_only hdu1907
    wrong=$(mistake hdu1907 plain-nim)
    run -0 judge test 1907 --keep-going --tests tests --save in --lang en
    run -1 judge test --keep-going 1907 --tests=tests -- "$wrong"
    run -1 judge stress 1907 "$wrong" --seed 0 --seconds 86400 --save in --lang zh
    run -0 judge export 1907 --format fps --out in --force --lang zh
    for call in help -h 'help test' 'show 1907 -h' 'show --lesson HDU1907'; do
        # shellcheck disable=SC2086
        run -0 judge $call
    done
    for call in '' 'list x' 'show' 'test --tests tests' 'test 1 2 3' 'stress 1907' 'grade 1907' quiz \
        'quiz 1907 --count 1001' 'quiz 1907 --paper -1' 'quiz 1907 --answers=yes' 'export --out x' \
        'export --format fps' 'grade 1907 tests --jobs 0' 'table 1907 5' 'play'; do
        # shellcheck disable=SC2086
        run -2 judge $call
    done
}

@test "a folder of version 2 opens, and a seed of judge new keeps its game" {
    run -0 judge test "$RELEASE/week3"
    says 'A Take-Away Game (1000 ms, 32 MB)'
    run -0 judge explain "$RELEASE/week3" 7 12
    says 'A move takes 2, 6, 8, 13 or 15 from one pile.'
    judge new again --seed 5
    grep -qx 'game = take:2,6,8,13,15' again/problem.conf
}
