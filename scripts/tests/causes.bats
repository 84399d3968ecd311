#!/usr/bin/env bats
# The causes that hold for every problem, and the warnings. Most programs are a plain.c with one slip.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

# is_named CAUSE ID SED_SCRIPT [LINE]
is_named() {
    variant "hdu$2" "$3"
    run -1 judge test "$2" mine.c
    says "The cause is $1${4:+, in mine.c, line $4}:"
}

has_case() { run "$1" judge test "${2%%-*}" "$CASES/$2" "${@:3}"; }

@test "slips in the wording are named, with no lecture on the game" {
    is_named letter-case 1849 's/Win!/win!/g'
    never_says 'Why:'
    is_named punctuation 1517 's/wins\./wins/g'
    is_named full-width 1849 's/Grass Win!/Grass Win\\243\\241/'
    is_named wrong-words 1907 's/Brother/Borther/'
    is_named extra-text 1850 's/printf(/printf("sum=%d\\n", sum); &/'
    says 'prints "sum="'
    is_named extra-text 1907 's/int games, n, size;/& printf("\\307\\353\\312\\344\\310\\353:");/'
    says 'prints "请输入:"'
    is_named missing-newline 1850 's/%d\\n", moves/%d", moves/'
    is_named extra-newline 1907 's/printf(/puts(/'
    is_named wrong-spaces 1850 's/%d\\n", moves/%d \\n", moves/'
}

@test "slips in where the games start and end are named" {
    is_named closing-zero 1849 's/ && m != 0//'
    is_named end-answered 1517 's/while (scanf("%u", &n) == 1) {/while (!feof(stdin)) { scanf("%u", \&n);/'
    is_named reads-a-count 1517 's/unsigned n;/& scanf("%u", \&n);/'
    is_named count-not-read 1907 '/&games/d; s/games-- > 0 && //'
    is_named last-game-missed 1907 's/games-- > 0/--games > 0/'
    is_named numbers-swapped 1851 's/&size, &limit/\&limit, \&size/'
    is_named exit-status 1849 's/return 0/return 1/'
    has_case -1 1849-one-game-only.c
    says 'The cause is one-game-only:'
    has_case -1 1517-never-ends.c
    says 'The cause is never-ends:'
    has_case -1 1849-freopen.c
    says 'The cause is freopen, in 1849-freopen.c, line 5:'
    never_says 'Why:'
}

@test "a wrong rule is named where the engine, playing by it, gives the same answers" {
    is_named or-for-xor 1850 's/sum ^=/sum |=/'
    says 'Why:'
    is_named sum-for-xor 1907 's/sum ^=/sum +=/' 10
    is_named last-pile-only 1851 's/sum ^=/sum =/'
    is_named winners-swapped 1517 's/n <= 9/n > 9/'
    is_named other-ending 1849 's/int sum = 0/&, big = 0/; s/sum ^= square/&, big |= square > 1/; s/sum != 0 ?/(sum != 0) == big ?/'
}

@test "a slip that an edit mends is named by that edit, with its line" {
    is_named assignment-in-condition 1851 's/sum == 0 ?/(sum = 0) ?/' 10
    is_named precedence 1851 's/(limit + 1)/limit + 1/' 9
    is_named wrong-format 1849 's/&square/square/' 8
    is_named not-reset 1850 's/int m, i,/int moves = 0, m, i,/; s/sum = 0, moves = 0/sum = 0/' 6
    is_named uninitialised 1850 's/int sum = 0, moves = 0;/int sum = 0; volatile int moves;/' 7
    has_case -1 2176-array-too-small.c
    says 'array-too-small, in 2176-array-too-small.c, line 3:'
}

@test "a name needs evidence on the failing input" {
    has_case -1 1517-one-round-short.c
    never_says int-overflow
    says 'The cause is off-by-one, in 1517-one-round-short.c, line 5:'
    is_named int-overflow 2176 's/int m, i;/int m;\
    short i;/' 8
    variant hdu1849 's/sum != 0 ?/(sum != 0) != (sum == 3 || sum == 500) ?/; s/sum ^= square/sum ^= square, sum ^= (square == 77) * 5/'
    run -1 judge test 1849 mine.c
    never_says 'The cause'
    says 'Why:'
}

@test "a game of one pile is never told of an XOR" {
    is_named wrong-format 1846 's/"%d %d"/"%d,%d"/; s/== 2/> 0/; s/int games, n, m/int games, n = 1, m = 1/' 7
}

@test "a Pascal value that does not fit is given its line" {
    needs fpc
    cat >mine.pas <<'P'
var n: int64; p: longint; stan: boolean;
begin
  while not seekeof do begin
    read(n); p := 1; stan := false;
    while p < n do begin
      stan := not stan;
      if stan then p := p * 9 else p := p * 2;
    end;
    if stan then writeln('Stan wins.') else writeln('Ollie wins.');
  end;
end.
P
    with_limits hdu1517 200 32
    run -1 judge test 1517 mine.pas
    says 'out-of-range, in mine.pas, line 7:'
}

@test "a slow program is told how its time grows, and an endless one is not called slow" {
    with_limits hdu1850 400 32
    is_named too-slow 1850 's/moves += .*/for (volatile int k = 0; k < 3 * pile[i]; k++) moves += k == 3 * (pile[i] ^ sum);/'
    [[ $(flat_output) =~ at\ most\ [0-9]+,\ it\ takes\ [0-9]+\ ms ]]
    is_named endless 1850 's/printf(/for (volatile int k = 0; m == 2;) k = 0; for (volatile int k = 0; m == 3;) k = 0; &/'
}

@test "compile errors are retold, with their line" {
    has_case -1 1849-full-width-semicolon.c
    says 'chinese-punctuation, in 1849-full-width-semicolon.c, line 7:'
    says '"；"'
    has_case -1 1849-cpp-saved-as-c.c --lang zh
    says '这是 C++ 代码'
    is_named missing-semicolon 1849 's/int sum = 0;/int sum = 0 m += 0;/' 7
    is_named undeclared 1849 's/printf(sum/printf(snm/' 9
    is_named no-main 1849 's/main/mian/'
    is_named huge-array 1849 's/^int main/int table[400000000] = {1}; &/; s/int sum = 0/int sum = table[m]/' 4
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    sed 's/sum/xor/g' "$ROOT/problems/hdu1849/plain.c" >mine.cpp
    run -1 judge test 1849 mine.cpp
    says 'reserved-word, in mine.cpp, line 7:'
    never_says hdu.h
}

@test "a function that returns nothing is named" {
    command -v "${CXX:-c++}" || skip 'no C++ compiler'
    has_case -1 1849-no-return.cpp
    says 'no-return, in 1849-no-return.cpp, line 2: 2 | int answer(int m) {'
}

@test "a program that passes keeps its verdict, and is warned of what a sanitizer finds" {
    needs_sanitizers
    has_case -0 1850-past-the-array.c
    says 'Warning, out-of-bounds, in 1850-past-the-array.c, line 6:'
    verdict_is AC
    variant hdu2176 's/int sum = 0;/int sum = 0; volatile int total = 0;/; s/sum ^= pile\[i\]/&, total += pile[i]/'
    run -0 judge test 2176 mine.c
    says 'Warning, int-overflow, in mine.c, line 10:'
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
