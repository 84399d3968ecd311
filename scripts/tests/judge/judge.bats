#!/usr/bin/env bats
# The front end, and what all subcommands share.
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

commands() { judge --help | awk '/^  [a-z]/ { print $1 }'; }

@test "help lists every command, and each has its text in both languages" {
    [ "$(commands | wc -l)" -eq "$(grep -c '^int [a-z]*_command(struct names' "$ROOT/scripts/src/cli/cli.h")" ]
    for command in $(commands); do
        run -0 judge "$command" --help
        [[ ${lines[1]} == "Usage: judge $command"* && $(last_line) == "Example: judge $command"* ]] || fail "$output"
        same "$(awk 'length > 80' <<<"$output")" ''
        options=$(grep -oE -- '--[a-z-]+' <<<"$output" | sort -u)
        run -0 judge help "$command" --lang zh
        [[ ${lines[1]} == "用法：judge $command"* && $(last_line) == "示例：judge $command"* ]] || fail "$output"
        same "$(grep -oE -- '--[a-z-]+' <<<"$output" | sort -u)" "$options"
    done
    run -0 judge --version
    [[ $output == 'judge '[0-9]*.[0-9]*.[0-9]* ]]
}

@test "the help of a command tells of the options that it takes, and of no other, in both languages" {
    for command in $(commands); do
        taken=$(tr '\n' ' ' <"$ROOT/scripts/src/cli/main.c" | sed "s/.*{\"$command\",[^\"]*\([^}]*\)}.*/\1 lang/" | tr -s '"= ' '\n' | grep . | sort)
        for language in en zh; do
            same "$(judge "$command" --help --lang $language | grep -oE -e '--[a-z-]+' | cut -c 3- | grep -vx help | sort -u)" "$taken"
        done
    done
}

@test "every message in use has both languages, and every message is in use" {
    cd "$ROOT/scripts"
    awk '/^[a-z]/ { key = $0 } /^  en / { english = key } /^  zh / && english == key { print key }' \
        messages/*.txt | grep -vE '^(summary|usage|example|details|title|moves)\.' | sort -u >"$TMPDIR/defined"
    groups=$(sed 's/\..*//' "$TMPDIR/defined" | sort -u | paste -s -d '|' -)
    { cat src/*/*.c src/*/*/*.c maintain/*.c && grep -oE 'note\.[a-z0-9]+' languages.conf | sed 's/.*/"&"/'; } | grep -oE "\"($groups)\.[a-z_0-9]{2,}\"" | grep -vE '\.(yaml|conf|h|html)"' |
        tr -d '"' | sort -u | diff - "$TMPDIR/defined"
}

@test "the overview parts a student's commands from a teacher's" {
    run -0 judge --help
    [[ $output == *'For students:'*'  test '*'  play '*'For teachers:'*'  quiz '*'  grade '* ]]
}

@test "a wrong call is status 2, on stderr, with the right form" {
    run -2 judge
    run -2 judge ../lib/common.sh
    says "judge: unknown command '../lib/common.sh'"
    for command in $(commands); do
        run -2 --separate-stderr judge "$command" --bogus
        same "$output" ''
        same "${stderr_lines[0]}" "judge: unknown option '--bogus'"
        [[ ${stderr_lines[1]} == "Usage: judge $command"* ]]
    done
    run -2 judge show $'9\033[2J'
    says "unknown problem '9\\x1b[2J'; choose from: matchstick hdu1849"
    run -2 judge list --lang fr
    says "--lang takes en or zh, not 'fr'"
    run -2 judge test 1907 --tests
    says '--tests needs a value'
}

@test "complaints come in Chinese too" {
    complains() {
        run -2 judge "${@:2}" --lang zh
        same "${lines[0]}" "judge: $1"
    }
    complains '没有“tset”这个命令' tset
    complains '没有“--bogus”这个选项' test --bogus
    complains '找不到文件 无.c' test 1907 无.c
    complains '--count 应为 1 到 1000 之间的整数，不能是“x”' quiz 1907 --count x
    complains '无法写入 a/b：所在的文件夹不存在' test 1907 --save a/b
    complains '第 3 行：数值是 4748，超出了 1..4747 的范围' engine 1907 validate <<<$'1\n1\n4748'
}

@test "in a GBK locale the output is GBK, and so may the arguments be" {
    iconv -f UTF-8 -t GBK </dev/null || skip 'no iconv'
    in_gbk() { LC_ALL='' LANG=zh_CN.GBK judge "$@" 2>&1 | iconv -f GBK -t UTF-8; }
    in_gbk show 1907 | cmp - "$ROOT/problems/hdu1907/README.zh.md"
    same "$(in_gbk explain 2176 $'3\243\2546')" "$(judge explain 2176 3 6 --lang zh)"
    same "$(in_gbk test 1907 $'\325\305\310\375.c' | head -n 1)" 'judge: 找不到文件 张三.c'
}

@test "a failed write to stdout is status 2, with a message" {
    closed() { judge "$@" >&-; }
    for call in list --version 'test 1907' 'play 1907'; do
        # shellcheck disable=SC2086
        run -2 closed $call </dev/null
        says 'judge: cannot write the output'
    done
}

@test "no file of the judge uses a folder above its own, or a file that uses it" {
    cd "$ROOT/build/obj"
    nm -A -P -g -- */*.o */*/*.o | awk '$3 == "U" { uses[$1 " " $2] = $2 } $3 ~ /^[TDBRS]$/ { home[$2] = $1 }
        END { for (use in uses) if (uses[use] in home) print substr(use, 1, index(use, " ")) home[uses[use]] }' >"$TMPDIR/uses"
    [ "$(wc -l <"$TMPDIR/uses")" -gt 100 ]
    run --separate-stderr tsort "$TMPDIR/uses"
    same "$stderr" ''
}

@test "judging, diagnosing and grading know nothing of games" {
    cd "$ROOT/scripts/src"
    for header in repair/repair.h diagnose/*.h grade/*.h grade/*/*.h; do
        "${CC:-cc}" -I. -MM "$header"
    done >"$TMPDIR/headers"
    grep -q judge/judge.h "$TMPDIR/headers"
    run -1 grep -E 'game|teach' "$TMPDIR/headers"
    run -1 grep -rE '#include ".*(game|teach)|\b(rules\.[a-z_]{2}|struct (position|pile)\b)' judge repair diagnose grade compile
}

@test "a problem.conf may have comments, and an unknown or repeated key is refused with its line" {
    tiny_problem '1 2' 3 '# limits' 'time_limit_ms = 250 # short' 'memory_limit_mb=64#small' 'title = Sum #1 in C#  # ours'
    printf '#!/bin/sh\necho 3\n' >three && chmod +x three
    run -0 judge test tiny three
    says 'tiny: Sum #1 in C# (250 ms, 64 MB)'
    echo 'time_limit = 2' >>tiny/problem.conf
    run -2 judge test tiny three
    says "tiny/problem.conf, line 5: unknown key 'time_limit'"
    tiny_problem '1 2' 3 'time_limit_ms = 250' '' 'time_limit_ms = 500'
    run -2 judge test tiny three
    says "line 3: 'time_limit_ms' is already set on line 1"
    tiny_problem '1 2' 3 'memory_limit_kb = 10000' 'memory_limit_mb = 64'
    run -2 judge test tiny three
    says 'line 2: memory_limit_kb is set too'
    echo 'just words' >tiny/problem.conf
    run -2 judge test tiny three
    says "line 1: 'just words' is not of the form KEY = VALUE"
}

@test "list gives the course in order" {
    run -0 judge list
    same "$(awk '!/^ / && ++rows <= 7 { printf "%s ", $1 }' <<<"$output")" 'matchstick hdu1849 hdu1850 hdu2176 hdu1851 hdu1907 hdu1517 '
}

@test "show prints the page, in the locale's language unless told" {
    judge show 1907 | cmp - "$ROOT/problems/hdu1907/README.md"
    judge show １９０７ | cmp - "$ROOT/problems/hdu1907/README.md"
    judge show hdu1907 --lesson --lang=zh | cmp - "$ROOT/problems/hdu1907/lesson.zh.md"
    LC_ALL='' LANG=zh_CN.UTF-8 judge show 1907 | cmp - "$ROOT/problems/hdu1907/README.zh.md"
    LC_ALL='' LANG=zh_CN.UTF-8 judge show 1907 --lang en | cmp - "$ROOT/problems/hdu1907/README.md"
}

@test "make test without bats or npm prints the install line" {
    mkdir bin
    for tool in sh mkdir; do ln -s "$(command -v "$tool")" bin/; done
    run -2 env "PATH=$PWD/bin" sh "$ROOT/scripts/maintain/test"
    says 'sudo apt-get install bats'
}
