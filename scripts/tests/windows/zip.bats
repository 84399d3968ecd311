#!/usr/bin/env bats
# The zip of make dist-windows, with no sources, and the console.
# shellcheck disable=SC2154,SC2030,SC2031 # bats sets variables, and each test has its own
load wine

# For Wine's cmd, which cannot be handed such a path in any other way.
export JUDGE
JUDGE="\"$(windows_path "$UNPACKED/judge.exe")\""

@test "with no sources and nowhere to write, it finds MSYS2 and names a mistake" {
    [ ! -e "$UNPACKED/scripts/src" ]
    install_gcc msys64/ucrt64
    run -1 judge test 1907 "$(mistake hdu1907 plain-nim)"
    says 'known mistake, plain-nim'
    nothing_is_left
}

@test "it passes over Free Pascal's gcc, and finds Red Panda in the user's own folder" {
    install_gcc "users/$(basename "${WINDOWS_TMP%/Temp}")/AppData/Local/Programs/RedPanda-Cpp/mingw32"
    put_pascal_on_path
    sample_only hdu1907
    run -0 judge test 1907 --tests tests --verdict-only
}

@test "a folder may end in a backslash before its quote, as PowerShell 5.1 passes it" {
    sample_only hdu1907
    mv tests 'my hw'
    printf '%s\r\n' '@%JUDGE% test 1907 --tests ".\my hw\" --verdict-only' >quote.cmd
    run -0 wine cmd /c quote.cmd
    says '1 of 1'
}

@test "its judge.cmd runs it" {
    cd "$UNPACKED"
    run -2 wine cmd /c 'scripts\judge.cmd' show 1
    says "problem '1'"
}

@test "with no compiler it says where to get one" {
    WINEPATH='' run -2 judge test 1907
    says 'Install Dev-C++'
}

@test "a C++ program needs no DLL, and g++ is found beside CC" {
    install_gcc 'my gcc'
    mkdir tests
    touch tests/1.in
    echo '#include <bits/stdc++.h>
        #include <windows.h>
        int main() {
            __int64 big = 1LL << 40;
            printf("%I64d", big);
            if (!GetModuleHandleA("libstdc++-6.dll")) std::cout << std::endl;
        }' >mine.cpp
    echo 1099511627776 >tests/1.out
    export CC='C:\my gcc\bin\gcc.exe'
    run -0 judge test 1849 mine.cpp --tests tests --verdict-only
    # Meanwhile its header is precompiled, for the next source.
    headers=$(echo "$DRIVE_C"/users/*/AppData/Local/nim-judge/headers)
    is_made() { compgen -G "$headers/*/leading.h.gch" && ! compgen -G "$headers/*/tried*/judge.*"; }
    eventually is_made
    echo >>mine.cpp
    run -0 judge test 1849 mine.cpp --tests tests --verdict-only
    is_made
}

@test "a temporary folder with a Chinese name does not stop an old gcc" {
    sample_only hdu1907
    mkdir 临时
    printf '%s\r\n' '@set "TMP=%CD%\%1"' '@%JUDGE% test 1907 mine.c --tests tests --verdict-only' >with-tmp.cmd
    { cat "$ROOT/problems/hdu1907/plain.c" && echo 'int is_in_no_cache;'; } >mine.c
    run -0 wine cmd /c with-tmp.cmd 临时
    verdict_is AC
}

@test "the language follows the system's" {
    run -0 in_chinese_windows judge --help
    says '用法：'
    run -0 in_chinese_windows judge --help --lang en
    says 'Usage:'
}

@test "the console shows Chinese under any code page, and a file gets UTF-8" {
    printf '@%s\r\n' 'chcp 936' '%JUDGE% explain 1849 7 --lang zh' '%JUDGE% --help --lang zh >file' \
        'chcp 65001' '%JUDGE% list --lang zh' >pages.cmd
    open_console wine cmd /c pages.cmd
    eventually test -s status
    screen_has '写成二进制'
    screen_has '胜负区间'
    on_linux --help --lang zh | cmp - file
}

@test "a pipe gets GBK under code page 936" {
    printf '@%s\r\n' 'chcp 936 >nul' '%JUDGE% --help --lang zh' >page.cmd
    open_console sh -c 'wine cmd /c page.cmd | cat >piped'
    eventually test -s status
    on_linux --help --lang zh | iconv -f UTF-8 -t GBK | cmp - piped
}

@test "play reads the console" {
    open_console wine cmd /c %JUDGE% play matchstick 10
    eventually screen_has '>'
    terminal send-keys hint Enter
    eventually screen_has "$(on_linux play matchstick 10 <<<hint | grep -A 1 '^> hint' | tail -n 1)"
    terminal send-keys quit Enter
    eventually test -s status
    file_is status '0|'
}

@test "a dropped file is judged on the problem that its name tells, and the window stays" {
    cp "$(mistake hdu1907 plain-nim)" '张三 HDU1907.c'
    open_console wine "$UNPACKED/judge.exe" "$(windows_path "$PWD/张三 HDU1907.c")"
    eventually screen_has 'Press Enter'
    screen_has 'known mistake, plain-nim'
    screen_has $'\033[91mWA' -e
    [ ! -e status ]
    terminal send-keys Enter
    eventually test -s status
    file_is status '1|'
    nothing_is_left
}

@test "a dropped file with another name brings a question" {
    cp "$ROOT/solutions/hdu1850.c" mine.c
    open_console wine "$UNPACKED/judge.exe" mine.c
    eventually screen_has 'Which problem'
    terminal send-keys 一八五零 Enter
    eventually screen_has "no problem '一八五零'"
    terminal send-keys 1850 Enter
    eventually screen_has 'Press Enter'
    screen_has 'AC '
    terminal send-keys Enter
    eventually test -s status
}

# Starts a test that sleeps, in a copy whose limit is too long to end it.
start_sleeper() {
    cp -R "$UNPACKED" patient
    set_keys patient/problems/hdu1849 'time_limit_ms = 600000'
    ask_for sleep
    STARTED=$(windows_path "$BATS_TEST_TMPDIR/started") open_console wine patient/judge.exe test 1849 "$MISBEHAVE" --tests tests
    eventually test -e "$BATS_TEST_TMPDIR/started"
    run ! no_program_runs
}

@test "Ctrl-C leaves no process and no folder" {
    start_sleeper
    terminal send-keys C-c
    eventually test -s status
    file_is status '130|'
    no_program_runs
    nothing_is_left
}

@test "a judge that is killed takes its program with it" {
    start_sleeper
    wine taskkill /f /pid "$(basename "$WINDOWS_TMP"/judge.* | tr -c '0-9\n' ' ' | awk '{ print $1 }')"
    eventually no_program_runs
    rm -r "$WINDOWS_TMP"/judge.*
}
