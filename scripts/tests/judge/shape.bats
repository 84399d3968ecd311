#!/usr/bin/env bats
# Stress, generated tests and causes on an ordinary problem, from the shape of its input.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

RIGHT=$CASES/odd-product.c

# product SED_SCRIPT [SETTING...]: the problem `tiny` with its sample, and mine.c with that slip.
product() {
    tiny_problem $'3 1 2 3\n4 2 3 4 5' $'3\n15' "${@:2}"
    sed "$1" "$RIGHT" >mine.c
}

@test "stress needs only a sample and a right program, and says that the shape is a guess" {
    product 's/value % 2 != 0/& \&\& value < 7/'
    run -0 judge test tiny mine.c --reference "$RIGHT"
    same "$(grep -c ' AC ' <<<"$output")" 1
    run -1 judge stress tiny mine.c --reference "$RIGHT" --seed 1 --seconds 60 --save smallest
    file_is smallest '1 7|'
    says 'is a guess'
    says 'shape = *( n=1..50 n*( '
    [[ $output != *[Gg]ame* && $output != *pile* ]] || fail "$output"
    needs zip
    zip -qr tiny.zip tiny
    run -1 judge stress tiny.zip mine.c --reference "$RIGHT" --seed 1 --seconds 60
    says 'put this line in the problem.conf inside tiny.zip'
}

@test "an input on which the reference overflows is dropped, and so is one that the validator refuses" {
    needs_sanitizers
    product 's/int product/long long product/; s/"%d\\n"/"%lld\\n"/; s/value % 2 != 0/& \&\& value != 7/'
    printf '%s\n' '#include <stdio.h>
int main(void) { for (int v; scanf("%d", &v) == 1;) if (v == 7) return 1; return 0; }' >tiny/validator.c
    run -0 judge stress tiny mine.c --reference "$RIGHT" --seed 1 --seconds 1
}

@test "a reference that always overflows hides no failure, and its arrays widen the guess" {
    needs_sanitizers
    tiny_problem $'1\n2' $'1\n2'
    printf '%s\n' '#include <stdio.h>' 'int product[1005] = {1};' \
        'int main(void) { for (int i = 1; i < 20; i++) product[i] = product[i - 1] * i;' \
        'for (int n; scanf("%d", &n) == 1;) printf("%d\n", n); }' >tiny/solution.c
    sed 's/, n);/, n % 700);/' tiny/solution.c >mine.c
    run -1 judge stress tiny mine.c --seed 1 --seconds 60
    says 'shape = *( 1..1000 / )'
    says 'Smallest failing input: 700 Expected'
}

@test "a reference that differs from the sample only in white space is told the way on" {
    product ''
    sed 's/"%d\\n"/"%d \\n"/' "$RIGHT" >spaced.c
    run -2 judge stress tiny mine.c --reference spaced.c
    says 'compare = tokens'
}

@test "a stated shape gives tests, a validator and an unseen test, and its bounds are kept" {
    product 's/value % 2 != 0/value % 2 == 1/' 'shape = *( n=1..6 n*( -9..9 ) / )  # from the statement'
    cp "$RIGHT" tiny/solution.c
    run -1 judge test tiny mine.c --save smallest
    file_is smallest '1 -1|'
    never_says guess
    mkdir class && cp "$RIGHT" class/ann.c && echo '/* mine */' >>class/ann.c
    run -0 judge grade tiny class --no-sandbox --csv marks.csv
    grep '^ann,AC,7,7,' marks.csv
    echo '1 10' >tiny/2.in && echo 1 >tiny/2.out
    run -2 judge test tiny mine.c
    says 'line 1: the test 2 does not fit the shape: line 1: a value or a length is outside'
    echo 'shape = *( m*( 1..9 ) / )' >tiny/problem.conf
    run -2 judge test tiny mine.c
    says 'line 1: the shape cannot be read at character 4'
}

@test "the causes about cases are found on an ordinary problem, in its own words" {
    product 's/while (scanf/if (scanf/'
    run -1 judge test tiny mine.c --reference "$RIGHT"
    says 'one-case-only'
    says 'Only the first case is answered'
    product '/int product = 1;/d; s/int n, value/&, product = 1/'
    run -1 judge test tiny mine.c --reference "$RIGHT"
    says not-reset
    [[ $output != *[Gg]ame* && $output != *pile* ]] || fail "$output"
}

@test "where no shape fits, a failing test is still cut down to its cases" {
    tiny_problem $'甲\nab\n乙丙\ncd' $'3\n2\n6\n2'
    printf '%s\n' '#include <stdio.h>
#include <string.h>
int main(void) { char s[99]; while (scanf("%s", s) == 1) printf("%d\n", (int)strlen(s)); }' >tiny/solution.c
    sed 's/(int)strlen(s)/& % 5/' tiny/solution.c >mine.c
    run -1 judge stress tiny mine.c --save smallest
    file_is smallest '乙丙|'
    says 'No shape fits'
    says 'generator.c'
    run -2 judge stress tiny tiny/solution.c
}

@test "a closing # survives problem.conf, and two spaces are generated only where a test has them" {
    tiny_problem $'a b\n#' 2 'shape = *( [ ab]1..30 / ) until \#'
    printf '%s\n' '#include <stdio.h>' '#include <string.h>' \
        'int main(void) { char s[99]; while (fgets(s, 99, stdin) && *s != 35) { int n = 0;' \
        'for (char *w = strtok(s, " "); w; w = strtok(0, " ")) n++;' 'printf("%d\n", n); } }' >tiny/solution.c
    sed 's/^for.*/for (char *w = s; w; w = strchr(w + 1, 32)) n++;/' tiny/solution.c >gaps.c
    run -0 judge test tiny gaps.c --verdict-only
    printf 'a  b\n#\n' >tiny/2.in.txt
    echo 2 >tiny/2.out.txt
    run -0 judge export tiny --format icpc --out packages
    unzip -p packages/tiny.zip problem.conf | grep -qF 'until \#'
    unzip -p packages/tiny.zip data/secret/made-medium.in | grep -q '  '
    run -1 judge test tiny gaps.c --verdict-only
    verdict_is 'WA on 2.in:'
}
