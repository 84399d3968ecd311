#!/usr/bin/env bats
# The documents say what the product does.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load ../helpers

pages() { find "$ROOT/README.md" "$ROOT/problems" "$ROOT/scripts" -name '*.md'; }

without_figures() { sed -E 's/ +[0-9]+ ms +[0-9.]+ MB/ TIME MEMORY/'; }

@test "each transcript is what its command prints" {
    count=0 stale=
    while read -r page; do
        awk '/^```$/ { inside = 0 } inside; /^```console$/ { inside = 1 }' "$page" >shown
        while read -r _ _ arguments; do
            echo "\$ judge $arguments"
            # shellcheck disable=SC2086
            (cd "$ROOT" && judge $arguments </dev/null) || [ $? -eq 1 ]
            count=$((count + 1))
        done < <(grep '^\$ judge ' shown) >printed
        diff <(without_figures <shown) <(without_figures <printed) || stale+=" $page"
    done < <(pages)
    same "$stale" ''
    [ "$count" -ge 29 ]
}

# shellcheck disable=SC2016
inline_code() { awk '/^```/ { inside = !inside; next } !inside' "$@" | grep -o '`[^`]*`' | tr -d '`'; }

# shows PAGE FILE: one of the page's code blocks is the whole file, in both languages.
# shellcheck disable=SC2016
shows() {
    for page in "$ROOT/problems/$1"{,.zh}.md; do
        [[ $(sed 's/^```.*/```/' "$page") == *$'```\n'"$(cat "$2")"$'\n```'* ]] || fail "$page does not show $2"
    done
}

@test "each lesson shows its plain.c in full" {
    for id in $IDS; do
        shows "$id/lesson" "$ROOT/problems/$id/plain.c"
    done
}

# table_by PROGRAM [AMOUNTS]: what search.c or mex.c prints, with other amounts if any are given.
table_by() {
    sed "${2:+/int take/s/{.*/{$2, 0\};/}" "$ROOT/problems/$1" >table.c
    cc -std=c89 -pedantic-errors -o table table.c && ./table
}

@test "the lessons show search.c and mex.c, and what they print" {
    shows matchstick/lesson "$ROOT/problems/search.c"
    table_by search.c >printed
    shows matchstick/lesson printed
    table_by search.c 1,2,4,8,16 >printed
    shows hdu1847/lesson printed
    shows hdu1851/lesson "$ROOT/problems/mex.c"
    table_by mex.c >printed
    shows hdu1851/lesson printed
}

@test "search.c and mex.c agree with the judge on other games" {
    for amounts in 5,2 3,7,30 "$(seq -s , 20)"; do
        values=$(judge table --game "take:$amounts" --to 20 --values)
        same "$(table_by mex.c "$amounts")" "$values"
        lost=$(awk '{ for (i = 1; i <= NF; i++) if ($i == 0) printf " %d", i - 1 }' <<<"$values")
        same "$(table_by search.c "$amounts")" "Lost piles:$lost"
    done
}

@test "each exercise has a hint and then an answer, both folded away" {
    for page in "$ROOT"/problems/{primer,*/lesson}.md; do
        parts=$(grep -oE '^\*\*Exercise|^<details><summary>[A-Za-z]+|^</details>' "$page" | tr -cd 'EHA/')
        [[ $parts =~ ^(EH/A/)+$ ]] || fail "$page: $parts"
    done
}

@test "the course page and the lessons follow the order of judge list" {
    judge list >listed
    while read -r number id; do
        same "$(sed -n "s/^# Lesson \([0-9]*\):.*/\1/p" "$ROOT/problems/$id/lesson.md")" "$number"
        echo "$id"
    done < <(sed -n 's/^| \([0-9]*\) | \[\([a-z0-9]*\)\].*/\1 \2/p' "$ROOT/problems/README.md") >course
    [ "$(wc -l <course)" -eq 14 ]
    same "$(awk '{ print $1 }' listed | grep -Fxf course)" "$(cat course)"
}

@test "no lesson uses a term before the one that teaches it" {
    while read -r first term; do
        for id in $IDS; do
            number=$(sed -n 's/^lesson = //p' "$ROOT/problems/$id/problem.conf")
            [ "$number" -ge "$first" ] ||
                ! sed '/^## Problems to try next/,$d' "$ROOT/problems/$id/lesson.md" | grep -iE "$term" ||
                fail "lesson $number"
        done
    done <<'END'
2 XOR|binary
5 Grundy|mex|induction
6 misère
7 O\(
8 stress test
11 Fibonacci
END
}

@test "each statement shows its sample, and keeps to the subset" {
    for id in $IDS; do
        for page in "$ROOT/problems/$id"/README*.md; do
            awk '/^```/ { fences++; next } fences == 1' "$page" | cmp - "$ROOT/testdata/$id/00-sample.in"
            awk '/^```/ { fences++; next } fences == 3' "$page" | cmp - "$ROOT/testdata/$id/00-sample.out"
            [ "$(grep -c '^## ' "$page")" -eq 4 ]
            run -1 grep -E '^([-*>|]|[0-9]+\. |###)|\*\*|\]\(' "$page"
        done
        run -1 grep '[^ -~]' "$ROOT/problems/$id/README.md"
    done
}

outline() { grep -oE '^(#+ |- |[0-9]\. |\||</?details>|```[a-z]*|\$ judge [a-z]+ [a-z0-9]+)' "$1"; }

@test "each page under problems has a Chinese twin with the same outline" {
    for page in "$ROOT"/problems/{README,primer,any-problem,*/README,*/lesson}.md; do
        same "$(outline "${page%.md}.zh.md")" "$(outline "$page")" || fail "$page"
    done
}

@test "the course has the same formulas and commands in both languages" {
    for page in "$ROOT"/problems/{README,primer,any-problem,*/lesson}.md; do
        diff <(inline_code "$page" | sort -u) <(inline_code "${page%.md}.zh.md" | sort -u) || fail "$page"
    done
}

@test "links lead somewhere" {
    while read -r page; do
        while read -r link; do
            [ -e "${page%/*}/$link" ] || fail "$page: $link"
        done < <(grep -oE '\]\([^)#]+' "$page" | cut -c 3- | grep -v '^https:')
    done < <(pages)
}
