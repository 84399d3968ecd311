# shellcheck shell=sh
# Writes the loaded problem as an ICPC package or as an FPS item.
# shellcheck disable=SC2154 # the problem's variables come from problems.sh

# A statement's sections are: 0 the story, 1 input, 2 output, 3 the sample, then the notes.
# render FORMAT PAGE FROM TO [bare]
render() {
    awk -v "format=$1" -v "from=$3" -v "to=$4" -v "bare=${5:+1}" -f "$JUDGE_ROOT/scripts/lib/markdown.awk" <"$2"
}

seconds() { awk -v "ms=$time_limit_ms" 'BEGIN { print ms / 1000 }'; }

# each_test FUNCTION: calls it with each test's path, less its ending.
each_test() {
    for input in "$JUDGE_ROOT/testdata/$id"/*.in "$JUDGE_ROOT/build/tests/$id"/*.in; do
        "$1" "${input%.in}"
    done
}

copy_test() {
    case ${1##*/} in
    00-sample) group=sample ;;
    *) group=secret ;;
    esac
    cat "$1.in" >"$package/data/$group/${1##*/}.in"
    cat "$1.out" >"$package/data/$group/${1##*/}.ans"
}

# Kattis prints the sample by itself, and its LaTeX statement is the English one.
write_statements() {
    english=$JUDGE_ROOT/problems/$id/README.md
    { render tex "$english" 0 2 && render tex "$english" 4 99; } >"$1/problem.en.tex"
    cat "$(page README)" >"$1/problem.md"
    {
        printf '<!DOCTYPE html>\n<meta charset="utf-8">\n'
        render html "$(page README)" 0 99
    } >"$1/problem.html"
}

# The validator is the engine's own reader, as one folder of C that builds by itself.
write_validator() {
    for file in base/text.c base/text.h game/game.h game/input.h game/input.c game/reader.c \
        game/position.c game/heaps.c game/multiplication.c tools/validator.c; do
        cat "$JUDGE_ROOT/scripts/src/$file" >"$1/${file#*/}"
    done
    cat "$JUDGE_ROOT/problems/$id/rules.c" >"$1/rules.c"
}

write_submissions() {
    cat "$JUDGE_ROOT/solutions/$id.c" >"$1/accepted/$id.c"
    for file in "$JUDGE_ROOT/problems/$id"/mistakes/*.c; do
        [ -f "$file" ] || continue
        case $(sed -n 's/.*Verdict: //p' "$file") in
        WA) folder=$1/wrong_answer ;;
        TLE) folder=$1/time_limit_exceeded ;;
        *) continue ;;
        esac
        mkdir -p "$folder"
        cat "$file" >"$folder/${file##*/}"
    done
}

write_icpc() {
    package=$1
    mkdir -p "$package/data/sample" "$package/data/secret" "$package/problem_statement" \
        "$package/input_validators/validate" "$package/submissions/accepted"
    cat >"$package/problem.yaml" <<YAML
name: '$(printf '%s\n' "$title" | sed "s/'/''/g")'
uuid: $uuid
source: '$(printf '%s\n' "$source" | sed "s/'/''/g")'
license: unknown
limits:
  memory: $memory_limit_mb
validator_flags: case_sensitive space_change_sensitive
YAML
    echo "timelimit = $(seconds)" >"$package/domjudge-problem.ini"
    write_statements "$package/problem_statement"
    each_test copy_test
    write_validator "$package/input_validators/validate"
    write_submissions "$package/submissions"
}

# A fixed date and order make two zips the same. DOMjudge wants no top folder in it.
write_zip() (
    cd "$1" || exit
    export TZ=UTC0
    find . -type f -exec touch -t 200001010000 {} +
    find . -type f | sed 's|^\./||' | sort | ZIPOPT='' zip -q -X "$1.zip" -@
)

# element 'NAME [ATTRIBUTE]' wraps its input in CDATA.
element() {
    printf '<%s><![CDATA[' "$1"
    sed 's/]]>/]]]]><![CDATA[>/g'
    printf ']]></%s>\n' "${1%% *}"
}

# Both importers store the sample apart, and Hydro does not judge on it; so it is a test too.
write_fps_test() {
    element test_input <"$1.in"
    element test_output <"$1.out"
}

write_fps_item() {
    echo '<item>'
    printf '<title>%s</title>\n' "$(render html "$(page README)" 0 0 | sed -n '1s/<[^>]*>//gp')"
    printf '<time_limit unit="s">%s</time_limit>\n' "$(seconds)"
    printf '<memory_limit unit="mb">%s</memory_limit>\n' "$memory_limit_mb"
    render html "$(page README)" 0 0 bare | element description
    render html "$(page README)" 1 1 bare | element input
    render html "$(page README)" 2 2 bare | element output
    element sample_input <"$JUDGE_ROOT/testdata/$id/00-sample.in"
    element sample_output <"$JUDGE_ROOT/testdata/$id/00-sample.out"
    each_test write_fps_test
    render html "$(page README)" 4 99 bare | element hint
    printf '<source>%s</source>\n' "$(printf '%s\n' "$source" | sed 's/&/\&amp;/g; s/</\&lt;/g')"
    element 'solution language="C"' <"$JUDGE_ROOT/solutions/$id.c"
    echo '</item>'
}
