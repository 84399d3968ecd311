#!/usr/bin/env bats
# judge quiz --paper
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

numbers() { grep '^\*\*' | tr -cs '0-9\n' ' '; }

@test "a paper's number fixes its questions, for its key and in Chinese too" {
    set -- matchstick 1849 1850 2176 1851 1907 1517 1846 1847 2147 1848 1536 1527 2516 --count 70
    judge quiz "$@" --paper 1 >sheet
    same "$(numbers <sheet | cksum)" '1984190571 866' # printed papers need their keys
    same "$(judge quiz "$@" --paper 1 --answers | numbers)" "$(numbers <sheet)"
    same "$(judge quiz "$@" --paper 1 --lang zh | numbers)" "$(numbers <sheet)"
    [ "$(judge quiz "$@" --paper 2 | numbers)" != "$(numbers <sheet)" ]
    run -1 grep -E 'judge|XOR| mod |whatever|wins:' sheet
}

@test "a paper is the default; the command for its key goes to the teacher, not on the sheet" {
    run -0 --separate-stderr judge quiz 1907 --count 3
    [[ $output == '# Paper P'* ]]
    never_says judge
    # shellcheck disable=SC2086
    judge ${stderr##*run: judge } >key
    same "$(numbers <key)" "$(numbers <<<"$output")"
    # shellcheck disable=SC2016,SC2046
    same "$(judge $(sed -n 's/.*`judge \(.*\)`/\1/p' key))" "$output"
}

@test "a P paper has one question on piles of 1, and its number fixes its questions too" {
    for paper in 1 2 3 4 5 6; do
        judge quiz 1907 --paper "P$paper" | tee -a sheets | grep -cE 'piles (1, )*1\.' >>counts
    done
    same "$(sort -u counts)" 1
    same "$(numbers <sheets | cksum)" '3767467002 802'
    run -2 judge quiz 1907 --paper P
    says 'such as 7 or P7'
}

@test "a sheet has places for the student, points that add up to 100, and page numbers" {
    run -0 judge quiz 1850 1907 --count 7 --paper 1
    says 'Student number: ________________ Class: _'
    same "$(grep -oE '[0-9]+ points' <<<"$output" | tr -d '[:lower:]' | xargs)" '14 14 14 14 14 15 15'
    judge quiz 1850 --paper 1 --answers --format html >key.html
    [ "$(grep -c '(10 points)' key.html)" -eq 10 ]
    grep -q 'counter(page)' key.html
}

@test "the rules stand once with the players' names, and one that varies with its question" {
    run -0 judge quiz 1907 1846 1536 --count 18 --paper 1
    says 'John and Brother move in turn, and John starts.'
    [ "$(grep -c 'Whoever takes the last one loses' <<<"$output")" -eq 1 ]
    [ "$(grep -c 'Whoever makes the last move wins' <<<"$output")" -eq 2 ]
    [ "$(grep -cE 'A move takes [0-9], [0-9] or [0-9] from' <<<"$output")" -eq 1 ]
    [ "$(grep -c '^\*\*.* at most [2-9]\.$' <<<"$output")" -eq 6 ]
}

@test "a paper asks what its problem asks" {
    run -0 judge quiz 1850 --paper 1 --count 20 --answers
    says 'how many different first moves win'
    for answer in 'are 0' 'is 1' 'are 3'; do [ "$(grep -c "^There $answer winning" <<<"$output")" -ge 3 ]; done
    run -0 judge quiz 2176 --paper 1
    says 'list every winning first move'
    run -0 judge quiz 1849 --paper 1
    says 'If Rabbit does, give a winning first move'
}

@test "a key's answer line names the winner and every move, where the sheet asks for them" {
    judge quiz 2176 --count 4 --paper 1 --answers >key
    sed '/^...text$/,/^...$/d' key >answers
    [ "$(grep -cE '^(First|Second) player wins' answers)" -eq 4 ]
    grep -q '; or take .*; or take ' answers
    same "$(grep -oE 'take [0-9]+ from[^;.]*' answers)" "$(sed -n '/^...text$/,/^...$/p' key | grep -oE 'take [0-9]+ from[^;.]*')"
}

@test "a problem that gets no question is named to the teacher" {
    run -0 --separate-stderr judge quiz 2176 1851 1907 1517 --count 3 --paper 1
    [[ $stderr == *'no question on hdu1517'*'--count 4'* && $stderr != *1907* && $output != *1517* ]]
    run -0 --separate-stderr judge quiz 2176 1851 1907 1517 --count 4 --paper 1
    same "$stderr" ''
}

@test "a paper that cannot be made is refused whole" {
    run -2 --separate-stderr judge quiz 1907 2516 --count 400 --paper 1 --out sheet.md
    [[ $output == '' && $stderr == *'lower --count'* && ! -e sheet.md ]]
    run -2 judge quiz 1907 --seed 1
    says "unknown option '--seed'"
    run -2 judge quiz 1907 --format pdf
    says "'pdf' is not a format; --format takes one of: markdown html"
}

@test "as a page, each question is one piece, and only the sheet has room for working" {
    judge quiz 1517 1850 --paper 1 --count 5 --lang zh --out sheet.html
    judge quiz 1517 1850 --paper 1 --count 5 --lang zh --format html | cmp - sheet.html
    judge quiz 1517 1850 --paper 1 --count 5 --format html --answers >key.html
    for page in sheet.html key.html; do
        same "$(grep -oE '^</?section|^<h2' "$page" | cut -c 2 | tr -d '\n')" hs/s/s/hs/s/
    done
    grep -qx '<html lang="zh-CN">' sheet.html
    grep -q 'margin-bottom: 27mm' sheet.html
    run -1 grep 'margin-bottom: 27mm' key.html
    grep -q '&lt;- n' key.html
}
