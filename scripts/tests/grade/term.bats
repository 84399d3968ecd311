#!/usr/bin/env bats
# judge grade --term, and judge marks. The rules of scoring are in unit/term.c.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

# One week is graded for all the tests: Ann is right, Bob is wrong, and Cy is absent.
setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    tiny_problem 1 2
    mkdir week1 resit
    echo '#include <stdio.h>
        int main(void) { puts("2"); }' | tee week1/ann.c >resit/cy.c
    echo 'int main(void) { return 0; }' >week1/bob.c
    printf '学号,姓名,班级\n0010001,Ann,1班\n0010002,Bob,1班\n0010003,Cy,2班\n' >class.csv
    LC_ALL=C judge grade tiny week1 --roster class.csv --term autumn --as week1 --report pages --no-sandbox >log 2>&1
}

a_term() { cp -R "$BATS_FILE_TMPDIR"/{tiny,week1,resit,class.csv,autumn,pages} .; }
into_term() { "$ROOT/build/bin/judge" grade tiny "$@" --term autumn --no-sandbox; }
scores() { judge marks autumn --csv scores.csv >/dev/null && column 2,4- scores.csv; }
page_of() { sed '1,/<body>/d; s/<[^>]*>/ /g' pages/students/*"$1".html; }

@test "a late student is added, and the others keep their marks and their feedback" {
    a_term
    cp -R autumn before
    echo 'late = 80' >>autumn/term.conf
    run -0 into_term resit --as week1 --late --report pages
    never_says Ann
    says 'recorded in autumn/log/0002-'
    cmp before/log/0001* autumn/log/0001*
    same "$(scores)" 'Ann,100,100 Bob,0,0 Cy,80,80 '
    run -0 page_of Cy
    says 'tiny 1 80 AC (late): 100 × 80% for late work = 80 Total 80 (80 × 1) ÷ 1 = 80'
    grep -q 'handed in nothing' pages/judge-old/*/students/*Cy.html

    rm week1/*.c && touch week1/ann.c
    run -0 into_term week1 --as week2 --report pages
    run -0 page_of Bob
    says 'week2 0 of 1 problem solved handed in nothing'
    says 'week1 tiny tiny WA Wrong answer'
    says 'Expected 2 Printed (nothing)'
    says 'Your program, bob.c'
    never_says Ann
}

@test "marks shows the term in either language, sets a mark, and writes the files" {
    a_term
    run -0 judge marks autumn --student 10002 --as week1 --set ６０ --reason '<b>oral</b> exam' --report pages
    says 'Student number Name Class week1 Total 0010001 Ann 1班 100 100 0010002 Bob 1班 60 60'
    says '0010003 Cy 2班 week1 handed in nothing'
    run -0 page_of Bob
    says 'The teacher set 60: &lt;b&gt;oral&lt;/b&gt; exam. By the tests: (0 × 1) ÷ 1 = 0'
    run -0 judge marks autumn --csv a.csv --xlsx 成绩.xlsx --lang zh
    same "$(head -n 2 a.csv | tr '\r\n' '||')" $'\357\273\277学号,姓名,班级,week1,总评||0010001,Ann,1班,100,100||'
    for sheet in 成绩 评测结果 需要关注; do grep -aq "<sheet name=\"$sheet\"" 成绩.xlsx; done
    run -0 judge marks autumn --roster 成绩.xlsx
    says '0010002 Bob 1班 60 60'
}

@test "the class's page counts neither an excused student nor a row that is not on the roster" {
    a_term
    index() { sed '1,/<body>/d; s/<[^>]*>/ /g' pages/index.html; }
    printf '学号,姓名\n0010002,Bob\n0010003,Cy\n' >class.csv
    judge marks autumn --roster class.csv --student Cy --as week1 --set excused --reason ill --report pages
    run -0 index
    says '1 student, 1 problem'
    says 'The class WA Wrong answer 1 Student tiny 0/1'
    says '0010003 Cy excused NA 0 0010001 Ann not on the roster AC'
    never_says 'handed in nothing'
    rm week1/*.c && touch week1/bob.c
    into_term week1 --as week2 --report pages
    run -0 index
    says '2 students, 1 problem'
    says 'Cy handed in nothing'
    never_says Ann
}

@test "a regrade that lowers a result says so, and so does one with another problem" {
    a_term
    rm week1/*.c && touch week1/ann.c
    run -0 into_term week1 --as week1
    says '0010001 Ann, tiny: AC (100) was replaced by CE (0); to undo that run, move 0002-'
    run -0 judge grade 1850 week1 --term autumn --as week1 --no-sandbox
    says 'hdu1850 is added to the problems of week1'
}

@test "late work needs an assignment that exists, and a weight takes a problem's short ID" {
    a_term
    run -2 into_term resit --as weeek1 --late
    says 'autumn has no such assignment; it has: week1'
    mkdir 补交 && touch 补交/cy.c
    run -0 judge grade 1850 补交 --term autumn --as week1 --no-sandbox
    says 'is named like late work, but counts as on time'
    echo 'weight week1 1850 = 3' >>autumn/term.conf
    same "$(scores)" 'Ann,25,25 Bob,0,0 Cy,0,0 '
}

@test "a wrong call changes nothing" {
    a_term
    cp -R autumn before
    printf '\320\317\021\340' >old.xls
    for call in 'marks week1:is no term' 'marks autumn --as week9:it has: week1' \
        'marks autumn --student Bob --set 60:give all of' 'marks autumn --roster old.xls:choose Save As' \
        'marks autumn --student Bo --as week1 --set 60 --reason x:no student Bo' \
        'marks autumn --student Bob --as week1 --set 101 --reason x:from 0 to 100' \
        'marks autumn --csv autumn/term.conf:autumn/term.conf' 'marks autumn --csv autumn/log/1.txt:autumn/log' \
        'grade tiny week1 --term autumn:go together' 'grade tiny week1 --term class.csv --as a:class.csv'; do
        # shellcheck disable=SC2086 # the words are split on purpose
        run -2 judge ${call%%:*}
        says "${call#*:}"
    done
    diff -r before autumn
}

@test "runs at the same time all count" {
    a_term
    for name in Ann Bob Cy; do
        judge marks autumn --student $name --as week1 --set 7 --reason why >/dev/null 3>&- &
        started+=($!)
    done
    wait "${started[@]}"
    same "$(scores)" 'Ann,7,7 Bob,7,7 Cy,7,7 '
}

@test "a write that fails half way loses nothing" {
    a_term
    cp -R autumn before
    on_a_full_disk() (trap '' XFSZ && ulimit -f 1 && "$ROOT/build/bin/judge" "$@")
    run -2 on_a_full_disk marks autumn --student Ann --as week1 --set 7 --reason "$(printf '%04000d' 0)"
    says 'cannot write autumn/log/0002-'
    diff -r before autumn
}
