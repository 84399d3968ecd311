#!/usr/bin/env bats
# The one rule for outputs: an input is refused, and what is replaced is kept.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

# Empty sources get a row and a page at little cost.
make_class() { mkdir class && touch class/ann.c class/bob.c; }
grade() { judge grade 1846 "$@" --no-sandbox; }
snapshot() { find . -type f -exec cksum {} + | sort; }

@test "an input is refused as an output, before the work and with nothing changed" {
    make_class
    printf 'name\nann\n' >list.csv
    ln -s list.csv link.csv
    (cd class && zip -q ../week.zip ann.c)
    judge new own --game nim --piles 2 --sizes 3
    sample_only hdu1846
    cp "$ROOT/problems/hdu1846/plain.c" mine.c
    before=$(snapshot)
    for call in 'grade 1846 class --roster list.csv --csv ./list.csv' 'grade 1846 week.zip --xlsx week.zip' \
        'grade 1846 class --roster list.csv --xlsx link.csv' 'grade 1846 class --csv class/ann.c' \
        'grade 1846 class --report class/new/er' 'grade own,1846 class --csv own/problem.conf' \
        'grade 1846 class --csv a --xlsx a' 'grade 1846 class --csv index.html --report .' \
        'test 1846 mine.c --save mine.c' 'test 1846 mine.c --tests tests --save tests/00-sample.in' \
        'stress own mine.c --save own/problem.conf' 'show own --out own/README.md' \
        'quiz own --out own/solution.c' 'export own --format fps --force --out own/problem.conf' \
        'export own --format icpc --force --out .' 'engine own generate --out own/tests'; do
        # shellcheck disable=SC2086
        run -2 judge $call
        says 'for something else'
        never_says ' ms  '
    done
    same "$(snapshot)" "$before"
}

@test "every command keeps what it replaces, and says where" {
    make_class
    mkdir out
    echo 'int main(void) { return 0; }' >wrong.c
    for call in 'grade 1846 class --no-sandbox --csv out/a.csv' 'grade 1846 class --no-sandbox --xlsx out/week.zip' \
        'test 1846 wrong.c --save out/other.c' 'show 1846 --out out/b.txt' 'quiz 1846 --out out/c.txt' \
        'export 1846 --format fps --force --out out/d.xml'; do
        file=${call##* }
        echo "$file" >"$file"
        # shellcheck disable=SC2086
        run judge $call
        says 'are kept in out/judge-old/2'
        same "$(cat out/judge-old/*/"${file#out/}")" "$file"
        [ "$(cat "$file")" != "$file" ]
    done
    judge engine 1846 generate --out made
    first=$(cd made && printf '%s\n' * | head -n 1)
    echo mine >"made/$first"
    judge engine 1846 generate --out made
    same "$(cat made/judge-old/*/*)" mine
}

@test "a kept file is never replaced, and identical content needs no copy" {
    for version in 1 2 3; do
        echo $version >page.txt
        judge show 1846 --out page.txt
    done
    run -0 judge show 1846 --out page.txt
    same "$output" ''
    same "$(sort judge-old/*/page.txt | tr -d '\n')" 123
}

@test "an output is written through a link, and it and its copy keep their permissions" {
    echo private >real.txt
    chmod 600 real.txt
    ln -s real.txt link.txt
    judge show 1846 --out link.txt
    [ -L link.txt ]
    same "$(cat real.txt)" "$(judge show 1846)"
    [ "$(find . -name real.txt -perm 600 | wc -l)" -eq 2 ]
}

@test "grading one late student keeps the class's marks and pages, apart from the current ones" {
    make_class
    grade class --csv marks.csv --report report
    # As the last release ended its pages, and as a teacher may edit one.
    echo '<!-- judge grade 0badcafe --> See me' >>report/students/1-ann.html
    touch report/students/sent.txt
    cp -R marks.csv report "$BATS_TEST_TMPDIR"
    rm class/ann.c
    run -0 grade class --csv marks.csv --report report
    says 'are kept in report/judge-old/'
    cmp judge-old/*/marks.csv "$BATS_TEST_TMPDIR/marks.csv"
    for page in index.html students/1-ann.html students/2-bob.html; do
        cmp report/judge-old/*/$page "$BATS_TEST_TMPDIR/report/$page"
    done
    same "$(cd report/students && echo *)" '1-bob.html sent.txt'
}

@test "a place that cannot take the output is refused before the grading" {
    make_class
    echo mine | tee file marks.xlsx marks.csv "~\$marks.xlsx" >'.~lock.marks.csv#'
    for case in '--report=file:file is a file' '--report=file/a/b:file is a file' \
        '--report=/proc/none/report:cannot write /proc/none' '--xlsx=marks.xlsx:open in Excel, WPS' \
        '--csv=marks.csv:open in Excel, WPS'; do
        run -2 grade class "${case%%:*}"
        says "${case#*:}"
        never_says CE
    done
    same "$(sort -u file marks.*)" mine
}
