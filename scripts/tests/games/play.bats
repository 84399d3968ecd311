#!/usr/bin/env bats
# judge play
# shellcheck disable=SC2154,SC2030,SC2031 # helpers.bash and bats set the variables
load ../helpers

plays() { printf '%b' "$1" | judge play "${@:2}"; }

@test "right play wins, under either rule" {
    run -0 plays '2 1\n2 1\n' 2176 1 2
    same "$(last_line)" 'You win.'
    run -0 plays '2 2\r\n' 1907 1 2
    says '> 2 2 You take 2'
    same "$(last_line)" 'You win.'
    run -0 plays '9\n9' 1517 162
    same "$(last_line)" 'You win.'
    run -0 plays '2\n' matchstick 3 --second
    same "$(last_line)" 'You win.'
}

@test "a hint shows what to type, and typing that or the hint's own words makes the move" {
    for game in '2147 5 4' '2147 4 5' '1527 8 4' '2176 3 6 9' '2176 5' '1849 3 5' '1517 55' '2516 18:5' \
        '--game octal:0.77 7' '--game octal:4.0 4'; do
        # shellcheck disable=SC2086
        hint=$(plays 'hint\n' $game | tr '\n' ' ' | sed 's/.*Hint: //; s/ >.*//')
        for typed in "${hint#*Type: }" "${hint% Type: *}"; do
            # shellcheck disable=SC2086
            run -0 plays "$typed\n" $game
            says "You ${hint% Type: *}"
        done
    done
}

@test "a printed move may be typed up to its comma, unless that fits two moves" {
    run -0 plays 'move down\n' 2147 5 4
    says 'You move down, leaving 4 x 4.'
    run -0 plays '向左下移动\n' 2147 5 4 --lang zh
    says '你：向左下移动，剩下 4 x 3。'
    run -0 plays '把棋子2从第5格移到第3格。\n' 1849 3 5 --lang zh
    says '你：把棋子 2 从第 5 格移到第 3 格。'
    run -0 plays 'move piece 2 from square 4 to 3\n' 1849 3 5
    never_says 'You move'
    run -0 plays 'split pile 1\n' --game octal:4.0 6
    never_says 'You split'
}

@test "a loss points to the move that threw the win away" {
    run -0 plays '1\n1\n1\n' matchstick 8 --take 2
    says 'Your move 1 gave the win away'
    run -0 plays '2\n1\n1\n' matchstick 8
    says 'Your move 2 gave the win away. The position was: a pile of 5.'
    says 'A winning move: take 2, leaving 3.'
    same "$(last_line)" 'You lose.'
    run -0 plays '1 1\n' 2176 1 1
    says 'lost from the start'
}

@test "an illegal move is explained and asked again; the end of input quits" {
    run -0 plays 'what\n0 1\n3 1\n1 0\n1 6\n1 5\n' 1851 5:4 2:2
    says '> what Type PILE COUNT'
    says '> 0 1 There is no such pile: they are numbered 1..2. > 3 1 There is no such pile'
    says 'You cannot pass'
    says 'That pile has only 5.'
    says 'A move takes at most 4'
    same "$(last_line)" 'You quit.'
    run -0 plays '10\nquit\n9\n' 1517 5
    says 'from 2 to 9'
    same "$(last_line)" 'You quit.'
}

@test "hint and undo" {
    run -0 plays 'undo\n2 2\nhint\nundo\nhint\n' 1849 2 3
    says 'no move to take back'
    says 'No move wins from here'
    says 'taken back. piece 1 2 | . . o . piece 2 3 | . . . o > hint Hint: move piece 2 from square 3 to 2.'
}

@test "the commands work in Chinese, and so do wide digits" {
    run -0 plays '２　２\n悔棋\n提示\n退出\n2 1\n' 1849 2 3
    says 'You move piece 2 from square 3 to 1.'
    says '> 悔棋 Your last move is taken back.'
    says '> 提示 Hint: move piece 2 from square 3 to 2. Type: 2 1 > 退出 You quit.'
    run -0 plays '\0314\0341\0312\0276\n' 1849 2 3 --lang zh # in GBK
    says '提示：把棋子 2'
}

@test "a command may be one letter, and a move may be typed in words" {
    run -0 plays 'H\n取2\nu\ntake 1\nq\n1\n' matchstick 8
    says '> H Hint: take 2, leaving 6. Type: 2 > 取2 You take 2, leaving 6.'
    says '> u Your last move is taken back.'
    says '> take 1 You take 1, leaving 7.'
    says '> q You quit.'
    for move in 'take 2 from pile 3' 'pile 3 take 2' '从第3堆取走2个' '3堆取2'; do
        run -0 plays "$move\n" 2176 3 6 9
        says 'You take 2 from pile 3'
    done
    run -0 plays '乘以4\n' 1517 55
    says 'You multiply by 4'
    run -0 plays 'take 1 from pile 1\n' 1527 5 8 # not 1 1, which takes from both
    says 'You take 1 from pile 1, leaving 4 and 8.'
}

@test "each kind of game has its own way to type a move, and its own objections" {
    run -0 plays '2\n6 0\n1 2\n0 0\n1 1\n' --game wythoff 5 8
    says '> 2 Type what you take from each pile'
    says 'That pile has only 5.'
    says 'From both piles you must take the same number.'
    says 'You cannot pass'
    says 'You take 1 from both piles, leaving 4 and 7.'
    run -0 plays '12\n1\n9\n' --game fibonacci-nim 12
    says 'A move takes at most 11'
    says 'I take 1, leaving 10. a pile of 10 (take 1..2) > 9 A move takes at most 2'
    run -0 plays '1 3\n1 1 9\n1 1 3\nundo\n1 1 2\n2 1\n1 1\n' --game octal:0.77 5
    [ "$(grep -c 'not a legal move' <<<"$output")" -eq 2 ]
    says 'You take 1 from pile 1, leaving 1 there and 3 as pile 2.'
    says 'taken back. pile 1 5 ooooo >'
    run -0 plays '2 0\n1 1\n' --game coin 2 2
    says '. o . . > 2 0 That is not a legal move.'
    same "$(last_line)" 'You win.'
    run -0 plays '2\n3\n' --game take:1,3,4 --misere 4
    says 'not a legal move'
    same "$(last_line)" 'You win.'
}

@test "a dealt game of any kind can be won" {
    for game in take:1,3,4 'take:20,33 --misere' 'take:powers --second' octal:0.07 nim wythoff fibonacci-nim coin; do
        # shellcheck disable=SC2086
        run -0 plays 'hint\n' --game $game --seed 3
        says 'Hint:'
    done
}

@test "where the moves are input, a deal has the usual ones, or those that are asked for" {
    run -0 plays '' 1536 --seed 2
    says 'A move takes 2 or 5 from'
    run -0 plays 'hint\n' 1536 --seed 2 --take 1,3,4
    says 'A move takes 1, 3 or 4 from'
    says 'Hint:'
}

@test "a dealt position can be won" {
    for id in $IDS; do
        for options in '--seed 1' '--seed 2' '--seed 3 --second'; do
            # shellcheck disable=SC2086
            run -0 plays 'hint\n' "$id" $options
            says 'Hint:'
        done
    done
}
