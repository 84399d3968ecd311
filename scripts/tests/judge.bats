#!/usr/bin/env bats
# The front end, and what all subcommands share.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

@test "help lists every command, and each has an example" {
    for file in "$ROOT"/scripts/commands/*; do
        run -0 judge --help
        says " ${file##*/} "
        run -0 judge "${file##*/}" --help
        says "Usage: judge ${file##*/}"
        says "Example: judge ${file##*/}"
        same "$(awk 'length > 80' <<<"$output")" ''
    done
    run -0 judge --version
    [[ $output == 'judge '[0-9]*.[0-9]*.[0-9]* ]]
}

@test "a wrong call is status 2, on stderr, with the right form" {
    run -2 judge
    run -2 judge ../lib/common.sh
    says "judge: unknown command '../lib/common.sh'"
    for file in "$ROOT"/scripts/commands/*; do
        run -2 --separate-stderr judge "${file##*/}" --bogus
        same "$output" ''
        same "${stderr_lines[0]}" "judge: unknown option '--bogus'"
        [[ ${stderr_lines[1]} == "Usage: judge ${file##*/}"* ]]
    done
    run -2 judge show $'9\033[2J'
    says "unknown problem '9\\x1b[2J'; choose from: matchstick hdu1849"
    run -2 judge list --lang fr
    says "--lang takes en or zh, not 'fr'"
    run -2 judge test 1907 --tests
    says '--tests needs a value'
}

@test "list gives the course in order" {
    run -0 judge list
    same "$(awk 'NR <= 7 { printf "%s ", $1 }' <<<"$output")" 'matchstick hdu1849 hdu1850 hdu2176 hdu1851 hdu1907 hdu1517 '
}

@test "show prints the page, in the locale's language unless told" {
    judge show 1907 | cmp - "$ROOT/problems/hdu1907/README.md"
    judge show hdu1907 --lesson --lang=zh | cmp - "$ROOT/problems/hdu1907/lesson.zh.md"
    LC_ALL='' LANG=zh_CN.UTF-8 judge show 1907 | cmp - "$ROOT/problems/hdu1907/README.zh.md"
    LC_ALL='' LANG=zh_CN.UTF-8 judge show 1907 --lang en | cmp - "$ROOT/problems/hdu1907/README.md"
}

@test "it works through symlinks, with spaces and Chinese in paths, and builds once for two" {
    copy_built_project '我的 项目'
    rm '我的 项目'/build/{tools.stamp,bin/runner,bin/say}
    mkdir bin '临时 文件'
    ln -s '../我的 项目/scripts/judge' bin/first
    ln -s "$PWD/bin/first" second
    cp "$(mistake hdu1907 plain-nim)" '张 三.c'
    TMPDIR='临时 文件' ./second test 1849 >other 2>&1 3>&- &
    TMPDIR='临时 文件' run -1 ./second test 1907 '张 三.c'
    says 'known mistake, plain-nim'
    wait $!
    grep -q '^AC ' other
    same "$(ls -A '临时 文件')" ''
}

@test "make test without bats or npm prints the install line" {
    mkdir bin
    for tool in sh mkdir; do ln -s "$(command -v "$tool")" bin/; done
    run -2 env "PATH=$PWD/bin" sh "$ROOT/scripts/maintain/test"
    says 'sudo apt-get install bats'
}
