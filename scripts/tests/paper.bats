#!/usr/bin/env bats
# judge quiz --paper
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

numbers() { grep '^\*\*' | tr -cs '0-9\n' ' '; }

# A line for each question of a key: L or W, its sizes, then each winning move as PILE>LEFT.
digest() {
    awk '/^\*\*/ { if (line) print line; sub(/.*Position: /, ""); sub(/\..*/, ""); gsub(/:[0-9]+/, "")
                   gsub(/[^0-9]+/, " "); line = "W" $0 }
         /whatever the first/ { sub(/^W/, "L", line) }
         match($0, /from pile [0-9]+, leaving [0-9]+/) { split(substr($0, RSTART), word, /[ ,.]+/); line = line " " word[3] ">" word[5] }
         END { print line }'
}

papers() { for paper in $(seq "$1"); do "$ROOT/build/bin/judge" quiz "${@:2}" --paper "$paper" --answers | digest; done; }

# How many questions does the XOR of the sizes answer?
count_plain_nim() {
    local right=0 outcome rest word sizes sum
    while read -r outcome rest; do
        sum=0 sizes=(0)
        for word in $rest; do [[ $word == *'>'* ]] || { sizes+=("$word") && sum=$((sum ^ word)); }; done
        [[ $outcome == L && $sum -eq 0 ]] && right=$((right + 1))
        for word in $rest; do
            [[ $word == *'>'* ]] && ((${word#*>} == (sizes[${word%>*}] ^ sum))) && right=$((right + 1)) && break
        done
    done
    echo "$right"
}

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
    [[ $output == '# Paper '* ]]
    never_says judge
    # shellcheck disable=SC2086
    judge ${stderr##*run: judge } >key
    same "$(numbers <key)" "$(numbers <<<"$output")"
    # shellcheck disable=SC2016,SC2046
    same "$(judge $(sed -n 's/.*`judge \(.*\)`/\1/p' key))" "$output"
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

@test "plain Nim does not pass a paper on another game" {
    [ "$(papers 3 2176 | count_plain_nim)" -eq 30 ]
    right=$(papers 10 1907 | count_plain_nim)
    [[ $right -ge 20 && $right -le 50 ]] # two big piles are part of the lesson
    [ "$(papers 3 1851 1848 1536 --count 30 | count_plain_nim)" -eq 0 ]
}

@test "neither a question's place nor its neighbour tells whether it is lost" {
    papers 100 1846 --count 6 | cut -c 1 | paste -d '\0' - - - - - - >outcomes
    for pattern in ^L ^.L ^..L ^...L ^....L ^.....L; do
        lost=$(grep -c "$pattern" outcomes)
        [[ $lost -ge 25 && $lost -le 55 ]]
    done
    for pair in ^LL ^LW ^WL ^WW LL$ LW$ WL$ WW$; do [ "$(grep -c "$pair" outcomes)" -ge 7 ]; done
    run -1 grep -xE 'L*|W*' outcomes
    [ "$(papers 2 2176 | cut -c 1)" != "$(papers 2 1907 | cut -c 1)" ]
}

@test "any game fills a paper with different questions, both lost and won" {
    for game in take:1,3,4 take:20,33 'take:powers --misere' 'octal:0.77 --misere' octal:0.07 'nim --misere' \
        wythoff 'wythoff --misere' fibonacci-nim coin; do
        # shellcheck disable=SC2086
        judge quiz --game $game --paper 1 --count 14 --answers | digest >questions
        [ "$(sort -u questions | wc -l)" -eq 14 ]
        same "$(cut -c 1 questions | sort -u | tr -d '\n')" LW
    done
    [ "$(judge quiz 1850 2176 1517 --paper 1 --count 150 | grep -o 'Position.*' | sort -u | wc -l)" -eq 150 ]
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
