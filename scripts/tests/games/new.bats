#!/usr/bin/env bats
# judge new, and its folder in the place of an ID.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

@test "a seed picks a game of its own, with a proved pattern that is no plain remainder" {
    for seed in $(seq 20); do
        judge new "$seed" --seed "$seed" >/dev/null
        judge table "./$seed" | grep -qE 'period ([7-9]|[123][0-9]) from'
    done
    [ "$(grep -h ^game ./*/problem.conf | sort -u | wc -l)" -ge 18 ]
    [ "$(grep -h ^uuid ./*/problem.conf | sort -u | wc -l)" -eq 20 ]
}

refused() {
    run -2 judge new "${@:2}"
    says "$1"
}

@test "a folder that holds anything is left alone, and a refusal makes nothing" {
    mkdir full empty && touch full/.keep file
    refused 'not a new or empty folder' full --game nim
    refused 'not a new or empty folder' file --game nim
    refused 'either --game or --seed' own --piles 3
    refused 'either --game or --seed' own --game nim --seed 1
    refused 'from 2 to 2' own --game wythoff --piles 3
    refused 'from 1 to 2000' own --game octal:0.77 --sizes 2001
    refused 'with 3 piles the search reaches sizes up to' own --game octal:0.77 --misere --sizes 100
    refused 'the same player wins every game' own --game take:50 --sizes 10
    same "$(find . -type f | sort | xargs)" './file ./full/.keep'
    [ ! -e own ]
    run -0 judge new empty --game nim
}

@test "problem.conf may be saved on Windows, and what is wrong in it is named" {
    judge new own --game take:1,3,4
    cp own/problem.conf original
    { printf '\357\273\277# mine\r\n\r\n' && sed 's/ = /=/; s/$/ \r/' original; } >own/problem.conf
    run -0 judge test own
    for case in 's/version = 2/version = 3/|needs a newer judge' "s/misere/misère/|line 4: unknown key 'misère'" \
        's/piles = 10/piles = ten/|line 5: piles must be a range' 's/take:/tak:/|own/problem.conf, line 3: unknown game' \
        's/1,3,4/1,2/|00-sample.in is not that of the game' \
        '/sizes/d|has no sizes' 's/sizes = 1000/sizes = 5000/|solution.c has MOST_SIZE 1000' \
        's/sizes = 1000/sizes = 2/|00-sample.in breaks the bounds'; do
        sed "${case%|*}" original >own/problem.conf
        run -2 judge test own
        says "${case#*|}"
    done
}

@test "a disk that fills up is left with no half of a problem or of a package" {
    needs_a_disk
    # shellcheck disable=SC2016
    run -0 unshare -rm sh -c 'mount -t tmpfs -o size=8k disk "$TMPDIR"
        sh "$0" new "$TMPDIR/own" --game nim
        sh "$0" export 1907 --format icpc --out "$TMPDIR/out"
        echo "left: $(find "$TMPDIR" -type f)."' "$ROOT/scripts/judge"
    [ "$(grep -c 'cannot write .*: the disk is full' <<<"$output")" -eq 2 ]
    same "$(last_line)" 'left: .'
}

@test "two folders of one name are not exported over each other" {
    judge new a/Week-1 --game nim
    judge new b/week1 --game take:2
    run -2 judge export a/Week-1 b/week1 --format icpc --out out
    says 'a second package named week1'
    grep -q "name: 'Nim (Week-1)'" out/week1/problem.yaml
}

@test "two games of one kind are exported under two titles, and a teacher's own title stays" {
    for name in easy hard own; do judge new "$name" --game take:1,2 --sizes 9; done
    sed '1s/.*/# 抢三十/' easy/README.zh.md >own/README.zh.md
    judge export easy hard own --format fps --out all.xml --lang zh
    same "$(sed -n 's/^<title>\(.*\)<.*/\1/p' all.xml | paste -s -d '|' -)" '取石子游戏 (easy)|取石子游戏 (hard)|抢三十'
}
