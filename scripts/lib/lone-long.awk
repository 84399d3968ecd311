# Prints the number of the first line of C that uses `long` other than in `long long` or
# `long double`. Comments and strings do not count.
{
    rest = $0
    code = ""
    while (rest != "") {
        if (in_comment) {
            in_comment = !match(rest, /\*\//)
            rest = in_comment ? "" : substr(rest, RSTART + 2)
        } else if (match(rest, /\/\*|\/\/.*|"([^"\\]|\\.)*"|'([^'\\]|\\.)'/)) {
            code = code substr(rest, 1, RSTART - 1) " "
            in_comment = substr(rest, RSTART, 2) == "/*"
            rest = substr(rest, RSTART + RLENGTH)
        } else {
            code = code rest
            rest = ""
        }
    }
    gsub(/long[ \t]+(long|double)/, "", code)
    if ((" " code " ") ~ /[^A-Za-z0-9_]long[^A-Za-z0-9_]/) {
        print NR
        exit
    }
}
