# Prints one CSV record. The first field is $CSV_FIRST, which may hold line ends; the others are
# the lines of the input.
function field(text) {
    gsub(/[\001-\010\013\014\016-\037\177]/, "?", text)
    if (text ~ /^[-=+@\t\r]/) text = "'" text # or a spreadsheet would take it for a formula
    if (text ~ /[",\r\n]/) {
        gsub(/"/, "\"\"", text)
        text = "\"" text "\""
    }
    return text
}
BEGIN { printf "%s", field(ENVIRON["CSV_FIRST"]) }
{ printf ",%s", field($0) }
END { printf "\r\n" }
