# shellcheck shell=sh
# Options and help. A command's header comment is its help.

help_text() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$JUDGE_ROOT/scripts/commands/$JUDGE_COMMAND"; }

usage_error() { die "$1" "$(help_text | sed -n '/^Usage:/,/^$/p; /^Example:/p' | sed '/^$/d')"; }

# parse_options 'flag valued=' "$@" sets opt_flag and opt_valued; --lang is always taken.
# The other words come back with: eval "set -- $operands". Only their numbers are evaluated.
# shellcheck disable=SC2016,SC2034
parse_options() {
    known=" $1 lang= "
    shift
    for name in $known; do set_option "${name%=}" ''; done
    operands='"$@"'
    for word; do
        case $word in
        -?*)
            sort_words "$@"
            break
            ;;
        esac
    done
    case ${opt_lang-} in
    '') ;;
    en | zh) JUDGE_LANG=$opt_lang ;;
    *) usage_error "--lang takes en or zh, not '$opt_lang'" ;;
    esac
}

sort_words() {
    operands='' index=0 pending='' options_ended=''
    for word; do
        index=$((index + 1))
        case $pending$options_ended:$word in
        :--) options_ended=-- ;;
        :-h | :--help) help_text && finish 0 ;;
        :-[0-9]*) usage_error "'$word' is negative" ;;
        :-?*) take_option "$word" ;;
        :* | --:*) operands="$operands \"\${$index}\"" ;;
        *) take_option "--$pending=$word" ;;
        esac
    done
    [ -z "$pending" ] || usage_error "--$pending needs a value"
}

take_option() {
    name=${1#--} pending=''
    case $name in
    *=*) wanted=${name%%=*}= ;;
    *) wanted=$name ;;
    esac
    for option in $known; do
        case $option in
        "$wanted=") pending=$name ;;
        "$wanted")
            case $name in *=*) ;; *) name=$name=yes ;; esac
            [ -n "${name#*=}" ] || usage_error "--${name%%=*} needs a value"
            set_option "${name%%=*}" "${name#*=}"
            ;;
        *) continue ;;
        esac
        return 0
    done
    usage_error "unknown option '$1'"
}

set_option() {
    case $1 in
    *-*) set_option "${1%%-*}_${1#*-}" "$2" ;;
    *) eval "opt_$1=\$2" ;;
    esac
}

# check_number NAME VALUE LEAST MOST; an empty value stands for an option that was not given.
check_number() {
    case $2 in
    '') return ;;
    *[!0-9]* | 0?*) ;;
    *) [ "$2" -ge "$3" ] 2>/dev/null && [ "$2" -le "$4" ] && return ;;
    esac
    usage_error "--$1 takes a whole number from $3 to $4, not '$2'"
}

# Sets seed to $1, or to a fresh one.
choose_seed() {
    check_number seed "$1" 0 9223372036854775807
    # shellcheck disable=SC2034
    seed=${1:-$(awk -v process=$$ 'BEGIN { srand(); print (srand() + process * 7919) % 100000 }')}
}
