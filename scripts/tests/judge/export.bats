#!/usr/bin/env bats
# judge export
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

@test "an ICPC package has the tests, the limits, the statements and the programs" {
    run -0 judge export 1517 --format icpc --out out --lang zh
    cd out/hdu1517
    cmp data/sample/00-sample.ans "$ROOT/testdata/hdu1517/00-sample.out"
    cmp data/secret/90-largest.in "$ROOT/build/tests/hdu1517/90-largest.in"
    grep -qx '  memory: 256' problem.yaml
    file_is domjudge-problem.ini 'timelimit = 1|'
    same "$(head -n 1 problem_statement/problem.en.tex)" '\problemname{A Multiplication Game}'
    grep -qF '\texttt{p \textgreater{}= n}' problem_statement/problem.en.tex
    grep -qF '先使 <code>p &gt;= n</code>' problem_statement/problem.html
    same "$(cat problem_statement/problem.md)" "$(cat "$ROOT/problems/hdu1517/README.zh.md")

在本评测系统上，内存限制是 256 MB。"
    grep -qx 'On this judge the memory limit is 256 MB.' problem_statement/problem.en.tex
    same "$(echo submissions/*/*)" 'submissions/accepted/hdu1517.c submissions/wrong_answer/only-2-or-9.c submissions/wrong_answer/rounds-down.c'
}

@test "a statement's signs stay text in LaTeX and in HTML" {
    judge new own --game nim
    printf '# A\n\n100%% of a_b & #{$} <i>^~\\\n' >own/README.md
    judge export own --format icpc --out out
    cd out/own/problem_statement
    # shellcheck disable=SC2016
    same "$(sed -n 3p problem.en.tex)" '100\% of a\_b \& \#\{\$\} \textless{}i\textgreater{}\textasciicircum{}\textasciitilde{}\textbackslash{}'
    same "$(grep 100 problem.html)" '<p>100% of a_b &amp; #{$} &lt;i&gt;^~\</p>'
}

@test "both exports carry the problem's own limits, and the flags" {
    cp -R "$ROOT/problems/hdu1907" . && cp -R "$ROOT/testdata/hdu1907" hdu1907/tests && cp "$ROOT/solutions/hdu1907.c" hdu1907/solution.c
    set_keys hdu1907 "time_limit_ms = 2500;memory_limit_mb = 777;title = John's <b>"
    judge export ./hdu1907 --format icpc --out out
    same "$(cat out/hdu1907/problem.yaml)" "name: 'John''s <b>'
uuid: 2309ed78-2e05-4869-be80-783e34fda805
source: 'HDU 1907'
license: unknown
limits:
  memory: 777
  output: 16
validator_flags: case_sensitive"
    run -1 grep -r 'On this judge' out/hdu1907/problem_statement
    file_is out/hdu1907/domjudge-problem.ini 'timelimit = 2.5|'
    judge export ./hdu1907 --format fps --out nim.xml
    same "$(sed -n 2,6p nim.xml)" '<fps version="1.2">
<item>
<title>John</title>
<time_limit unit="ms">2500</time_limit>
<memory_limit unit="mb">777</memory_limit>'
    same "$(grep -c '<test_input>' nim.xml)" 9
}

@test "two exports are the same, and a zip has no top folder" {
    judge export 1907 1851 --format icpc --out first
    (umask 077 && TZ=Asia/Shanghai judge export 1907 1851 --format icpc --out second)
    for folder in first second; do judge export 1907 --format fps --out $folder/nim.xml; done
    diff -r first second
    needs unzip
    unzip -q first/hdu1907.zip -d unzipped
    diff -r unzipped first/hdu1907
}

@test "the end of a CDATA section is split" {
    judge new own --game nim --sizes 9
    echo '/* a[b[1]]>2 */' >own/solution.c
    judge export own --format fps --out nim.xml
    grep -qF '<![CDATA[/* a[b[1]]]]><![CDATA[>2 */' nim.xml
}

@test "a package's name follows --lang" {
    judge export matchstick --format icpc --out zh --lang zh
    judge export matchstick --format icpc --out en
    same "$(head -q -n 1 zh/*/problem.yaml en/*/problem.yaml)" $'name: \'取火柴\'\nname: \'Matchsticks\''
}

@test "files in GBK or UTF-16, and odd bytes, are exported as UTF-8" {
    needs xmllint
    judge new own --game nim --piles 3 --sizes 9
    printf '# 取石子\r\n\r\n两人轮流 ]]> 取。\f' | iconv -t GBK -f UTF-8 >own/README.zh.md
    printf '/* 异或 𝑥 */\r\nint main() {}' | iconv -t UTF-16 -f UTF-8 >own/solution.c
    printf 'source = 校赛 a[b[1]]> & <2>\001\n' | iconv -t GBK -f UTF-8 >>own/problem.conf
    judge export own --format fps --out own.xml --lang zh
    value() { xmllint --xpath "string(//$1)" own.xml; }
    same "$(value title)" '取石子'
    same "$(value source)" '校赛 a[b[1]]> & <2>�'
    same "$(value description)" '<p>两人轮流 ]]&gt; 取。�</p>'
    same "$(value solution)" $'/* 异或 𝑥 */\nint main() {}'
    judge export own --format icpc --out out --lang zh
    file_is out/own/submissions/accepted/own.c '/* 异或 𝑥 */|int main() {}|'
    grep -qx "name: '取石子'" out/own/problem.yaml
}

@test "nothing is written over without --force, and then it is kept" {
    echo mine >nim.xml
    run -2 judge export 1907 --format fps --out nim.xml
    says 'nim.xml exists; add --force'
    file_is nim.xml 'mine|'
    run -0 judge export 1907 --format fps --out nim.xml --force
    grep -q '<fps version="1.2">' nim.xml

    judge export 1907 --format icpc --out out
    mkdir out/hdu1849
    touch out/notes.txt out/hdu1907/stale out/hdu1849/mine.c
    run -0 judge export 1907 --format icpc --out out --force
    [ -e out/notes.txt ]
    [ ! -e out/hdu1907/stale ]
    ls out/judge-old/*/hdu1907/stale
    run -0 judge export 1907 --format icpc --out out --force
    never_says 'kept in'
    run -0 judge export 1849 --format icpc --out out --force
    ls out/judge-old/*/hdu1849/mine.c
}
