#!/usr/bin/env bats
# What holds over many papers.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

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
