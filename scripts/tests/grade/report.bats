#!/usr/bin/env bats
# judge grade --report
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

# One class is graded for all the tests that only read its pages.
setup_file() {
    export REPORT=$BATS_FILE_TMPDIR/report
    cd "$BATS_FILE_TMPDIR" || return
    report_a_class moves
}

# What a reader sees, on one line.
words_of() { sed '1,/<body>/d' "$@" | sed 's/<[^>]*>/ /g' | tr -s '\n ' ' '; }
read_page() { run -0 words_of "$REPORT"/students/*"$1".html; }

small_class() { mkdir -p class && for name; do echo 'int main() {' >"class/$name.c"; done; }

@test "a student's page has the verdicts, the cause, the smallest game, the lesson and the source" {
    read_page Bertrand
    says 'Bertrand 0 of 2 problems solved NA hdu1850'
    says 'WA Wrong answer'
    says 'The likely cause: plain-nim This is plain Nim'
    says 'Smallest input 1 1 1 Expected Brother Printed John'
    says 'Why the expected answer is right: Brother wins'
    says "To reread: $(sed -n '1s/# //p' "$ROOT/problems/hdu1907/lesson.md" | tr -d '\n' | sed "s/'/\&#39;/g")"
    says 'Your program, 1907.c'
    says 'sum ^= size;'
    read_page Ada
    says '2 of 2 problems solved'
    never_says 'To reread'
}

@test "a source in GBK or UTF-16 is legible, and its line is marked" {
    read_page 张伟
    says '/* 两行的 注释 */'
    says '// 异或'
    says 'Your program, 1850.c: look at line 4'
    never_says 'To reread'
    same "$(grep -m 1 '<mark>' "$REPORT"/students/*张伟.html | sed 's/<[^>]*>//g')" '    return 未定义;'
}

@test "a PE shows its spaces, a warning is told once, and a long source is cut round its line" {
    mkdir class
    sed 's/%d\\n/%d \\n/' "$ROOT/problems/hdu1850/plain.c" >class/ann.c
    cp "$(mistake hdu1850 missing-brackets)" class/bob.c
    { seq 1500 | sed 's|^|// row |' && echo 'int main() { return x; }'; } >class/cat.c
    judge grade 1850 class --no-sandbox --report report
    run -0 words_of report/students/?-ann.html
    says 'Expected 1 ¶ Printed 1 · ¶'
    run -0 words_of report/students/?-bob.html
    says 'Warning: precedence line'
    never_says 'warning: line'
    run -0 words_of report/students/?-cat.html
    says 'Lines 1001 to 1501 of 1501 are shown'
    never_says 'row 1000 '
    grep -q '<ol class="source" start="1001">' report/students/3-cat.html
}

@test "a student's page shows nobody else, and needs no other file" {
    for name in Ada Bertrand Cornelia Dmitri Ezekiel 张伟; do
        same "$(grep -l "\b$name\b\|>$name<" "$REPORT"/students/*)" "$(echo "$REPORT"/students/*"$name".html)"
    done
    run -1 grep -E '<(script|link|img|iframe)|url\(|@import' -r "$REPORT"
    run -1 grep -E 'href="[^#h]' -r "$REPORT/students"
}

@test "the class's page has the grid, the causes and the groups; copies are on neither it nor a student's" {
    run -0 words_of "$REPORT/index.html"
    says '7 students, 2 problems'
    says 'Student hdu1850 1/7 hdu1907 1/7 Solved'
    says 'Ada AC AC 2 Bertrand NA WA plain-nim 0'
    says 'plain-nim hdu1907 1'
    says 'cause not named 2 students These programs fail in the same way'
    says 'Expected 0 Printed 7 Cornelia Dmitri CE'
    says 'Expected 0 Printed 8 Ezekiel'
    same "$(cd "$REPORT" && grep -rl 'tokens' .)" ./copies.html
    run -0 words_of "$REPORT/copies.html"
    says 'Dmitri shares 9'
    grep -oh 'href="[^"#]*' "$REPORT"/*.html | cut -c 7- | sort -u >links
    [ "$(wc -l <links)" -eq 8 ]
    while read -r link; do [ -f "$REPORT/$link" ]; done <links
}

@test "a second report replaces the first, in its own language, and keeps what is not a page" {
    small_class ann bob
    run -0 judge grade 1850 class --no-sandbox --report deep/er/
    says 'The pages are in deep/er/'
    run -1 grep -w ann deep/er/students/2-bob.html # although their one program was judged once
    touch deep/er/notes.txt deep/er/students/sent.txt
    rm class/ann.c
    run -0 judge grade 1850 class --no-sandbox --report deep/er --lang zh
    same "$(cd deep/er && find . -name judge-old -prune -o -type f -print | sort | tr '\n' ' ')" './copies.html ./index.html ./notes.txt ./students/1-bob.html ./students/sent.txt '
    grep -q 'lang="zh-CN"' deep/er/index.html
    run -0 words_of deep/er/students/1-bob.html
    says '作业反馈 bob 共 1 道题，通过 0 道'
}

@test "a run that could judge nothing keeps the earlier report" {
    small_class ann
    judge grade 1850 class --no-sandbox --report report
    cp -R report before
    CC=false run -2 judge grade 1850 class --no-sandbox --report report
    diff -r before report
}

@test "names that differ only in signs get a page each, inside the folder" {
    small_class 'a?b' 'a*b' 'CON' '%2e#' "$(printf '长%.0s' $(seq 70))"
    judge grade 1850 class --no-sandbox --report report
    same "$(cd report/students && echo *)" "1-2e.html 2-CON.html 3-a-b.html 4-a-b.html 5-$(printf '长%.0s' $(seq 20)).html"
}
