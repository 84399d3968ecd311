/* One game's part of a paper: its rules, what its problem asks, and the positions. */
#include "teach.h"

/* By the kind of answer. */
static const char *const asks[] = {"paper.winner", "paper.count", "paper.list"};
static const char *const blanks[] = {"paper.winner_blank", "paper.count_blank", "paper.list_blank"};

/* The words, then those sentences of a question's rules that all questions share, or the others. */
static void show_with_rules(const char *words, size_t question, const struct names *rules,
                            bool shared) {
    for (const char *start = rules->name[question], *at = start; *at; start = at) {
        while (*at && !skip(&at, ". ") && !skip(&at, "。")) at++;
        const char *sentence = substring(start, (size_t)(at - start) - (at[-1] == ' '));
        bool in_all = true;
        for (size_t i = 0; i < rules->count; i++)
            in_all &= strstr(rules->name[i], sentence) != NULL;
        if (in_all == shared) words = and_then(words, sentence);
    }
    print("\n%s\n\n", words);
}

/* On paper, 21 9 8 reads as 2198. */
static const char *numbers_apart(const char *words) {
    for (const char *at = words + 1; *at; at++)
        if (*at == ' ' && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
            return join_words("join.comma", between(words, at), numbers_apart(at + 1));
    return words;
}

/* All that the question asks for. */
static const char *answer_line(struct position position) {
    const struct rules *rules = position.rules;
    struct moves moves = winning_moves(position);
    const char *list = "";
    for (size_t i = 0; i < moves.count && rules->answer == MOVE_LIST; i++)
        list = join_words("join.moves", list, rules->game->move_words(position, moves.at[i]));
    if (*list) return spaced(message("winner.one_move", player_name(rules, 0), list));
    if (rules->answer == MOVE_COUNT) return message("paper.moves", digits(moves.count));
    return winner_sentence(position);
}

void show_paper_questions(const struct rules *rules, struct worksheet *sheet, number first,
                          number count) {
    const struct position *questions = deal_paper(rules, sheet, first, (size_t)count);
    struct names texts = {0};
    do add_name(&texts, rules->game->rules_sentence(questions[texts.count]));
    while (texts.count < count);
    const char *name = rules->players[0];
    const char *players = name ? spaced(message("paper.players", name, rules->players[1]))
                               : message("paper.two_players");
    show_with_rules(players, 0, &texts, true);
    print("%s\n", message(asks[rules->answer], name ? name : message("paper.first_player")));
    for (size_t i = 0; i < count; i++) {
        const char *words =
            message("paper.position", numbers_apart(rules->game->position_words(questions[i])));
        show_with_rules(format("**%llu.** %s", first + i, words), i, &texts, false);
        words = sheet->answers ? answer_line(questions[i]) : message(blanks[rules->answer]);
        /* The points add up to 100, and what is left over goes to the last questions. */
        number points = sheet->count > 100 ? 1 : (99 + first + i) / sheet->count;
        print("%s\n", message("paper.points", words, digits(points)));
        if (!sheet->answers) continue;
        print("\n```text\n");
        show_outcome(questions[i]);
        print("```\n");
    }
}
