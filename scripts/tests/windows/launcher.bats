#!/usr/bin/env bats
# judge.cmd in a fresh copy with CRLF line ends, and the judge that it builds with an old gcc.
# shellcheck disable=SC2154,SC2030,SC2031 # bats sets variables, and each test has its own
load wine
COPY=$BATS_FILE_TMPDIR/${UNPACKED##*/}

# Wine would quote the path in a way that its cmd cannot read, so a variable brings it in.
launch() { LAUNCHER="\"$(windows_path "$COPY/scripts/judge.cmd")\"" wine cmd /c %LAUNCHER% "$@"; }

# What the first call has built.
judge() { wine "$COPY/build/bin/judge.exe" "$@"; }

setup_file() {
    copy_project "$COPY"
    find "$COPY" -type f ! -name '*.cmd' ! -name '*.zh.txt' -exec sed -i 's/$/\r/' {} +
}

@test "judge.cmd is ASCII with CRLF" {
    run -1 grep -nvP '^[ -~]*\r$' "$ROOT/scripts/judge.cmd"
}

@test "with no compiler it says where to get one" {
    WINEPATH='' run -2 launch list
    says 'Install Dev-C++'
    iconv -f UTF-16 -t UTF-8 "$ROOT/scripts/windows/no-compiler.zh.txt" | grep -q '请安装 Dev-C++'
}

@test "the first call passes over Free Pascal's gcc, finds Dev-C++, builds and judges; the second builds nothing" {
    install_gcc 'Program Files (x86)/Dev-Cpp/MinGW64'
    put_pascal_on_path
    cp "$(mistake hdu1907 plain-nim)" '张三 1.c'
    run -1 launch test 1907 '..\我的 文件\张三 1.c'
    says 'building the judge'
    says 'known mistake, plain-nim'
    verdict_is WA
    run -0 launch --version
    same "$output" "$(on_linux --version)"
    run -2 launch test 1907 'no such (file).c'
    says 'no such (file).c'
}

@test "our solutions are accepted" {
    run -0 judge test
    verdict_is AC
    nothing_is_left
}

@test "a hang is narrowed down" {
    echo '#include <stdio.h>
        int main(void) {
            long long n, p;
            while (scanf("%lld", &n) == 1) {
                for (p = 1; p * 18 < n; p *= 18) continue;
                while (*(volatile long long *)&n >= 12) continue;
                puts(p * 9 >= n ? "Stan wins." : "Ollie wins.");
            }
        }' >mine.c
    run -1 judge test 1517 mine.c --save smallest.in
    verdict_is TLE
    file_is smallest.in '12|'
}

@test "grade gives the marks that Linux gives, and says once that there is no sandbox" {
    mkdir -p '三 班/王五'
    cp "$ROOT/solutions/hdu1907.c" '三 班/张三.c'
    cp "$(mistake hdu1907 plain-nim)" '三 班/王五/main.c'
    echo 'no C' >'三 班/李四.txt'
    run -0 judge grade 1907 '.\三 班' --csv 成绩.csv --no-sandbox
    same "$(grep -c 'no sandbox' <<<"$output")" 1
    on_linux grade 1907 '三 班' --csv linux.csv
    grep -q '王五,WA,.*plain-nim' 成绩.csv
    cmp <(cut -d , -f 1-4,7- 成绩.csv) <(cut -d , -f 1-4,7- linux.csv)
    nothing_is_left
}

@test "exports have the bytes that they have on Linux" {
    for system in judge on_linux; do
        mkdir "$system"
        $system export 1907 2176 --format icpc --out "$system/题 目"
        $system export 1907 --format icpc --out "$system/题 目" --force
        $system export 1517 --format fps --out "$system/题目.xml" --lang zh
    done
    diff -r judge on_linux
}

@test "the other commands write to a file what they write on Linux" {
    printf 'hint\r\n1 1\r\nundo\r\n\032' >typed
    for call in list 'show 1907' 'explain 2176 3 6 9' 'table 1517' 'play 1849 1 2 4' \
        'quiz 2176 1517 --paper 1 --answers --lang zh' 'engine 1850 benchmark --numbers 999' \
        'table --game octal:0.77' 'explain --game take:2,5 7 12 --misere' 'quiz --game wythoff --paper 1 --answers'; do
        # shellcheck disable=SC2086
        judge $call <typed >windows && tr -d '\032' <typed | on_linux $call >linux
        cmp windows linux
    done
    launch engine 1907 validate <"$ROOT/testdata/hdu1907/00-sample.in"
    run -2 judge engine 1907 validate <"$COPY/testdata/hdu1907/00-sample.in"
    run -1 judge stress 1907 "$(mistake hdu1907 plain-nim)" --seed 1 --save 最小.in
    file_is 最小.in '1|1|1|'
}

@test "a teacher's own problem is made, and judged" {
    judge new '第 3 周' --seed 5
    on_linux new linux --seed 5
    diff -r -x problem.conf '第 3 周' linux
    sed 's/AMOUNTS 2,/AMOUNTS 1, 2,/' '第 3 周/solution.c' >mine.c
    run -1 judge test ".\\第 3 周\\" mine.c --save smallest
    file_is smallest '1|1|0|'
}

@test "a new problem is picked up, and a broken one spares the rest" {
    cp -R "$COPY/problems/hdu1849" "$COPY/problems/twin"
    cp -R "$COPY/problems/hdu1849" "$COPY/problems/broken"
    set_keys "$COPY/problems/broken" 'game = none'
    run -0 launch explain twin 1 2
    never_says 'building'
    run -2 launch explain broken 1 2
    says ': unknown game'
    rm -r "$COPY"/problems/{twin,broken}
}

@test "a source that is new or changed is built, whatever its date, with the compiler in CC" {
    install_gcc 'my gcc'
    export CC='"C:\my gcc\bin\gcc.exe"'
    echo 'not C' >"$COPY/scripts/src/games/new.c"
    run -2 launch --version
    says 'games/new.c:1:'
    echo 'const char new_word[] = "fresh";' >"$COPY/scripts/src/games/new.c"
    sed -i '1i extern const char new_word[];
        s/print("judge " VERSION "\\n")/print("%s", new_word)/' \
        "$COPY/scripts/src/cli/main.c"
    touch -t 200101010000 "$COPY/scripts/src/cli/main.c"
    run -0 --separate-stderr launch --version
    same "$output" fresh
}

@test "a change to the builder renews it" {
    install_gcc 'my gcc'
    export CC='"C:\my gcc\bin\gcc.exe"'
    # The smallest builder there is, which is quick to compile.
    rm "$COPY"/scripts/src/{base,os,os/windows}/*.c
    touch "$COPY/scripts/src/base/text.c"
    echo 'int puts(const char *); int main(void) { return puts("renewed"), 2; }' >"$COPY/scripts/maintain/build-windows.c"
    run -2 launch --version
    says renewed
}
