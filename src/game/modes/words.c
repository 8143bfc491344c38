#include "game/modes/words.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "game/words/bookmark.h"
#include "game/words/misses.h"
#include "game/words/word-layout.h"
#include "game/words/word-lists.h"
#include "store/words/built-in.h"

/* Past this many words to review, the card has no room for its picture. */
#define MAX_LISTED_WITH_PICTURE 6

static int get_most_pairs(const LlkModeContext *context)
{
    return g_settings_get_boolean(context->settings, "more-word-pairs") ? LLK_WORDS_MAX_ON_BOARD
                                                                        : LLK_WORDS_USUAL_ON_BOARD;
}

LlkDealRequest *llk_words_request(const LlkModeContext *context, const char *id)
{
    g_autoptr(LlkWords) list = llk_word_lists_load(context->store, id);

    if (list == NULL)
        return NULL;

    g_auto(LlkBookmark) place = llk_bookmark_prepare(context->store, id, list);
    g_autoptr(LlkWords) board =
        llk_rounds_pick(list, place.marks, get_most_pairs(context), context->random);
    g_autofree char *title = llk_word_lists_dup_title(context->store, id);
    g_autofree char *words = llk_words_format(board);
    LlkSetup setup = llk_mode_new_setup(&llk_words_mode, id, 0);
    LlkPosition layout;

    setup.round = place.round;
    setup.first_types = get_most_pairs(context);
    setup.title = title;
    setup.words = words;
    llk_word_layout_make(board, &layout);
    return llk_deal_request_new(&setup, &layout, llk_words_count(board),
                                llk_random_next(context->random));
}

gboolean llk_words_is_playing(LlkGame *game, const char *id)
{
    return llk_mode_of(game) == &llk_words_mode && !llk_game_is_finished(game) &&
           g_str_equal(llk_game_get_setup(game)->name, id);
}

static LlkWords *parse_board(LlkGame *game)
{
    return llk_words_parse(llk_game_get_setup(game)->words, LLK_WORDS_MAX_ON_BOARD);
}

/* Noting them again changes nothing. */
static void note_misses(const LlkModeContext *context, LlkGame *game)
{
    const char *id = llk_game_get_setup(game)->name;
    g_autoptr(GArray) misses = llk_misses_list(llk_game_get_log(game));
    g_autoptr(LlkWords) board = parse_board(game);
    g_autofree char *title = llk_word_lists_dup_title(context->store, id);

    /* A list that was removed keeps nothing. */
    if (title == NULL || board == NULL)
        return;
    for (int pair = 0; pair < llk_words_count(board); pair++)
        if (llk_misses_involve(misses, pair))
            llk_bookmark_note_miss(context->store, id, llk_words_get(board, pair));
}

static LlkDealRequest *deal_first(const LlkModeContext *context)
{
    return llk_words_request(context, llk_built_in_words_get_id(0));
}

static LlkDealRequest *deal_new(const LlkModeContext *context, LlkGame *game)
{
    LlkDealRequest *request = llk_words_request(context, llk_game_get_setup(game)->name);

    return request != NULL ? request : deal_first(context);
}

/* An untouched board follows its list's name and the number of pairs. */
static LlkDealRequest *renew(const LlkModeContext *context, LlkGame *game, LlkOccasion occasion)
{
    const LlkSetup *setup = llk_game_get_setup(game);

    if (llk_game_is_started(game))
        return NULL;

    g_autofree char *title = llk_word_lists_dup_title(context->store, setup->name);
    const gboolean is_renamed =
        llk_built_in_words_get_title(setup->name) == NULL && g_strcmp0(title, setup->title) != 0;

    return is_renamed || setup->first_types != get_most_pairs(context) ? deal_new(context, game)
                                                                       : NULL;
}

static void enter_win(const LlkModeContext *context, LlkGame *game, LlkResult *result)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    g_autoptr(LlkWords) list = llk_word_lists_load(context->store, setup->name);
    g_autoptr(LlkWords) board = parse_board(game);

    if (list == NULL || board == NULL)
        return;
    note_misses(context, game);
    llk_bookmark_win_round(context->store, setup->name, list, setup->round, board);
}

static char *new_heading(const LlkSetup *setup)
{
    const char *built_in = llk_built_in_words_get_title(setup->name);

    if (built_in != NULL)
        return g_strdup(built_in);
    return g_strdup(setup->title != NULL ? setup->title : _(llk_words_mode.title));
}

static void describe(const LlkModeContext *context, LlkGame *game, GString *line)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    g_auto(LlkBookmark) place = llk_bookmark_load(context->store, setup->name);
    const int total = (int)strlen(place.marks);

    llk_phrase_append(line, g_strdup_printf(_("Round %d"), setup->round));
    if (total > llk_position_count_types(llk_game_get_deal(game)))
        llk_phrase_append(line, g_strdup_printf(_("%d of %d learned"),
                                                llk_bookmark_count(&place, LLK_WORD_DONE), total));
}

static const char *get_tip(const LlkSetup *setup)
{
    return setup->round <= 1 ? _("Match each word with its meaning. The line between them may turn "
                                 "twice at most.")
                             : NULL;
}

static int get_stage(const LlkSetup *setup)
{
    return MAX(setup->round - 1, 0);
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    g_auto(LlkBookmark) place = llk_bookmark_load(context->store, setup->name);
    g_autoptr(LlkWords) review = llk_bookmark_load_review(context->store, setup->name);
    g_autoptr(LlkWords) board = parse_board(game);
    const int total = (int)strlen(place.marks);
    const int left = total - llk_bookmark_count(&place, LLK_WORD_DONE);

    g_free(card->heading);
    card->heading = left > 0 ? g_strdup_printf(_("Round %d Cleared!"), setup->round)
                             : g_strdup(_("List Complete!"));
    if (review != NULL && board != NULL) {
        card->highlight = g_strdup(_("Words to review"));
        card->review = llk_word_review_new(review, board, llk_game_get_log(game));
        if (llk_words_count(review) > MAX_LISTED_WITH_PICTURE)
            card->picture = NULL;
        card->remark = g_strdup(_("You will meet them again soon."));
    } else if (left > 0) {
        card->remark = g_strdup_printf(
            ngettext("No mistakes. %d pair to go.", "No mistakes. %d pairs to go.", (gulong)left),
            left);
    } else if (setup->round > 1) {
        card->moment = LLK_MOMENT_CHAPTER;
        card->picture = "art/trophy.svg";
    }
    if (total > 0)
        llk_card_add_button(card, left > 0 ? _("Next Round") : _("Play Again"), "win.advance");
    llk_card_add_button(card, _("Word Lists"), llk_words_mode.chooser);
}

const LlkMode llk_words_mode = {
    .name = "words",
    .title = N_("Word Games"),
    .chooser = "win.word-games",
    .chooser_label = N_("Word Lists"),
    .deal_first = deal_first,
    .deal_new = deal_new,
    .renew = renew,
    .leave = note_misses,
    .enter_win = enter_win,
    .new_heading = new_heading,
    .describe = describe,
    .get_tip = get_tip,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
