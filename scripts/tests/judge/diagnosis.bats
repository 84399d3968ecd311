#!/usr/bin/env bats
# What judge test says after a failure.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# An executable is not searched for edits, which makes it quick.
built() { ${CC:-cc} -O2 mine.c -o mine; }

smallest_is() {
    run -1 judge test "$1" "$2" --save smallest
    file_is smallest "$3"
    engine "hdu$1" validate <smallest
}

@test "plain Nim on 1907 fails on one pile of 1, in either language" {
    smallest_is 1907 "$(mistake hdu1907 plain-nim)" '1|1|1|'
    says 'Expected: Brother Your program: John Why the expected answer is right: Brother wins'
    run -1 judge test 1907 "$(mistake hdu1907 plain-nim)" --lang zh
    says 'Brother 获胜'
    says '这是普通 Nim 的做法'
    verdict_is WA
}

@test "rounding down on 1517 fails at 163, however it is written" {
    variant hdu1517 's|n = (n - 1) / 18 + 1|n = n / 2 / 9|' && built
    smallest_is 1517 mine '163|'
    says 'known mistake, rounds-down'
}

@test "a 1517 program that goes wrong from some value up fails at just that value" {
    variant hdu1517 's/while (n > 18)/if (n >= 2147483648U) n = 10; &/' && built
    smallest_is 1517 mine '2147483648|'
    variant hdu1517 's/while (n > 18)/if (n >= 1234567) n = 2; &/' && built
    smallest_is 1517 mine '1234567|'
    never_says 'known mistake'
}

@test "an XOR that is never reset takes two games" {
    smallest_is 1849 "$CASES/1849-xor-not-reset.c" '1|1|1|0|0|'
    says 'The second game is right by itself'
}

@test "right moves in another order are called that" {
    variant hdu2176 's/for (i = 0; i < m; i++)$/for (i = m - 1; i >= 0; i--)/' && built
    run -1 judge test 2176 mine
    says 'the right lines in another order'
    says 'keep that of the input'
    never_says 'known mistake'
    run -1 judge test 2176 "$(mistake hdu2176 first-move-only)"
    never_says 'another order'
}

@test "programs that it has never seen are narrowed, with no guess" {
    variant hdu1849 's/sum ^= square/sum ^= square \& 255/' && built
    smallest_is 1849 mine '1|256|0|'
    says 'Rabbit wins: move piece 1 from square 256 to 0'
    never_says 'known mistake'
    variant hdu1907 's/sum != 0/& || size > 3000/' && built
    smallest_is 1907 mine '1|2|3001 3001|'
    never_says 'known mistake'
}

@test "a fault in large limits is narrowed too" {
    variant matchstick 's/(limit + 1)/((limit \& 65535) + 1)/' && built
    run -1 judge test matchstick mine --save smallest
    file_is smallest '1 65536 0|1|0|'
}

@test "a crash is narrowed, and its line is named" {
    variant hdu1850 's/pile\[100\] = {0};/pile[100] = {0}, *volatile nowhere = 0;/; s/moves += .*/if (pile[i] == 7) *nowhere = 1; else &/'
    smallest_is 1850 mine.c '2|1 7|0|'
    verdict_is RE
    needs_sanitizers
    says "bad-address, at mine.c:$(grep -n '== 7' mine.c | cut -d : -f 1):"
}

@test "--save does not write over a program" {
    cp "$(mistake hdu1907 plain-nim)" mine.c
    run -2 judge test 1907 mine.c --save mine.c
    cmp mine.c "$(mistake hdu1907 plain-nim)"
    run -2 judge test 1907 mine.c --save absent/in
    says 'there is no such folder'
}
