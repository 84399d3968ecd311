#!/usr/bin/env bats
# judge grade: whose a file is, and for which problem
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers
load homework

# rows_of IDS PATH...: the names and verdicts for a class of empty files.
rows_of() {
    rm -rf class marks.csv
    hand_in /dev/null "${@:2}"
    grade "$1" class "${options[@]}" >log 2>&1
    column "1-$((${#1} / 5 + 2))" marks.csv
}

@test "a file is for the problem that its path names, or whose answers it gives" {
    hand_in "$(plain 1850)" ann/HDU1850.C 20231850/a.txt cy/2176/1850.c dee/old.c
    hand_in "$(plain 2176)" ann/2176/src/main.c 20231850/b.cpp.txt
    variant hdu2176 's/"No/"Yes/' && hand_in mine.c bob/main.c
    hand_in "$(plain 1851)" eve/main.c # it says Yes and No too
    hand_in /dev/null dee/1850.c eve/1907.c ann/2176/{stdafx.cpp,a.exe,notes.txt}
    echo 'int main(void) { return 0; }' >idle.c && hand_in idle.c cy/main.c
    echo 'int main(void) { oops }' >typo.c && hand_in typo.c fay.c
    run -0 grade 1850,hdu2176,1850 class
    same "$(head -n 1 marks.csv)" $'\357\273\277student,hdu1850,hdu2176,solved,note\r'
    same "$(column 1-4 marks.csv)" '20231850,AC,AC,2 ann,AC,AC,2 bob,NA,WA,0 cy,AC,NA,1 dee,AC,NA,1 eve,NA,NA,0 fay,NA,NA,0 '
    says 'hdu1850: took old.c, and not 1850.c (CE)'
    says 'main.c names no problem, and its answers fit none'
    says '1907.c is named for another problem, hdu1907; main.c gives the answers of another problem, hdu1851'
    says 'fay.c names no problem and does not compile: fay.c:1'
    says 'hdu2176: 4 NA, 2 AC, 1 WA'
}

@test "a stray file is named among thirty of a teacher's own problems" {
    judge new week1 --game nim
    for week in $(seq 2 30); do cp -R week1 "week$week"; done
    hand_in /dev/null ann/stray_1850.c
    run -0 grade "$(seq 30 | sed 's/^/week/' | paste -s -d , -)" class
    says 'stray_1850.c is named for another problem, hdu1850'
}

@test "with one problem, a lone file is judged unless it names another" {
    same "$(rows_of 1850 ann_1850.c bob/2176.c cy/hdu1000.c dee/main.c dee/main.exe eve.{c,exe})" \
        'ann_1850,CE bob,NA cy,NA dee,CE eve,CE '
    same "$(rows_of 1850 ann_{1850,2176}.c bob_1850.c)" 'ann,CE bob,CE '
    echo 'int main(void) { oops }' >class/bob_1850.c
    hand_in class/bob_1850.c cy/{main.c,about.txt}
    grade 1850 class
    same "$(column 1,2 marks.csv)" 'ann,CE bob,CE cy,CE '
    same "$(rows_of 1850 1849_ann.c 1850_bob.c 1853_cy.c)" '1849_ann,CE 1850_bob,CE 1853_cy,CE '
}

@test "a folder that wraps the class is dropped, and one student's is not" {
    same "$(rows_of 1850 week/export/{ann.c,bob/main.c})" 'ann,CE bob,CE '
    same "$(rows_of 1850 dee/src/nim.c)" 'dee,CE '
    same "$(rows_of 1850,2176 dee/{1850.c,2176/a.c})" 'dee,CE,CE '
    same "$(rows_of 1850,2176 1850/{ann,bob}.c 'HDU 2176 取石子/ann/main.c')" 'ann,CE,CE bob,CE,NA '
    same "$(rows_of 1850 1班/2300{1,2,3}.c 2班/2400{1,2,3}.c)" '23001,CE 23002,CE 23003,CE 24001,CE 24002,CE 24003,CE '
}

@test "nobody vanishes in a folder of several people" {
    same "$(rows_of 1850 1班/{张三,李四}.c 计科2班/王五.c 补交/赵六/main.c Late/{ann,bob}.c)" \
        '张三,CE 李四,CE ann,CE bob,CE 赵六,CE 王五,CE '
    same "$(rows_of 1850 ann.c extra/2300{1,2}.c cy/2024030{1,8}.c dee_late/{foo,bar}.c 张三补交/nim.c)" \
        'ann,CE cy,NA dee_late,NA 23001,CE 23002,CE 张三补交,CE '
    rows_of 1850 其他/{张三,李四}_1850.c extra/{ann,bob}/1850.c 王五/{王五_,,未命名}1850.c cy/{,mine_}1850.c
    output=$(cat log)
    says 'an entry of their own (2): extra, 其他'
}

@test "an exact login matches first" {
    printf '%s\n' 'First name,Last name,Username' Bob,Smith,bsmith{,2} Eve,Ng,eng >list.csv
    options=(--roster list.csv)
    same "$(rows_of 1850 W_bsmith{,2}_attempt_2024-03-01-09-30-00_main.c bsmith2_1850.c W_eng_attempt_2024-03-01-09-30-00.txt)" \
        'bsmith Bob Smith,CE bsmith2 Bob Smith,CE eng Eve Ng,NA '
    grep '^eng .*no source file was handed in' marks.csv
}

@test "a file with another student's number and name counts for neither" {
    printf '%s\n' 学号,姓名 23001,张三 23002,李四 23003,王五 23004,赵六 >list.csv
    hand_in /dev/null 张三/1850.c 王五/23003_王五.c 赵六.rar
    hand_in "$(plain 1850)" 张三/23002_李四_1850.c
    run -0 grade 1850 class --roster list.csv
    same "$(column 1,2 marks.csv)" '23001 张三,CE 23002 李四,NA 23003 王五,CE 23004 赵六,NA '
    says '23001 张三 handed in 23002_李四_1850.c, which has the number and name of 23002 李四'
    says 'ask for it again (1): 23004 赵六'
    [[ $output != *'anded in nothing'* ]]
    same "$(grep -c 李四 marks.csv)" 1
}

@test "a misnamed program is called that, and an unnamed one that does not compile is shown" {
    hand_in "$(plain 2176)" ann/1850.c
    printf 'int main(void) {\n    return oops;\n}\n' >class/bob.c
    run -0 grade 1850,2176 class --report pages
    same "$(column 1-3 marks.csv)" 'ann,WA,NA bob,NA,NA '
    says '1850.c gives the answers of another problem, hdu2176'
    grep 'class="marked".*oops' pages/students/2-bob.html
    grep 'Does not compile' pages/students/2-bob.html
}

@test "a flat export is sorted by student" {
    same "$(rows_of 1850,2176 2023001-张三-1850.c 2023001_张三_hdu2176.c 2023001_张三_报告.docx 1850_李四.c 李四2176.c \
        ann_{1850,1850_v2}.c)" '李四,CE,CE 2023001-张三,CE,CE ann,CE,NA '
    same "$(rows_of 1850,2176 'Ann Lee_1850_assignsubmission_file_/2176.c' \
        Bo_{7,8}_assignsubmission_file_1850.c Bo_8_assignsubmission_onlinetext_/onlinetext.html)" \
        'Ann Lee,NA,CE Bo_7,CE,NA Bo_8,CE,NA '
    same "$(rows_of 1850,2176 leeann_1850_90001_2176.c wubo_LATE_4712_90002_1850-1.c wubo_LATE_4712_90003_2176.c)" \
        'leeann,NA,CE wubo,CE,CE '
    same "$(rows_of 1850,2176 'Week 1_alee_attempt_2024-03-01-18-50-00'{.txt,_1850.c,_2176.c} \
        'Week 1_bwu_尝试_2024-03-02-09-00-00.txt')" 'alee,CE,CE bwu,NA,NA '
    same "$(rows_of 1850,2176 2023001_张三_{a,b}.c 王五第{一,二}题.docx li_{1,2}.c)" \
        '2023001_张三,NA,NA li,NA,NA 王五第一题,NA,NA 王五第二题,NA,NA '
}

@test "students whose names only start alike stay apart" {
    same "$(rows_of 1850,2176 li.c li_wei.c li_na.docx 20240301_{ann,bob}_1850.c)" \
        '20240301_ann,CE,NA 20240301_bob,CE,NA li,NA,NA li_na,NA,NA li_wei,NA,NA '
    same "$(rows_of 1850 cs_2301_230001_ann.c cs_2301_230002_bob.c)" 'cs_2301_230001_ann,CE cs_2301_230002_bob,CE '
    same "$(rows_of 1850 ann.c bob_1850/{x1,nim,game}.c 23001/1000{1,2,3}.c)" '23001,NA ann,CE bob_1850,CE '
    same "$(rows_of 1850,2176 s_{1..5}.c ann.c | wc -w)" 6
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
    says 'ann NA the folder cannot be read'
}

@test "the roster gives the order, and shows who is missing and who is strange" {
    printf '%s\n' 学号,姓名 12345,张三 2023002,张三丰 2023003,王伟 2023004,王伟 2023005,'"García, José"' \
        2023006,李四 2023007,赵六 2023008,孙七 >list.csv
    options=(--roster list.csv)
    same "$(rows_of 1850 0012345.c 1班张三丰作业.c 王伟.c 2023004王伟.c garciajose_11_90001_a.c 李四光.c \
        新建文件夹/2023007.c 2023080_孙七.c)" \
        '12345 张三,CE 2023002 张三丰,CE 2023003 王伟,NA 2023004 王伟,CE "2023005 García, José" 2023006 李四,NA 2023007 赵六,CE 2023008 孙七,CE 李四光,CE 王伟,CE '
    output=$(cat log)
    says 'Handed in nothing (1): 2023006 李四'
    says 'Not on the roster (1): 李四光'
    says 'Fit several students on the roster (1): 王伟'
    says '2023003 王伟 NA may have handed in'
    says '8 submissions: 8 CE'
    says 'in 2023080_孙七.c do not agree with the roster'
    grep '^2023006 李四,NA,.*handed in nothing' marks.csv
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
    printf 'PK\3\4' >list.xlsx
    run -2 grade 1850 class --roster list.xlsx
    says 'save it as CSV'
    run -2 grade 1850 class --roster /dev/null
    says 'there are no students'
}
