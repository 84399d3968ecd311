# shellcheck shell=bash
# Loaded by every test file here. scripts/maintain/test-windows has set Wine up.
# shellcheck disable=SC2154,SC2034 # bats sets status and output
BATS_TEST_DIRNAME=${BATS_TEST_DIRNAME%/*} # helpers.bash finds the project from its own folder
load helpers

GCC_FOLDER=$WINDOWS_GCC_HOME/Library/mingw-w64
DRIVE_C=$WINEPREFIX/drive_c
WINDOWS_TMP=$(echo "$DRIVE_C"/users/*/Temp)
MISBEHAVE=$ROOT/scripts/tests/windows/misbehave.c

windows_path() { echo "Z:${1//\//\\}"; }

export LC_ALL=C.UTF-8 WINEPATH
WINEPATH=$(windows_path "$GCC_FOLDER/bin")
unset CC CXX

setup() {
    mkdir "$BATS_TEST_TMPDIR/我的 文件"
    cd "$BATS_TEST_TMPDIR/我的 文件" || return
}

teardown() {
    terminal kill-server 2>/dev/null || true
    rm -f "$DRIVE_C/Program Files (x86)/Dev-Cpp/MinGW64" "$DRIVE_C/msys64/ucrt64" "$DRIVE_C/my gcc" \
        "$DRIVE_C"/users/*/AppData/Local/Programs/RedPanda-Cpp/mingw32
}

judge() { wine "$UNPACKED/judge.exe" "$@"; }

on_linux() { "$ROOT/build/bin/judge" "$@"; }

in_chinese_windows() { LOCPATH=$WINDOWS_WORK/locales LC_ALL=zh_CN.UTF-8 "$@"; }

# install_gcc FOLDER: puts the compiler there on drive C, and takes it off the PATH.
install_gcc() {
    mkdir -p "$(dirname "$DRIVE_C/$1")"
    ln -s "$GCC_FOLDER" "$DRIVE_C/$1"
    WINEPATH=''
}

# Free Pascal's folder, whose gcc.exe builds nothing, becomes all of the PATH.
put_pascal_on_path() {
    mkdir pascal
    echo 'int main(void) { return 1; }' | x86_64-w64-mingw32-gcc -x c - -o pascal/gcc.exe
    WINEPATH=$(windows_path "$PWD/pascal")
}

# ask_for 'WORD [NUMBER]': two tests, on which misbehave.c will do that.
ask_for() {
    export MISBEHAVIOUR=$1
    mkdir -p tests
    touch tests/1.in tests/2.in
    echo 'done' | tee tests/1.out >tests/2.out
}

misbehave() {
    ask_for "$1"
    judge test 1849 "$MISBEHAVE" --tests tests "${@:2}"
}

nothing_is_left() { same "$(ls -A "$WINDOWS_TMP")" ''; }

# Through a file, since wmic starts helpers that would hold a pipe open.
no_program_runs() {
    wine wmic process get name </dev/null >processes 2>&1 3>&-
    tr -d '\0' <processes | awk '/wmic/ { listed = 1 } /program/ { found = 1 } END { exit found || !listed }'
}

terminal() { tmux -u -S "$BATS_TEST_TMPDIR/tmux" -f /dev/null "$@"; }

# open_console COMMAND...: its exit status goes to the file `status`.
open_console() {
    # shellcheck disable=SC2016
    terminal new-session -d -x 100 -y 80 sh -c 'trap : INT; "$@"; echo $? >status; sleep 600' sh "$@" 3>&-
}

screen_has() { terminal capture-pane -p "${@:2}" | grep -qF -- "$1"; }

# Wine is slow to start a compiler, so this waits longer than on Linux.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.1
    done
    fail "never true: $*" "$(terminal capture-pane -p 2>&1)"
}
