#!/usr/bin/env bats
# judge grade: what takes a browser, an office suite, or a real time limit
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

@test "in Chromium, names, sources and outputs stay text, the pages fit a phone, and they print" {
    needs chromium
    needs pdftotext
    browse() {
        local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
            --disable-component-update --disable-sync --user-data-dir="$BATS_TEST_TMPDIR/profile")
        [ "$(id -u)" != 0 ] || flags+=(--no-sandbox)
        TMPDIR=/tmp chromium --timeout=120000 "${flags[@]}" "$@" 2>/dev/null
    }
    report_a_class ways
    grep -q 'class="pair"' report/copies.html
    cp report/students/*img*.html report/markup.html
    cp report/students/*Bertrand.html report/lesson.html
    cp "$BATS_TEST_DIRNAME/../phone.html" report/
    run -0 browse --allow-file-access-from-files --dump-dom "file://$PWD/report/phone.html"
    for page in index copies markup lesson; do says "$page.html: fits, 0 foreign elements"; done
    says 'name: &lt;img src=x onerror=console.log(1)&gt;&amp;amp;"'"'|"
    says 'source: // &lt;/li&gt;&lt;/ol&gt;&lt;script&gt;console.log(2)'
    says 'output: &lt;/pre&gt;&lt;img src=y&gt;'
    says 'names shown: true, then false'

    browse --print-to-pdf=page.pdf "file://$PWD/report/markup.html"
    run -0 pdftotext -layout page.pdf -
    says 'Wrong answer'
    [[ $(tr -d ' \n' <<<"$output") == *"$(printf '%0300d' 0)"* ]] # a long line is wrapped, not cut
}

@test "LibreOffice opens the workbook, with every name as text" {
    needs_tool soffice
    mkdir class
    (cd class && touch -- 0012345.c 202301010101010123.c '=1+1.c' '<b>&.c' _x0041_.c 张三.c $'e\001.c')
    run -0 judge grade 1907 class --xlsx marks.xlsx --no-sandbox
    soffice "-env:UserInstallation=file://$BATS_TEST_TMPDIR/office" --headless \
        --convert-to 'csv:Text - txt - csv (StarCalc):44,34,76,1,,0,true' marks.xlsx
    same "$(column 1 marks.csv)" '"0012345" "202301010101010123" "<b>&" "=1+1" "_x0041_" "e�" "张三" '
    same "$(sed -n 2p marks.csv | cut -d , -f 2,3)" '"CE",0'
}

@test "a roster that LibreOffice saved is read, and a term of 16 weeks prints one A4 page wide" {
    needs_tool soffice
    needs pdftotext
    office() { soffice "-env:UserInstallation=file://$BATS_TEST_TMPDIR/office" --headless "$@"; }
    printf '名单\n学号,姓名,班级\n202301010101,王芳,1班\n' >class.csv
    office --infilter=CSV:44,34,76 --convert-to xlsx class.csv
    office --convert-to xls class.xlsx
    mkdir class && touch class/王芳.c
    run -2 judge grade 1907 class --roster class.xls --no-sandbox
    says 'save it as .xlsx'
    for week in $(seq 16); do
        judge grade 1907 class --roster class.xlsx --term autumn --as "week$week" --no-sandbox
    done
    judge marks autumn --xlsx marks.xlsx --lang zh
    office --convert-to pdf marks.xlsx
    run -0 pdfinfo marks.pdf
    says 'Pages: 3 '
    says '(A4)'
    run -0 pdftotext -l 1 -layout marks.pdf -
    says 'week15 week16 总评'
    says '202301010101 王芳'
}

@test "a hang stops at its first TLE, and an endless compile gets its row" {
    mkdir class
    variant hdu1907 's/while (games-- > 0/while (*(volatile int *)\&games == 2) {} &/' # the sample has two games
    mv mine.c class/hang.c
    echo '#include "/dev/zero"' >class/zero.c
    cp "$ROOT/solutions/hdu1907.c" class/zoe.c
    run -0 judge grade 1907 class --csv marks.csv
    same "$(column 1-3 marks.csv)" 'hang,TLE,0 zero,CE,0 zoe,AC,10 '
}

@test "verdicts are the same with one job and without the sandbox" {
    needs_sandbox
    make_class
    echo '#include <stdlib.h>
        int main(void) { for (;;) *(volatile char *)malloc(999) = 1; }' >class/hog.c
    run -0 judge grade 1907 class --csv boxed.csv
    never_says 'nothing is isolated'
    run -0 judge grade 1907 class --csv bare.csv --no-sandbox --jobs 1
    [ "$(grep -c 'nothing is isolated' <<<"$output")" -eq 1 ]
    same "$(column 1-4,7,8 boxed.csv)" "$(column 1-4,7,8 bare.csv)"
    grep -q '^hog,MLE' boxed.csv
}

@test "there are never more jobs than cores, or than asked for" {
    cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    mkdir class
    for i in $(seq $((cores + 1))); do echo "oops $i" >"class/$i.c"; done
    spy_on_compiler
    for case in "9999:$cores" 1:1; do
        run -0 judge grade 1907 class --jobs "${case%:*}" --no-sandbox
        [ "$(sort -n calls | tail -n 1)" -le "${case#*:}" ]
        rm calls
    done
}
