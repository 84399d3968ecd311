/* One game's part of a paper: its rules, what its problem asks, and the positions. */
#include "teach.h"

static const struct {
    const char *question, *blank;
} wording[] = {{"paper.winner", "paper.winner_blank"},
               {"paper.count", "paper.count_blank"},
               {"paper.list", "paper.list_blank"}};

static struct names rules_of(const struct position *position) {
    struct names sentences = {0};
    struct text all = text_of(board()->rules_sentence(position));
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
        common = (struct names){0};
        common = both;
    }
    return common;
}

/* Ends the line with the position's rules that are among the common ones, or with the others. */
static void show_rules(const struct position *position, const struct names *common, bool among) {
    struct names own = rules_of(position);
    for (size_t i = 0; i < own.count; i++)
        if (has_name(common, own.name[i]) == among) print("%s%s", localized(" ", ""), own.name[i]);
    print("\n\n");
}

/* On paper, 21 9 8 reads as 2198. */
static const char *with_commas(const char *words) {
    struct text parted = {0};
    for (const char *at = words; *at; at++) {
        bool parts_numbers = *at == ' ' && at > words && isdigit((unsigned char)at[-1]) &&
                             isdigit((unsigned char)at[1]);
        if (parts_numbers) text_add_string(&parted, localized(", ", "、"));
        else text_add(&parted, at, 1);
    }
    return text_string(&parted);
}

/* All that the question asks for. */
static const char *answer_line(const struct position *position) {
    struct move *moves;
    size_t count = find_winning_moves(position, &moves);
    struct text list = {0};
    for (size_t i = 0; i < count && rules.answer == MOVE_LIST; i++)
        text_print(&list, "%s%s", i ? localized("; or ", "；或者") : "",
                   board()->move_words(position, moves[i]));
    if (list.size) return spaced(message("winner.one_move", player_name(0), text_string(&list)));
    return rules.answer == MOVE_COUNT ? message("paper.moves", digits(count))
                                      : winner_sentence(position);
}

static void show_answer(const struct position *position) {
    print("%s\n\n", answer_line(position));
    print("```text\n");
    show_outcome(position);
    print("```\n");
}

void show_paper_questions(struct worksheet *sheet, number first, number count) {

    struct position *questions =
        deal_paper(sheet->seed ^ first << 32, (size_t)count, rules.answer != WINNER, &sheet->asked);
    struct names common = common_rules(questions, (size_t)count);
    bool has_names = rules.players[0] != NULL;
    print("\n%s", has_names ? spaced(message("paper.players", player_name(0), player_name(1)))
                            : message("paper.two_players"));
    show_rules(&questions[0], &common, true);
    print("%s\n", message(wording[rules.answer].question,
                          has_names ? player_name(0) : message("paper.first_player")));
    for (size_t i = 0; i < count; i++) {
        print("\n**%llu.** %s", first + i,
              message("paper.position", with_commas(board()->position_words(&questions[i]))));
        show_rules(&questions[i], &common, false);
        if (sheet->answers) show_answer(&questions[i]);
        else print("%s\n", message(wording[rules.answer].blank));
    }
}
