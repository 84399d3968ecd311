# Every game with up to `piles` piles of 0..7, as an input file. It shares no code with the engine.
#   -v counted=1   the file starts with the number of games; otherwise it ends with 0
#   -v limits=1    each pile has a limit of 1..7
function power(base, exponent) { return exponent ? base * power(base, exponent - 1) : 1 }
BEGIN {
    choices = limits ? 56 : 8
    for (count = 1; count <= piles; count++) games += power(choices, count)
    if (counted) print games
    for (count = 1; count <= piles; count++)
        for (code = 0; code < power(choices, count); code++) {
            line = count
            for (i = 0; i < count; i++) {
                choice = int(code / power(choices, i)) % choices
                line = line " " choice % 8 (limits ? " " (int(choice / 8) + 1) : "")
            }
            print line
        }
    if (!counted) print 0
}
