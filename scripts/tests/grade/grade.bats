#!/usr/bin/env bats
# judge grade
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

@test "everyone gets a row, and the mistakes are counted" {
    make_class
    run -0 judge grade 1907 class --csv marks.csv
    same "$(column 1,2 marks.csv)" 'ann,AC crash,RE dee,WA empty,CE essay,NA eve,WA link,NA none,NA two,NA typo,CE 张三,WA '
    says 'plain-nim fails on: 1 | 1 | 1'
    says 'empty CE The file is empty.'
    says 'essay NA essay.docx is not a source file'
    says 'two NA a.c names no problem and does not compile'
    says 'typo CE undeclared typo.c:1:'
    says '11 submissions: 4 NA, 3 WA, 2 CE, 1 AC, 1 RE'
    says 'in class: 2 plain-nim 1 bad-address 1 nim-negated 1 undeclared'
    nothing_is_left
}

@test "without a C++ compiler, the C submissions are still graded" {
    mkdir class
    cp "$ROOT/solutions/hdu1907.c" class/ann.cpp
    cp "$ROOT/solutions/hdu1907.c" class/bob.c
    CXX=no-such-compiler run -2 judge grade 1907 class --csv marks.csv
    same "$(column 1,2 marks.csv)" 'ann,ERR bob,AC '
    says "cannot run the compiler 'no-such-compiler'"
}

@test "a link error is told by its cause" {
    mkdir class
    echo 'int mian(void) { return 0; }' >class/ann.c
    run -0 judge grade 1907 class
    [ "$(uname)" != Linux ] || says 'ann CE no-main undefined reference to'
    never_says collect2
    says '1 submission: 1 CE'
}

@test "the CSV is safe to open in a spreadsheet" {
    mkdir class
    (cd class && touch -- '=1+1.txt' +y.txt @z.txt -x.txt 'a,"b".txt' $'c\nd.txt' $'e\033[2J.txt')
    run -0 judge grade 1907 class --csv marks.csv
    never_says $'\033'
    same "$(head -n 1 marks.csv | cut -d , -f 1,2)" $'\357\273\277student,verdict'
    output=$(cat marks.csv)
    says "'-x,NA"
    says "'+y,NA"
    says "'@z,NA"
    says "'=1+1,NA"
    says '"a,""b""",NA'
    [[ $output == *$'\r\n"c\nd",NA'* ]] || fail "$output"
}

@test "a name in GBK becomes UTF-8" {
    mkdir class
    touch class/$'\325\305\310\375.txt' || skip 'the file system takes only UTF-8'
    command -v iconv || skip 'no iconv'
    touch class/{José,Иван}.txt
    run -0 judge grade 1907 class
    for name in 张三 José Иван; do says "$name NA"; done
}

@test "an interrupted run leaves the CSV whole, and nothing else" {
    mkdir class
    echo "#include <stdio.h>
        #include <unistd.h>
        int main(void) { FILE *f = fopen(\"$PWD/pid\", \"w\"); fprintf(f, \"%d\", getpid()); fclose(f); pause(); }" >class/a.c
    echo old >marks.csv
    sh "$ROOT/scripts/judge" grade 1907 class --csv marks.csv --no-sandbox >log 2>&1 3>&- &
    eventually test -s pid
    kill $!
    wait $! || true
    is_gone "$(cat pid)"
    file_is marks.csv 'old|'
    nothing_is_left
}

@test "an empty or missing folder is status 2" {
    mkdir class
    run -2 judge grade 1907 class
    says 'there are no submissions'
    run -2 judge grade 1907 absent
}

@test "a PE hides no WA, --lenient counts it as AC, and a program that removes itself is graded" {
    hand_in "$CASES/1850-wrong-and-spaced.c" ann.c
    variant hdu1850 's|return 0;|return remove("/proc/self/exe"), remove("program"), 0;|'
    mv mine.c class/bob.c
    variant hdu1850 's/%d\\n", moves/%d \\n", moves/'
    mv mine.c class/cy.c
    run -0 judge grade 1850 class --csv marks.csv
    same "$(column 1,2 marks.csv)" 'ann,WA bob,AC cy,PE '
    rm class/ann.c
    run -0 grade 1850 class --lenient
    same "$(column 1,2 marks.csv)" 'bob,AC cy,AC '
}

@test "a rerun that can grade nobody keeps the old marks" {
    hand_in "$(plain 1907)" ann.c
    echo old >marks.csv
    CC=no-such-compiler run -2 judge grade 1907 class --csv marks.csv
    says 'marks.csv is kept as it was'
    mkdir zipped && touch zipped/homework.zip
    run -2 judge grade 1907 zipped --csv marks.csv
    file_is marks.csv 'old|'
    needs_a_disk
    run -2 on_a_disk noexec grade 1907 class --csv marks.csv
    says "programs may not run on the temporary disk, $TMPDIR"
    file_is marks.csv 'old|'
}

@test "a rerun that can grade only some saves those" {
    mkdir class
    touch class/bob.c
    cp "$ROOT/problems/hdu1907/plain.c" class/ann.cpp
    CXX=no-such-compiler run -2 judge grade 1907 class --csv marks.csv
    same "$(column 1,2 marks.csv)" 'ann,ERR bob,CE '
}

@test "the CSV is written even if nobody reads the table" {
    mkdir class
    touch class/student-{1..3000}.txt
    judge grade 1907 class --csv marks.csv | head -n 1
    [ "$(wc -l <marks.csv)" -eq 3001 ]
}

@test "a CSV that cannot be written is refused before any grading" {
    make_class
    spy_on_compiler
    ln -s absent/marks.csv dangling.csv
    for target in absent/marks.csv class dangling.csv class/ann.c/x "$(printf '%0300d' 1)"; do
        run -2 judge grade 1907 class --csv "$target" --no-sandbox
        says 'judge: cannot write'
    done
    [ ! -e calls ]
}

@test "identical sources are compiled once, unless their headers differ" {
    mkdir -p class/{ann,bob,cy}
    tiny_problem 1 John
    printf '%s\n' '#include <stdio.h>' '#include "Sub\Words.h"' 'int main(void) { puts(WINNER); }' >main.c
    for name in ann bob cy; do
        mkdir class/$name/sub && cp main.c class/$name
        echo '#define WINNER "John"' >class/$name/sub/words.h
    done
    echo '#define WINNER "Jon"' >class/bob/sub/words.h
    cp main.c class/dee.c # the others' headers are not hers
    echo 'int main(void) { oops }' | tee class/eve.c >class/fay.c
    printf '#!/bin/sh\ncat submission.c >>"%s/seen"\nexec %s "$@"\n' "$PWD" "${CC:-cc}" >spy
    chmod +x spy
    compiled() { : >seen && XDG_CACHE_HOME=$(mktemp -d) CC=$PWD/spy judge grade tiny class --csv marks.csv --no-sandbox >log && grep -c 'oops\|WINNER' seen; }
    with_duplicates=$(compiled)
    same "$(column 1,2 marks.csv)" 'ann,AC bob,WA cy,AC dee,CE eve,CE fay,CE '
    grep '^fay,.*fay.c:1' marks.csv | grep -v eve
    rm -r class/{cy,fay.c}
    same "$(compiled)" "$with_duplicates"
}
