# shellcheck shell=sh
# The problems: their names, their problem.conf and their engines.
# shellcheck disable=SC2034

# In the order of the course.
all_problems() {
    (cd "$JUDGE_ROOT/problems" && grep '^lesson = ' -- */problem.conf /dev/null) |
        sort -n -k 3 | sed 's|/.*||'
}

# Sets id and engine, and the variables of problem.conf that the commands use.
load_problem() {
    case $1 in
    '' | *[!A-Za-z0-9]*) id='?' ;;
    [0-9]*) id=hdu$1 ;;
    HDU*) id=hdu${1#HDU} ;;
    *) id=$1 ;;
    esac
    [ -f "$JUDGE_ROOT/problems/$id/problem.conf" ] ||
        usage_error "unknown problem '$1'; choose from: $(all_problems)"
    engine=$JUDGE_ROOT/build/engine/$id
    title='' idea='' idea_zh='' source='' uuid='' time_limit_ms='' memory_limit_mb=''
    while read -r key _ value || [ -n "$key" ]; do
        case $key in
        title | idea | idea_zh | source | uuid | time_limit_ms | memory_limit_mb)
            eval "$key=\$value"
            ;;
        esac
    done <"$JUDGE_ROOT/problems/$id/problem.conf"
}

# Sets chosen to the full IDs of the problems named, each once, with a space before each.
choose_problems() {
    chosen=''
    for problem; do
        load_problem "$problem"
        case "$chosen " in *" $id "*) ;; *) chosen="$chosen $id" ;; esac
    done
}

# The path of the page README or lesson, in the chosen language.
page() {
    case $JUDGE_LANG in
    zh) echo "$JUDGE_ROOT/problems/$id/$1.zh.md" ;;
    *) echo "$JUDGE_ROOT/problems/$id/$1.md" ;;
    esac
}

# The problem's name as its statement's heading gives it.
heading() { sed -n '1s/^# //p' "$(page README)"; }

# Becomes the engine, for the commands that need nothing after it.
exec_engine() {
    ensure_built
    exec "$engine" "$JUDGE_COMMAND" "command=$JUDGE_COMMAND" "id=$id" "$@"
}
