#!/usr/bin/env bats
# judge hint: the line where one small edit makes a program pass.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

# mends ID SED_SCRIPT LINE 'THE EDITED LINE'
mends() {
    variant "hdu$1" "$2"
    run -0 judge hint "$1" mine.c --show
    [[ $(last_line) == "Line $3:"* ]] || fail "$output"
    says "+ $3 | $4"
}

@test "it names the line, keeps the edit to itself, and leaves the file alone" {
    variant hdu1850 's/) < pile/) <= pile/'
    cp mine.c before.c
    run -1 judge test 1850 mine.c
    says 'judge hint hdu1850 mine.c'
    run -0 judge hint 1850 mine.c
    same "$(last_line)" 'Line 9: one small edit here makes the program pass every test.'
    never_says ') < pile'
    run -0 judge hint 1850 mine.c --lang zh
    [[ $(last_line) == 'Line 9'* ]]
    cmp mine.c before.c
    nothing_is_left
}

@test "each kind of edit mends its slip" {
    mends 1851 's/(limit + 1)/limit + 1/' 9 'while (n-- > 0 && scanf("%d %d", &size, &limit) == 2) sum ^= size % (limit + 1);'
    mends 1850 's/pile\[100\]/pile[50]/' 5 'int m, i, pile[105]'
    mends 1517 's/unsigned n/short n/; s/%u/%hd/' 5 'long long n;'
    says '+ 6 | while (scanf("%lld"'
    mends 1849 's/int m, square/&, sum = 0/; s/int sum = 0;//' 6 'while (scanf("%d", &m) == 1 && m != 0) { sum = 0;'
    mends 1849 's/Win!/WIN/g' 9 'printf(sum != 0 ? "Rabbit Win!\n" : "Grass Win!\n");'
    mends 1850 's/i < m; i++) moves/i < m; i++); moves/' 9 'for (i = 0; i < m; i++) moves'
    mends 1851 's/^#include.*/#define REST(m, k) m % k/; 1s/.*/#include <stdio.h>/; s/size % (limit + 1)/REST(size, limit + 1)/' 2 '#define REST(m, k) m % (k)'
    mends 1907 's/|= size > 1/|= n > 1/' 11 'has_big_pile |= size > 1'
}

@test "an edit that passes only the first failing test is not offered" {
    variant hdu1849 's/sum ^= square/sum += square/; s/sum != 0 ?/sum % 2 ?/'
    run -1 judge hint 1849 mine.c
    [[ $(last_line) == 'No small edit makes it pass every test'* ]]
}

@test "C++ with macros, a function and a void main is mended too" {
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    cat >mine.cpp <<'C'
#include <cstdio>
#define EACH(i, n) for (int i = 0; i < n; i++)
int a[1005];
bool wins(int m) {
    int s = 0;
    EACH(i, m) s ^= a[i];
    return s > 1;
}
void main() {
    for (int m; scanf("%d", &m) == 1 && m;) {
        EACH(i, m) scanf("%d", a + i);
        puts(wins(m) ? "Rabbit Win!" : "Grass Win!");
    }
}
C
    printf '#!/bin/sh\necho >>%s/builds\nexec %s "$@"\n' "$PWD" "${CXX:-c++}" >counted
    chmod +x counted
    CXX=$PWD/counted run -0 judge hint 1849 mine.cpp
    [[ $(last_line) == 'Line 7:'* ]]
    [ "$(wc -l <builds)" -le 8 ] # the edits share their builds
}

@test "with nothing to mend it says why, and a wrong call is status 2" {
    run -1 judge hint 1849 "$ROOT/problems/hdu1849/plain.c"
    says 'passes every test as it is'
    variant hdu1849 's/int sum = 0;/int sum = 0/'
    run -1 judge hint 1849 mine.c
    says 'missing-semicolon'
    same "$(last_line)" 'No edit was tried, since the program does not compile.'
    echo 'print(1)' >mine.py
    run -2 judge hint 1849 mine.py
    says 'C and C++ sources only'
    run -2 judge hint 1849 absent.c
}
