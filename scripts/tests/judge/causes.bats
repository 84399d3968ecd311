#!/usr/bin/env bats
# The causes that hold for every problem, and the warnings. Most programs are a plain.c with one slip.
# shellcheck disable=SC2154,SC2016 # helpers.bash and bats set the variables; messages have backquotes
load ../helpers

# is_named CAUSE ID SED_SCRIPT [LINE]
is_named() {
    variant "hdu$2" "$3"
    run -1 judge test "$2" mine.c
    says "The cause is $1${4:+, at mine.c:$4}:"
}

has_case() {
    cp "$CASES/$2" .
    run "$1" judge test "${2%%-*}" "$2" "${@:3}"
}

@test "slips in the wording are named with their line, first, and with no lecture on the game" {
    is_named letter-case 1849 's/Win!/win!/g' 9
    [[ $output == *'The cause is'*'Smallest failing input'* ]]
    never_says 'Why the'
    never_says 'judge hint'
    is_named wrong-words 1907 's/Brother/Borther/' 13
    says 'prints "Borther" where the answer has "Brother"'
    is_named extra-text 1850 's/printf(/printf("sum=%d\\n", sum); &/' 10
    says 'What `printf("sum=%d\n", sum);` prints'
    is_named extra-text 1907 "s/int games, n, size;/& printf(\"$(printf '\307\353\312\344\310\353'):\");/" 5
    says 'prints "请输入:"'
    is_named extra-newline 1907 's/printf(/puts(/' 13
    is_named wrong-spaces 1850 's/%d\\n", moves/%d \\n", moves/' 10
    has_case -1 1846-invisible-space.c
    says 'invisible-character, at 1846-invisible-space.c:10:'
    says U+200B
}

@test "what the code shows outranks a likeness of outputs" {
    has_case -1 1907-at-least-one.c
    says 'off-by-one, at 1907-at-least-one.c:11: 11 | if(a>=1) big=1; There is an off-by-one error at `>=`'
    never_says 'plain Nim'
    needs "${CXX:-c++}"
    has_case -1 1848-memset-outside.cpp
    says 'not-reset, at 1848-memset-outside.cpp:6:'
    says '`vis` keeps its value'
    never_says plain-nim
}

@test "a known mistake has a line if the code is alike there, and else is only a likeness" {
    variant hdu1851 's/(limit + 1)/limit/; s/sum == 0/!sum/'
    run -1 judge test 1851 mine.c
    says 'known mistake, mod-limit, at mine.c:9:'
    never_says 'Only the outputs'
    variant hdu1907 '/has_big_pile |=/d; /else printf/d; s/if (has_big_pile)//'
    run -1 judge test 1907 mine.c
    says 'It prints the same as a known mistake, plain-nim:'
    says 'Only the outputs were compared'
}

@test "the variable or the function at fault is named" {
    has_case -1 1849-not-reset.c
    says 'not-reset, at 1849-not-reset.c:5:'
    says '`ans` keeps its value'
    has_case -1 1846-huge-array.c
    says 'at 1846-huge-array.c:3: 3 | int memo[100000][100000]; `memo` takes 40 GB'
    needs "${CXX:-c++}"
    has_case -1 1848-never-called.cpp
    says '`getSG` is never called'
    has_case -1 1536-shared-vis.cpp
    says '`vis` is shared by the recursive calls'
    has_case -1 1848-deep-recursion.cpp
    says 'stack-overflow, at 1848-deep-recursion.cpp:6:'
    says 'because of `seen`'
}

@test "slips in where the games start and end are named" {
    is_named closing-zero 1849 's/ && m != 0//'
    is_named end-answered 1517 's/while (scanf("%u", &n) == 1) {/while (!feof(stdin)) { scanf("%u", \&n);/'
    is_named reads-a-count 1517 's/unsigned n;/& scanf("%u", \&n);/'
    is_named count-not-read 1907 '/&games/d; s/games-- > 0 && //'
    is_named last-game-missed 1907 's/games-- > 0/--games > 0/'
    is_named numbers-swapped 1851 's/&size, &limit/\&limit, \&size/' 9
    is_named exit-status 1849 's/return 0/return 1/'
    has_case -1 1849-one-game-only.c
    says 'The cause is one-game-only:'
    has_case -1 1517-never-ends.c
    says 'The cause is never-ends:'
    has_case -1 1849-freopen.c
    says 'The cause is freopen, at 1849-freopen.c:5:'
    never_says 'Why the'
}

@test "a wrong rule is named where the engine, playing by it, gives the same answers" {
    is_named or-for-xor 1850 's/sum ^=/sum |=/' 8
    says 'Why the expected answer is right:'
    is_named no-xor 1907 's/sum ^=/sum +=/' 10
    is_named last-pile-only 1851 's/sum ^=/sum =/' 9
    is_named winners-swapped 1517 's/n <= 9/n > 9/' 8
    variant hdu1849 's/int sum = 0/&, big = 0/; s/sum ^= square/&, big |= square > 1/; s/sum != 0 ?/(sum != 0) == big ?/'
    ${CC:-cc} mine.c -o mine # with no source, there is only the output to go by
    run -1 judge test 1849 mine
    says 'The cause is other-ending:'
}

@test "a slip that an edit mends is named by that edit, with its line" {
    is_named assignment-in-condition 1851 's/sum == 0 ?/(sum = 0) ?/' 10
    is_named precedence 1851 's/(limit + 1)/limit + 1/' 9
    is_named wrong-format 1849 's/&square/square/' 8
    is_named uninitialised 1850 's/int sum = 0, moves = 0;/int sum = 0; volatile int moves;/' 7
}

@test "a name needs evidence on the failing input" {
    has_case -1 1517-one-round-short.c
    never_says int-overflow
    says 'The cause is off-by-one, at 1517-one-round-short.c:5:'
}

@test "a game of one pile is never told of an XOR" {
    is_named wrong-format 1846 's/"%d %d"/"%d,%d"/; s/== 2/> 0/; s/int games, n, m/int games, n = 1, m = 1/' 7
}

@test "compile errors are retold, with their line" {
    has_case -1 1849-full-width-semicolon.c
    says 'chinese-punctuation, at 1849-full-width-semicolon.c:7:'
    says '"；"'
    has_case -1 1849-cpp-saved-as-c.c --lang zh
    says '这是 C++ 代码'
    has_case -1 1846-own-header.c
    says '`MyGames.h` must lie beside the source'
    is_named missing-semicolon 1849 's/int sum = 0;/int sum = 0 m += 0;/' 7
    is_named undeclared 1849 's/printf(sum/printf(snm/' 9
    is_named no-main 1849 's/main/mian/'
    is_named huge-array 1849 's/^int main/int table[400000000] = {1}; &/; s/int sum = 0/int sum = table[m]/' 4
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    sed 's/sum/xor/g' "$ROOT/problems/hdu1849/plain.c" >mine.cpp
    run -1 judge test 1849 mine.cpp
    says 'reserved-word, at mine.cpp:7:'
    never_says hdu.h
}

@test "a function that returns nothing is named" {
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    has_case -1 1849-no-return.cpp
    says 'no-return, at 1849-no-return.cpp:2: 2 | int answer(int m) {'
}

@test "a program that passes keeps its verdict, and is warned of what a sanitizer finds" {
    needs_sanitizers
    has_case -0 1850-past-the-array.c
    says 'Warning, out-of-bounds, at 1850-past-the-array.c:6:'
    verdict_is AC
    variant hdu2176 's/int sum = 0;/int sum = 0; volatile int total = 0;/; s/sum ^= pile\[i\]/&, total += pile[i]/'
    run -0 judge test 2176 mine.c
    says 'Warning, int-overflow, at mine.c:10:'
}

@test "the sanitizer also gets the stored tests of a problem that can make small inputs" {
    needs_sanitizers
    tiny_problem '2000000000 2000000000' 0
    program='int main(void) { T a, b; scanf(F, &a, &b); printf("%d\n", (int)((a + b) % 2)); }'
    printf '#include <stdio.h>\n#define T int\n#define F "%%d %%d"\n%s\n' "$program" >mine.c
    sed 's/T int/T long long/; s/%d %d/%lld %lld/' mine.c >tiny/solution.c
    run -0 judge test tiny mine.c
    says 'int-overflow, at mine.c:4:'
}

@test "right programs draw no warning" {
    variant hdu1849 's/printf(sum != 0 ?/long wide = m; if (m = sum) printf("%.0lld", wide * 0); if (m \& 1 == 1) m = 0; &/'
    run -0 judge test 1849 mine.c
    never_says Warning
    for id in 1850 1517; do
        run -0 judge test "$id" "$ROOT/problems/hdu$id/plain.c"
        never_says Warning
    done
}

@test "grade gives the name, the line, the warnings and the notes" {
    needs_sanitizers
    mkdir class
    cp "$CASES/1850-past-the-array.c" class/ann.c
    variant hdu1850 's/for (i = 0; i < m; i++)/for (int k = 1; (i = k) < m; k++)/' && mv mine.c class/bob.c
    run -0 judge grade 1850 class --csv marks.csv
    grep '^ann,AC,.*,,.*warning: line 6: out-of-bounds' marks.csv
    grep '^bob,WA,.*,off-by-one,.*line 9; note: this is C99' marks.csv
}
