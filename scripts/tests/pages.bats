#!/usr/bin/env bats
# The documents say what the product does.
# shellcheck disable=SC2154 # helpers.bash and bats set the variables
load helpers

pages() { find "$ROOT/README.md" "$ROOT/problems" "$ROOT/scripts" -name '*.md'; }

without_figures() { sed -E 's/ +[0-9]+ ms +[0-9.]+ MB/ TIME MEMORY/'; }

@test "each transcript is what its command prints" {
    count=0
    while read -r page; do
        awk '/^```$/ { inside = 0 } inside; /^```console$/ { inside = 1 }' "$page" >shown
        while read -r _ _ arguments; do
            echo "\$ judge $arguments"
            # shellcheck disable=SC2086
            (cd "$ROOT" && judge $arguments </dev/null) || [ $? -eq 1 ]
            count=$((count + 1))
        done < <(grep '^\$ judge ' shown) >printed
        diff <(without_figures <shown) <(without_figures <printed) || fail "$page"
    done < <(pages)
    [ "$count" -ge 29 ]
}

@test "the commands of the class plan run" {
    mkdir homework
    cp "$ROOT/solutions/hdu2176.c" homework/
    cp "$ROOT/solutions/hdu1849.c" mine.c
    # shellcheck disable=SC2016
    plan() { grep -o '`judge [^`]*`' "$ROOT/problems/$1" | tr -d '`'; }
    same "$(plan README.zh.md)" "$(plan README.md)"
    [ "$(plan README.md | wc -l)" -ge 10 ]
    while read -r _ arguments; do
        # shellcheck disable=SC2086
        judge $arguments </dev/null >/dev/null
    done < <(plan README.md)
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

outline() { grep -oE '^(#+ |- |[0-9]\. |\$ judge [a-z]+ [a-z0-9]+)' "$1"; }

@test "each page under problems has a Chinese twin with the same outline" {
    for page in "$ROOT/problems/README.md" "$ROOT"/problems/*/{README,lesson}.md; do
        same "$(outline "${page%.md}.zh.md")" "$(outline "$page")"
    done
}

@test "links lead somewhere" {
    while read -r page; do
        while read -r link; do
            [ -e "${page%/*}/$link" ] || fail "$page: $link"
        done < <(grep -oE '\]\([^):#]+' "$page" | cut -c 3-)
    done < <(pages)
}
