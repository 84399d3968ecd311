#!/usr/bin/env bats
# judge hint: the line where one small edit makes a program pass.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# mends ID SED_SCRIPT LINE 'THE EDITED LINE'
mends() {
    variant "hdu$1" "$2"
    run -0 judge hint "$1" mine.c --show
    [[ $(last_line) == "Line $3:"* ]] || fail "$output"
    says "+ $3 | $4"
}

@test "it names the line, keeps the edit to itself, and leaves the file alone" {
    variant hdu1850 's/moves = 0/moves = 1/'
    cp mine.c before.c
    run -1 judge test 1850 mine.c
    says 'off-by-one, at mine.c:7:'
    run -0 judge hint 1850 mine.c
    same "$(last_line)" 'Line 7: one small edit here makes the program pass every test.'
    never_says 'moves = 0'
    run -0 judge hint 1850 mine.c --lang zh
    [[ $(last_line) == 'Line 7'* ]]
    cmp mine.c before.c
    nothing_is_left
}

@test "--show gives the edit, with every line that it changes" {
    mends 1517 's/unsigned n/short n/; s/%u/%hd/' 5 'long long n;'
    says '+ 6 | while (scanf("%lld"'
    mends 1851 's/^#include.*/#define REST(m, k) m % k/; 1s/.*/#include <stdio.h>/; s/size % (limit + 1)/REST(size, limit + 1)/' 2 '#define REST(m, k) m % (k)'
}

@test "test offers hint only where it has no line, and hint gives the same cause" {
    variant hdu1849 's/ && m != 0//'
    run -1 judge test 1849 mine.c
    says 'The cause is closing-zero:'
    says 'judge hint hdu1849 mine.c'
    run -0 judge hint 1849 mine.c
    says 'The cause is closing-zero, at mine.c:6:'
    cp "$CASES/matchstick-no-newline.c" mine.c
    run -1 judge test matchstick mine.c
    says 'missing-newline, at mine.c:6:'
    run -0 judge hint matchstick mine.c
    says 'missing-newline, at mine.c:6:'
}

# A folder `sums` with nothing but three tests.
sums() {
    mkdir sums
    echo '1 4' >sums/1.in && printf '4\nsum = 4\n' >sums/1.out
    echo '2 0 5' >sums/2.in && printf '0 5\nsum = 5\n' >sums/2.out
    echo '3 7 -2 1' >sums/3.in && printf '7 -2 1\nsum = 6\n' >sums/3.out
}

@test "three slips are fixed one after another, in a problem that has only tests" {
    sums
    cat >mine.c <<'C'
#include <stdio.h>
int main(void) {
    int n, i, x, sum = 1;
    scanf("%d", &n);
    for (i = 0; i < n; i++) {
        scanf("%d", &x);
        printf("%d ", x);
        sum += x;
    }
    printf("\nSum: %d\n", sum);
    return 0;
}
C
    run -0 judge hint sums mine.c --show
    says 'punctuation, at mine.c:10:'
    says 'Another cause is wrong-spaces, at mine.c:7:'
    says 'Another cause is off-by-one, at mine.c:3:'
    says '+ 10 | printf("\nsum = %d\n", sum);'
    [[ $(last_line) == 'Line 10: with small edits here and in lines 7, 3,'* ]]
    [[ $output != *game* && $output != *pile* ]]
    run -0 judge hint sums mine.c --lenient
    never_says wrong-spaces
}

@test "an edit that fits one small sample is a hint, and no cause" {
    tiny_problem '2 3' 6
    printf '%s\n' 'int main() { int a, b; scanf("%d %d", &a, &b); printf("%d\n", a + b); }' >mine.c
    run -1 judge test tiny mine.c
    never_says 'The cause'
    says 'judge hint tiny mine.c'
}

@test "two slips of the logic count only together" {
    mkdir signs
    for row in '-3 minus' '-1 minus' '0 zero' '1 plus' '2 plus' '9 plus' '10 large' '11 large'; do
        echo "${row% *}" >"signs/n${row% *}.in"
        echo "${row#* }" >"signs/n${row% *}.out"
    done
    cat >mine.c <<'C'
#include <stdio.h>
int main(void) {
    int n;
    scanf("%d", &n);
    if (n > 10) puts("large");
    else if (n > 0) puts("plus");
    else if (n <= 0) puts("minus");
    else puts("zero");
    return 0;
}
C
    run -0 judge hint signs mine.c
    says mine.c:5:
    says mine.c:7:
}

@test "an edit that passes only the first failing test is not offered" {
    variant hdu1849 's/sum ^= square/sum += square/; s/sum != 0 ?/sum % 2 ?/'
    run -1 judge hint 1849 mine.c
    [[ $(last_line) == 'No small edit makes it pass every test'* ]]
}

# sum_program FILE EXPRESSION
sum_program() {
    printf '#include <stdio.h>\nint main(void) {\nint a, b;\nscanf("%%d %%d", &a, &b);\n' >"$1"
    printf 'printf("%%d\\n", %s);\n}\n' "$2" >>"$1"
}

@test "an edit that only moves the failure to another input is not named" {
    mkdir p
    for a in 2 6 7 8; do echo "$a 1" >p/$a.in && echo $((a + 1)) >p/$a.out; done
    sum_program p/solution.c 'a + b'
    sum_program mine.c 'a == 7 ? 0 : a + b'
    run -0 judge hint p mine.c
    says 'extra-operand, at mine.c:5:'
    # In the brackets no edit finds it so soon, and to swap a and b passes every test.
    sum_program mine.c '(a == 7 ? 0 : 1) * (a + b)'
    run judge hint p mine.c
    never_says swapped-arguments
}

@test "an edit must also hold on the large values of a guessed shape" {
    tiny_problem $'1000\n1200\n1' $'0\n0\n1'
    printf '%s\n' '#include <stdio.h>' 'int main(void) {' 'for (int n; scanf("%d", &n) == 1;)' \
        'printf("%d\n", n < 10 || (n > 1200 && n % 7 > 2)); }' >tiny/solution.c
    sed 's/n % 7 > 2/n > 9000/; s/n < 10/n < 9/' tiny/solution.c >mine.c
    echo 9 >tiny/2.in && echo 1 >tiny/2.out
    run -1 judge hint tiny mine.c
}

@test "an edit that passes by reading outside an array is no fix" {
    needs_sanitizers
    tiny_problem $'abcba\naa\nab\nx\nxyz\nbb' $'1\n1\n0\n1\n0\n1'
    printf '%s\n' '#include <stdio.h>' '#include <string.h>' 'char a[105], b[105];' \
        'int main(void) { while (scanf("%s", a) == 1) { int n = strlen(a);' \
        'for (int i = 0; i < n; i++) b[i] = a[n - 1 - i];' 'printf("%d\n", !strcmp(a, b)); } }' >mine.c
    run -0 judge hint tiny mine.c --show
    never_says 'i <= n'
    says 'not-reset, at mine.c:4'
}

@test "a memset of too few bytes is named, and not a missing reset" {
    run -1 judge test 1848 "$CASES/1848-short-memset.cpp"
    says 'short-memset.cpp:8:'
    says 'memset counts bytes'
}

@test "hint shows a generated input that fails, and says that its shape is a guess" {
    tiny_problem '1 2' 3
    sum_program tiny/solution.c 'a + b'
    sum_program mine.c 'a == 7 ? 0 : a + b'
    run judge hint tiny mine.c
    says 'Smallest failing input: 7 1'
    says 'is a guess'
}

@test "a failure on a guessed input does not hide the edit that passes the tests" {
    mkdir p
    for a in 2 6 7 8; do echo "$a 30" >p/$a.in && echo "$((a + 30))" >p/$a.out; done
    sum_program p/solution.c 'b < 3 ? 0 : a + b'
    sum_program mine.c 'a - b'
    run -0 judge hint p mine.c
    says 'wrong-operator, at mine.c:5:'
}

@test "numbers that a loop prints too often are no matter of wording" {
    mkdir p
    for row in '1 2 3 2 8:2' '4 5 6 1 5:5' '7 8 9 9 3:9'; do
        echo "${row%:*}" >"p/${row#*:}.in" && echo "${row#*:}" >"p/${row#*:}.out"
    done
    cat >mine.c <<'C'
#include <stdio.h>
int main(void) {
    int a[3], x[2];
    scanf("%d %d %d %d %d", a, a + 1, a + 2, x, x + 1);
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 2; j++) if ((a[i] = x[j]))
            printf("%d ", a[i]);
}
C
    run -0 judge hint p mine.c --lenient
    says 'The cause is assignment-in-condition, at mine.c:6:'
}

@test "--lenient does not blame the last newline for a missing space" {
    tiny_problem '1 2' '(1, 2)'
    printf '%s\n' '#include <stdio.h>' 'int main(void) { printf("(1,");' 'printf("2)"); }' >mine.c
    run -0 judge hint tiny mine.c --lenient
    says 'wrong-spaces, at mine.c:2:'
}

@test "the course's page on any problem gets the line of its negative remainder" {
    mkdir p
    printf '3 1 2 3\n4 2 3 4 5\n' >p/1.in && printf '3\n15\n' >p/1.out
    echo 'shape = *( n=1..10 n*( -9..9 ) / )' >p/problem.conf
    cat >mine.c <<'C'
#include <stdio.h>
int main(void) {
    for (int n, value; scanf("%d", &n) == 1;) {
        int product = 1;
        while (n-- && scanf("%d", &value) == 1)
            if (value % 2 == 1) product *= value;
        printf("%d\n", product);
    }
}
C
    sed 's/% 2 == 1/% 2/' mine.c >p/solution.c
    run -0 judge hint p mine.c
    says 'negative-remainder, at mine.c:6:'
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
    run -2 judge hint 1849 absent.c
}
