#!/usr/bin/env bats
# What needs a copy of the project, a disk of its own, or a long search.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

@test "a broken or half-added problem has its own message, and harms no other" {
    copy_built_project copy
    ROOT=$PWD/copy
    for id in typo old nogame noconf badconf notests 'my copy'; do cp -R copy/problems/hdu1907 "copy/problems/$id"; done
    set_keys copy/problems/typo 'answer = oops'
    touch copy/problems/old/rules.c
    sed 's/^game =.*/game =/' copy/problems/hdu1907/problem.conf >copy/problems/nogame/problem.conf
    set_keys copy/problems/badconf 'time_limit_ms = 1s'
    rm copy/problems/noconf/problem.conf
    echo 'oops' >>copy/problems/hdu1907/mistakes/nim-negated.c
    echo 'int unlike_the_known_code;' | cat "$(mistake hdu1907 plain-nim)" - >mine.c
    run -1 judge test 1907 mine.c
    says 'nim-negated.c does not compile'
    says 'known mistake, plain-nim'
    for case in 'typo:answer cannot be' 'old:scripts/CHANGELOG.md' \
        'nogame:game has no value' 'noconf:testdata/noconf: it does not exist' \
        'badconf:time_limit_ms takes a whole number' 'notests:testdata/notests: it does not exist'; do
        run -2 judge test "${case%%:*}" mine.c
        says "${case#*:}"
    done
    run -2 make -s -C copy judge
    says 'hdu1517 AC'
    says '5 problems were left out'
    rm -r copy/problems/{typo,old,nogame,badconf,notests}
    run -0 judge list
    never_says typo
}

@test "it works through symlinks, with spaces and Chinese in paths, and builds once for two" {
    copy_built_project '我的 项目'
    rm '我的 项目'/build/{bin/judge,obj/base/*.o}
    echo $$ >'我的 项目'/build/lock # as the first release left it
    mkdir bin '临时 文件'
    ln -s '../我的 项目/scripts/judge' bin/first
    ln -s "$PWD/bin/first" second
    cp "$(mistake hdu1907 plain-nim)" '张 三.c'
    TMPDIR='临时 文件' ./second test 1849 >other 2>&1 3>&- &
    TMPDIR='临时 文件' run -1 ./second test 1907 '张 三.c'
    says 'known mistake, plain-nim'
    wait $!
    grep -q '^AC ' other
    same "$(ls -A '临时 文件')" ''
}

@test "the built judge needs no make, and a mistyped ID needs no compiler" {
    copy_built_project copy
    mkdir bin
    printf '#!/bin/sh\ntouch "%s/called"\n' "$PWD" >bin/make
    chmod +x bin/make
    PATH=$PWD/bin:$PATH run -1 sh copy/scripts/judge test 1907 "$(mistake hdu1907 plain-nim)"
    says 'known mistake, plain-nim'
    PATH=$PWD/bin:$PATH CC=$PWD/bin/make run -2 sh copy/scripts/judge test 1908 mine.c
    says "unknown problem '1908'"
    [ ! -e called ]
}

@test "with no ID, a wrong solution is status 1, with its story" {
    copy_built_project copy
    cp "$(mistake hdu1907 plain-nim)" copy/solutions/hdu1907.c
    run -1 sh copy/scripts/judge test
    says 'hdu1907 WA 0/9'
    says 'known mistake, plain-nim'
    same "$(last_line)" "WA 1 of $(($(wc -w <<<"$IDS"))) problems not accepted"
}

@test "a full temporary disk is status 2, wherever it fills up" {
    needs_a_disk
    for size in 4k 24k 40k 300k 3m 6m; do
        run -2 on_a_disk "size=$size" test 2176 "$ROOT/problems/hdu2176/plain.c"
        says "cannot use the temporary disk, $TMPDIR: the disk is full"
    done
    run -0 on_a_disk size=16m test 2176 "$ROOT/problems/hdu2176/plain.c"
}

@test "a fault in the engine is status 2" {
    copy_built_project copy
    sed 's/position.misere && count_big_piles(position) == 0/0/' "$ROOT/scripts/src/games/nim.c" >copy/scripts/src/games/nim.c
    run -2 sh copy/scripts/judge stress 1907 "$(mistake hdu1907 plain-nim)"
    says "the engine's formula disagrees with its search"
}

@test "a fault in long games is found at random, the same for a seed" {
    variant hdu1850 's/, moves);/, moves + (m == 57));/'
    run -1 judge stress 1850 mine.c --seed 7 --seconds 60
    says '(1 game, 57 piles)'
    first=$output
    run -1 judge stress 1850 mine.c --seed 7 --seconds 60
    same "$output" "$first"
}

@test "a failing case of 1536 is shrunk in its set, its games and its heaps" {
    # Wrong in won and lost games alike, so that any start shrinks to the same case.
    variant hdu1536 's/sum != 0/(&) != (k > 3 \&\& amount[k - 1] > 40 \&\& size > 70)/'
    run -1 judge stress 1536 mine.c --seed 1 --seconds 60 --save smallest
    same "$(tr '\n' '|' <smallest)" '4 1 1 1 41|1|1 71|0|'
}

@test "a slow program on a long input is called slow, and the search for a smaller one ends" {
    run -1 judge test 2176 "$CASES/2176-quadratic.c"
    verdict_is TLE
    says too-slow
}
