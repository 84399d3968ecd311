# Writes the input's numbers again with random spacing of every tolerated kind. The first line is
# padded so that the solutions' 65536-byte buffer ends `early` bytes into the rest.
BEGIN {
    kinds = split(" |\n|\r\n|\r|\t|\n\n|  | \r\n|\302\240|\343\200\200|\343\200\200\302\240", spaces, /[|]/)
    printf "\357\273\277"
    for (i = 3 + early; i < 65536; i++) printf " "
}
function random(below) {
    seed = (seed * 75 + 74) % 65537
    return seed % below
}
{
    for (i = 1; i <= NF; i++) {
        printf "%s%s%s", gap, (random(9) ? "" : "00"), $i
        gap = spaces[random(kinds) + 1]
    }
}
END { printf "%s", (random(2) ? "" : "\r\n\032") }
