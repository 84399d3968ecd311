#!/usr/bin/env bats
# judge show: Markdown as a web page, and as text to read
# shellcheck disable=SC2154,SC2016 # helpers.bash and bats set the variables; the backquotes are Markdown
load ../helpers

# shows FORMAT [OPTION...]: the Markdown on stdin, as the statement of a problem of one's own.
shows() {
    [ -d own ] || judge new own --game nim >/dev/null
    cat >own/README.md
    judge show own --format "$@"
}

body() { sed '1,/^<body>$/d; /^<\/body>$/,$d' | tr -d '\n'; }

EXERCISES='Q one?

<details><summary>Hint</summary>

h one

</details>
<details>
<summary>Answer</summary>

a one

</details>

Q two?

<details><summary>Hint</summary>h two</details>
<details><summary>Answer</summary>a two</details>'

@test "each kind of block and mark becomes its element" {
    same "$(shows html <<'PAGE' | body
## A `b`
*c* **d `**`** [e](https://x.org/?a&b) [f](lesson.md)
47. goes on

3. g
   h
   - i
4. j

| k | l |
|--:|---|
| `m \| n` | o |

> p

<!-- q -->
```c
r < *s*
```
PAGE
    )" '<h2>A <code>b</code></h2><p><em>c</em> <strong>d <code>**</code></strong> <a href="https://x.org/?a&amp;b">e</a> f47. goes on</p><ol start="3"><li><p>gh</p><ul><li><p>i</p></li></ul></li><li><p>j</p></li></ol><table><tr><th>k</th><th>l</th></tr><tr><td><code>m | n</code></td><td>o</td></tr></table><blockquote><p>p</p></blockquote><pre>r &lt; *s*</pre>'
}

@test "a formula, a tag or a script stays text" {
    same "$(shows html <<<'2*3*4 a * b * c a_1 + a_2 ____ \*x\* `y <script> [z](javascript:f) [w](http://"x)' | body)" \
        '<p>2*3*4 a * b * c a_1 + a_2 ____ *x* `y &lt;script&gt; z <a href="http://&quot;x">w</a></p>'
    shows html <<<'# </title>&' | grep -qx '<title>&lt;/title&gt;&amp;</title>'
}

@test "a line's end in Chinese is no space, and a file from Windows reads the same" {
    same "$(printf '\357\273\277# 题\r\n\r\n先手，\r\n后手 a\r\nb\r\n' | shows text)" $'题\n==\n\n先手，后手 a b'
}

@test "in text, the hints and then the answers move to the end" {
    same "$(shows text <<<"$EXERCISES" | grep '[a-z]' | tr '\n' '|')" \
        'Q one?|(At the end: Hint 1, Answer 1.)|Q two?|(At the end: Hint 2, Answer 2.)|Hint 1|h one|Hint 2|h two|Answer 1|a one|Answer 2|a two|'
}

@test "in a page, the answers are folded for the screen, and at the end for paper" {
    page=$(shows html <<<"$EXERCISES" | body)
    screen=${page%%<div class=\"only-print\">*} paper=${page#"$screen"}
    [[ $screen == *'Q one?</p><details><summary>Hint</summary><p>h one</p></details><details><summary>Answer'* ]]
    [[ $paper == *'Q two?'*'h one'*'h two</p><hr><h3>Answer 1</h3><p>a one</p>'* && $paper != *details* ]]
}

@test "every page of the course comes out whole, with no marks left, and its prose fits the screen" {
    for page in primer course $IDS; do
        for language in en zh; do
            "$ROOT/build/bin/judge" show "$page" --lesson --lang "$language" --format html | sed '1,/^<body>$/d' >>all.html
        done
        "$ROOT/build/bin/judge" show "$page" --lesson --format text >>all.txt
    done
    same "$(grep -c '^<details>' all.html)" "$(cat "$ROOT"/problems/{,*/}*.md | grep -c '^<details>')"
    same "$(sed '/^<pre>/,/^<\/pre>/d; s/<code>[^<]*<//g' all.html | grep -E '\*\*|`|\]\(|&lt;/?(details|summary)|^<p>(#|\||- )')" ''
    same "$(awk 'length > 80 && !/[^ -~]/' all.txt | grep -vFf <(cat "$ROOT"/problems/{,*/}*.c | grep '.\{20\}'))" ''
}

@test "the primer is a page too, and a page goes to a file" {
    judge show primer --lang zh | cmp - "$ROOT/problems/primer.zh.md"
    run -0 judge show primer --out primer.html
    [[ $output == '' && $(head -n 1 primer.html) == '<!DOCTYPE html>' ]]
    judge show 1907 --format text --out page.txt
    judge show 1907 --format text | cmp - page.txt
    run -2 judge show ../README
}
