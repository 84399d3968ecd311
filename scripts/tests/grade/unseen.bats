#!/usr/bin/env bats
# judge grade: the test that nobody can have seen.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "a table of the answers to all our tests passes them, and gets WA on every rerun of grade" {
    mkdir class
    {
        printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int main(void) {' 'long size = 0, sum = 0;' \
            'for (int c; (c = getchar()) != EOF; size++) sum += c;'
        for input in "$ROOT"/{testdata,build/tests}/hdu1907/*.in; do
            key=$(od -An -v -tu1 "$input" | awk '{ n += NF; for (i = 1; i <= NF; i++) s += $i } END { print "size == " n " && sum == " s }')
            printf 'if (%s) fputs("%s", stdout);\n' "$key" "$(awk '{ printf "%s\\n", $0 }' "${input%.in}.out")"
        done
        echo '}'
    } >class/table.c
    run -0 judge test 1907 class/table.c --verdict-only
    cp "$ROOT/problems/hdu1907/plain.c" class/honest.c
    for marks in first second; do judge grade 1907 class --csv $marks.csv --no-sandbox; done
    same "$(cut -d , -f 1-4 first.csv | tail -n 2 | tr '\n' ' ')" 'honest,AC,10,10 table,WA,9,10 '
    same "$(cut -d , -f 1-4,7,8 second.csv)" "$(cut -d , -f 1-4,7,8 first.csv)"
}
