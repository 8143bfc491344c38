#include "game/modes/file.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/deal.h"
#include "game/editor/flaws.h"
#include "game/modes/words.h"
#include "game/preferences.h"

/* How the setup's name starts for a board that gave no time of its own. */
#define PREFERRED_TIME "preferred-time"
/* How it ends for one of the player's own boards, with the id after this. */
#define OWN_BOARD "own-"
/* Of the board that the time in Preferences is meant for. */
#define USUAL_TILES 84
#define LEAST_SHAPE_TILES 4

static int get_preferred_time_limit(const LlkModeContext *context, const LlkPosition *board)
{
    const int tiles = llk_position_count_tiles(board);

    return llk_scale_time_limit(llk_preferences_get_time_limit(context->settings), USUAL_TILES,
                                MAX(tiles, USUAL_TILES));
}

LlkDealRequest *llk_file_request(const LlkModeContext *context, const LlkBoardFile *file,
                                 const char *fallback_title, GError **error)
{
    LlkSetup setup = file->time_limit != LLK_TIME_UNSET
                         ? llk_mode_new_setup(&llk_file_mode, "", file->time_limit)
                         : llk_mode_new_setup(&llk_file_mode, PREFERRED_TIME,
                                              get_preferred_time_limit(context, &file->position));

    if (llk_position_count_tiles(&file->position) == 0) {
        g_set_error_literal(
            error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID,
            _("The moves in this file already clear the board, so nothing is left to play."));
        return NULL;
    }
    setup.title = file->title != NULL ? file->title : (char *)fallback_title;
    setup.words = file->words;

    LlkDealRequest *request = llk_deal_request_new(&setup, &file->position, file->types,
                                                   llk_random_next(context->random));
    request->is_built_in = FALSE;
    return request;
}

LlkDealRequest *llk_file_request_own(const LlkModeContext *context, const char *id,
                                     const LlkDesign *design, const char *title, GError **error)
{
    const LlkFlaw flaw = llk_flaw_find(&design->layout);

    if (flaw.kind != LLK_FLAW_NONE) {
        g_autofree char *cause = llk_flaw_describe(&flaw);

        g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID, cause);
        return NULL;
    }

    g_autoptr(LlkBoardFile) file = llk_design_to_file(design, title);
    LlkDealRequest *request = llk_file_request(context, file, _("Untitled Board"), error);

    g_strlcat(request->setup.name, OWN_BOARD, sizeof request->setup.name);
    g_strlcat(request->setup.name, id, sizeof request->setup.name);
    return request;
}

const char *llk_file_get_own_id(LlkGame *game)
{
    const char *mark = strstr(llk_game_get_setup(game)->name, OWN_BOARD);

    return llk_mode_of(game) == &llk_file_mode && mark != NULL ? mark + strlen(OWN_BOARD) : NULL;
}

static gboolean has_preferred_time(const LlkSetup *setup)
{
    return g_str_has_prefix(setup->name, PREFERRED_TIME);
}

LlkDesign llk_design_from_game(LlkGame *game)
{
    const LlkSetup *setup = llk_game_get_setup(game);
    const LlkPosition *deal = llk_game_get_deal(game);
    const int types = llk_position_count_types(deal);

    return llk_design_from(deal,
                           types == llk_deal_default_types(deal) ? LLK_TYPES_AUTOMATIC : types,
                           has_preferred_time(setup) ? LLK_TIME_UNSET : setup->time_limit);
}

gboolean llk_file_could_be_shape(LlkGame *game)
{
    const LlkPosition *deal = llk_game_get_deal(game);

    return llk_mode_of(game) == &llk_file_mode && !llk_game_is_started(game) &&
           llk_file_get_own_id(game) == NULL && llk_position_count_types(deal) == 1 &&
           llk_position_count_tiles(deal) >= LEAST_SHAPE_TILES;
}

LlkDealRequest *llk_file_request_as_shape(const LlkModeContext *context, LlkGame *game)
{
    LlkPosition layout = *llk_game_get_deal(game);

    for (int i = 0; i < llk_position_size(&layout); i++)
        if (llk_cell_is_tile(llk_position_get(&layout, llk_position_spot(&layout, i))))
            llk_position_set(&layout, llk_position_spot(&layout, i), LLK_CELL_UNDEALT);

    const int types = llk_deal_default_types(&layout);
    LlkDealRequest *request = llk_deal_request_new(llk_game_get_setup(game), &layout, MAX(types, 2),
                                                   llk_random_next(context->random));
    request->is_built_in = FALSE;
    return request;
}

static LlkDealRequest *deal_again(const LlkModeContext *context, LlkGame *game)
{
    LlkDealRequest *request = llk_deal_request_again(game);

    if (has_preferred_time(&request->setup))
        request->setup.time_limit = get_preferred_time_limit(context, &request->layout);
    return request;
}

static const char *get_tip(const LlkSetup *setup)
{
    return setup->words != NULL ? llk_words_mode.get_tip(setup) : NULL;
}

static int get_stage(const LlkSetup *setup)
{
    return 2;
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    llk_card_add_button(
        card, llk_game_get_phase(game) == LLK_PHASE_WON ? _("Play Again") : _("Try Again"),
        "win.restart");
    if (llk_file_get_own_id(game) != NULL)
        llk_card_add_button(card, _("Edit Board"), "win.edit-board");
    llk_card_add_button(card, _("Back to Classic"), "win.mode::classic");
}

const LlkMode llk_file_mode = {
    .name = "file",
    .title = N_("Opened Board"),
    .chooser = "win.open",
    .chooser_label = N_("Edit"),
    .button_action = "win.edit-board",
    .deal_following = deal_again,
    .deal_restart = deal_again,
    .get_tip = get_tip,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
