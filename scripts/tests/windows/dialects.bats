#!/usr/bin/env bats
# Where Windows has a console, a program must neither wait for it nor print its prompts.
# shellcheck disable=SC2154 # wine.bash and bats set the variables
load wine
load dialects

@test "pause, getch and a header beside the source change no verdict" {
    mkdir tests
    echo 'ab 6' >tests/1.in
    echo 'ba 110' >tests/1.out
    printf '#include <%s.h>\n' conio stdio stdlib string windows >all.h
    printf '%s\n' '#include "stdafx.h"
        #include "All.h"
        int main() {
            char word[9], bits[9];
            int n;
            scanf_s("%s %d", word, 9, &n);
            printf("%s %s\n", strrev(word), itoa(n, bits, 2));
            system("pause");
            getch();
            return 0;
        }' | tee mine.c >mine.cpp
    for source in mine.c mine.cpp; do
        run -0 judge test 1849 $source --tests tests --verdict-only
    done
}

@test "learners' dialects get the verdicts that they get elsewhere, with no cache to be had" {
    cache=$(echo "$DRIVE_C"/users/*/AppData/Local)/nim-judge
    rm -rf "$cache" && touch "$cache"
    judges_dialects_alike judge
    rm "$cache"
}
