/* One game's part of a paper: its rules, what its problem asks, and the positions. */
#include "teach.h"

static const struct {
    const char *question, *blank;
} wording[] = {{"paper.winner", "paper.winner_blank"},
               {"paper.count", "paper.count_blank"},
               {"paper.list", "paper.list_blank"}};

static struct names rules_of(const struct position *position) {
    struct names sentences = {0};
    struct text all = text_of(position->rules->board->rules_sentence(position));
    for (const char *start = all.bytes, *at = start; *at; start = at) {
        while (*at && !skip(&at, ". ") && !skip(&at, "。")) at++;
        add_name_from(&sentences, start, (size_t)(at - start) - (at[-1] == ' '));
    }
    return sentences;
}

static struct names common_rules(const struct position *questions, size_t count) {
    struct names common = rules_of(&questions[0]);
    for (size_t i = 1; i < count; i++) {
        struct names own = rules_of(&questions[i]), both = {0};
        for (size_t k = 0; k < common.count; k++)
            if (has_name(&own, common.name[k])) add_name(&both, common.name[k]);

        common = both;
    }
    return common;
}

/* The words, then the position's rules that are among the common ones, or else the others. */
static void show_with_rules(const char *words, const struct position *position,
                            const struct names *common, bool among) {
    struct names own = rules_of(position);
    for (size_t i = 0; i < own.count; i++)
        if (has_name(common, own.name[i]) == among)
            words = join_words("join.space", words, own.name[i]);
    print("\n%s\n\n", words);
}

/* On paper, 21 9 8 reads as 2198. */
static const char *with_commas(const char *words) {
    for (const char *at = words + 1; *at; at++)
        if (*at == ' ' && isdigit((unsigned char)at[-1]) && isdigit((unsigned char)at[1]))
            return join_words("join.comma", substring(words, (size_t)(at - words)),
                              with_commas(at + 1));
    return words;
}

/* All that the question asks for. */
static const char *answer_line(const struct position *position) {
    const struct rules *rules = position->rules;
    struct move *moves;
    size_t count = find_winning_moves(position, &moves);
    const char *list = "";
    for (size_t i = 0; i < count && rules->answer == MOVE_LIST; i++)
        list = join_words("join.moves", list, rules->board->move_words(position, moves[i]));
    if (*list) return spaced(message("winner.one_move", player_name(rules, 0), list));
    return rules->answer == MOVE_COUNT ? message("paper.moves", digits(count))
                                       : winner_sentence(position);
}

/* They add up to 100, and what is left over goes to the last questions. */
static const char *points_of(number question, number count) {
    return digits(count > 100 ? 1 : (100 + question - 1) / count);
}

static void show_answer(const struct position *position) {
    print("\n```text\n");
    show_outcome(position);
    print("```\n");
}

void show_paper_questions(const struct rules *rules, struct worksheet *sheet, number first,
                          number count) {

    struct position *questions = deal_paper(rules, sheet, first, (size_t)count);
    struct names common = common_rules(questions, (size_t)count);
    bool has_names = rules->players[0] != NULL;
    show_with_rules(
        has_names ? spaced(message("paper.players", player_name(rules, 0), player_name(rules, 1)))
                  : message("paper.two_players"),
        &questions[0], &common, true);
    print("%s\n", message(wording[rules->answer].question,
                          has_names ? player_name(rules, 0) : message("paper.first_player")));
    for (size_t i = 0; i < count; i++) {
        const char *words =
            message("paper.position", with_commas(rules->board->position_words(&questions[i])));
        show_with_rules(format("**%llu.** %s", first + i, words), &questions[i], &common, false);
        const char *line =
            sheet->answers ? answer_line(&questions[i]) : message(wording[rules->answer].blank);
        print("%s\n", message("paper.points", line, points_of(first + i, sheet->count)));
        if (sheet->answers) show_answer(&questions[i]);
    }
}
