#!/usr/bin/env bats
# judge grade: which problem a file is for, and which file counts. unit/collect.c has whose it is.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers
load ../homework

@test "a file is for the problem that its path names, or whose tests it passes" {
    hand_in "$(plain 1850)" ann/HDU1850.C 20231850/a.txt dee/old.c
    hand_in "$(plain 1846)" ann/1846/src/main.c 20231850/b.c.txt bob/1850.c
    hand_in /dev/null dee/1850.c eve/1907.c ann/1846/{stdafx.cpp,a.exe,notes.txt} gus/1850.docx
    echo 'int main(void) { return 0; }' >idle.c && hand_in idle.c cy/main.c
    printf 'int main(void) {\n    return oops;\n}\n' >class/fay.c
    cat "$(plain 1850)" "$(plain 1846)" "$(plain 1907)" >class/hal.txt
    run -0 grade 1850,hdu1846,1850 class --report pages
    same "$(head -n 1 marks.csv)" $'\357\273\277student,hdu1850,hdu1846,solved,note\r'
    same "$(column 1-4 marks.csv)" \
        '20231850,AC,AC,2 ann,AC,AC,2 bob,WA,NA,0 cy,NA,NA,0 dee,AC,NA,1 eve,NA,NA,0 fay,NA,NA,0 gus,NA,NA,0 hal,NA,NA,0 '
    says 'hdu1850: took old.c, and not 1850.c (CE)'
    says '1850.c passes the tests of another problem, hdu1846'
    says 'hdu1846: 7 NA, 2 AC'
    says 'give a roster (1): dee'
    says 'Not graded (5): cy: main.c names no problem, and passes the tests of none'
    says 'eve: 1907.c is named for another problem, hdu1907 fay: fay.c names no problem and does not compile: fay.c:2'
    says 'gus: 1850.docx is not a source file hal: hal.txt holds several programs'
    grep 'class="marked".*oops' pages/students/7-fay.html
    grep 'Does not compile' pages/students/7-fay.html
}

@test "no mark depends on the order of the problems" {
    sed 's/int main(void) {/static volatile char room[20 << 20];\n& for (int i = 0; i < 20 << 20; i += 999) room[i] = 1;/' \
        "$(plain 1849)" >big.c
    grep -q room big.c
    hand_in big.c ann/a.c
    grade 1849,2147 class
    same "$(column 1-3 marks.csv)" 'ann,AC,NA '
    grade 2147,1849 class
    same "$(column 1-3 marks.csv)" 'ann,NA,AC '
}

@test "a program that passes the tests of two problems is for neither" {
    judge new week1 --game nim
    cp -R week1 week2
    hand_in week1/solution.c ann/a.c
    hand_in /dev/null bob/stray_1850.c
    run -0 grade week1,week2 class
    same "$(column 1-3 marks.csv)" 'ann,NA,NA bob,NA,NA '
    says 'a.c names no problem, and passes the tests of several'
    says 'stray_1850.c is named for another problem, hdu1850'
}

@test "with one problem: a lone file, the course's file, late work and the platforms' files" {
    hand_in /dev/null ann_{1850,2176}.c bob/2176.c cy/{main.c,main.exe,about.txt}
    hand_in "$(plain 1850)" dee/plain.c eve/1850/plain.c 补交/{fay,gus}.c hal.c \
        W_alee_attempt_2024-03-01-09-30-00.txt
    hand_in "$(mistake hdu1850 takes-nothing)" dee/mine.c eve/1850/mine.c fay.c 补交/hal.c
    echo '#include "nim.h"' >class/wubo_4712_90002_main-1.c
    hand_in "$(plain 1850)" wubo_4712_90003_nim-1.h
    run -0 grade 1850 class
    same "$(column 1,2 marks.csv)" 'alee,NA ann,CE bob,NA cy,CE dee,WA eve,WA fay,AC hal,AC wubo,AC gus,AC '
    says "dee: plain.c is the course's own solution"
    says 'alee: no source file was handed in'
    says 'Handed in late (3): fay, hal, gus'
    grep '^fay,.*late: AC, on time: WA' marks.csv
    grep '^gus,.*late: AC' marks.csv
    grep '^hal,.*late: WA, on time: AC' marks.csv
}

@test "the roster gives the order, and the summary says what the teacher must settle" {
    printf '%s\n' 学号,姓名 23001,张三 23002,李四 23003,王伟 23004,王伟 23005,赵六 23006,孙七 >list.csv
    hand_in /dev/null 张三/{1850.c,23002_李四_1850.c} 王伟.c 23004王伟.c 赵六.rar 李四光.c
    run -0 grade 1850 class --roster list.csv
    same "$(column 1,2 marks.csv)" \
        '23001 张三,CE 23002 李四,NA 23003 王伟,NA 23004 王伟,CE 23005 赵六,NA 23006 孙七,NA 李四光,CE 王伟,CE '
    says '23003 王伟 NA may have handed in'
    says '5 submissions: 4 CE, 1 NA'
    says 'Handed in nothing (1): 23006 孙七 Not on the roster (1): 李四光 Whose these are is unclear (1): 王伟'
    says '23001 张三 handed in 23002_李四_1850.c, which has the number or name of 23002 李四'
    says '23005 赵六: 赵六.rar: only zips are read'
    says 'headed "alias"'
    grep '^23006 孙七,NA,.*handed in nothing' marks.csv
    run -1 grep '^23001.*李四' marks.csv
}

@test "an unreadable folder is called that" {
    hand_in /dev/null ann/main.c bob.c
    chmod 0 class/ann
    as_user=()
    if [ -r class/ann ]; then
        as_user=(setpriv --bounding-set '-dac_override,-dac_read_search')
        "${as_user[@]}" true || skip 'root can read every folder'
    fi
    run -0 "${as_user[@]}" "$ROOT/build/bin/judge" grade 1850 class --no-sandbox
    chmod 700 class/ann
    says 'ann NA ann: the folder cannot be read'
}

@test "a long roster and a deep path are read whole" {
    printf '%s,Ann Lee\n' {230001..230200} >list.csv
    add_entry "230200/$(printf 'a/%.0s' {1..90})main.c" /dev/null
    add_entry 230199.c /dev/null && end_zip week.zip
    run -0 grade 1850 week.zip --roster list.csv
    says '230199 Ann Lee CE The file is empty. 230200 Ann Lee CE'
    says 'Handed in nothing (198)'
}

@test "a roster is read as spreadsheets save it" {
    needs_tool iconv
    hand_in /dev/null 张三.c 0023002.c
    printf '2023级 学生姓名表,,,\r\n课程：博弈,,,\r\n,,,\r\n序号,姓 名,性别,学号\r\n1,李四,女,="0023002"\r\n\r\n2,张　三,男, 0023001\r\n合计：2,,,\r\n' >comma
    printf '\357\273\277' | cat - comma | tr , ';' >semicolon
    iconv -f UTF-8 -t GBK comma >gbk
    tr , '\t' <comma | iconv -f UTF-8 -t UTF-16 >utf16
    printf '名单\n1,男,0023002,李四\n2,男,0023001,张 三\n' >bare
    printf '学号,姓名,学号,姓名\n0023002,李四,0023001,张 三\n' >halves
    for list in comma semicolon gbk utf16 bare halves; do
        run -0 grade 1850 class --roster $list
        same "$list $(column 1,2 marks.csv)" "$list 0023002 李四,CE 0023001 张 三,CE "
    done
    printf 'First name,Surname,ID number\nJos\351,Lee,2.02E+11\n' >class/western.csv
    run -2 grade 1850 class --roster class/western.csv
    says 'save it again as UTF-8'
    printf 'First name,Surname,ID number\nJosé,Lee,2.02E+11\n' >class/western.csv
    run -0 grade 1850 class --roster class/western.csv
    same "$(column 1 marks.csv)" 'José Lee 0023002 张三 '
    says 'rounded the student numbers'
    printf ',王芳\n2.02e+11,张三\n' >headless.csv
    run -0 grade 1850 class --roster headless.csv
    says 'the row with "王芳" lies above the first student number'
    says 'rounded the student numbers'
    printf 'PK\3\4' >list.xlsx
    run -2 grade 1850 class --roster list.xlsx
    says 'list.xlsx: the zip is cut short'
    run -2 grade 1850 class --roster /dev/null
    says 'there are no students'
}
