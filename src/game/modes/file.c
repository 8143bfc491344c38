#include "game/modes/file.h"

#include <glib/gi18n.h>

#include "core/deal.h"
#include "game/preferences.h"

/* The setup's name for a board that gave no time of its own. */
#define PREFERRED_TIME "preferred-time"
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
        g_set_error_literal(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID,
                            _("Its move lines clear the board, so nothing is left to play."));
        return NULL;
    }
    setup.title = file->title != NULL ? file->title : (char *)fallback_title;

    LlkDealRequest *request = llk_deal_request_new(&setup, &file->position, file->types,
                                                   llk_random_next(context->random));
    request->is_built_in = FALSE;
    return request;
}

gboolean llk_file_could_be_shape(LlkGame *game)
{
    const LlkPosition *deal = llk_game_get_deal(game);

    return llk_mode_of(game) == &llk_file_mode && !llk_game_is_started(game) &&
           llk_position_count_types(deal) == 1 &&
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

    if (g_str_equal(request->setup.name, PREFERRED_TIME))
        request->setup.time_limit = get_preferred_time_limit(context, &request->layout);
    return request;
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
    llk_card_add_button(card, _("Back to Classic"), "win.mode::classic");
}

const LlkMode llk_file_mode = {
    .name = "file",
    .title = N_("Opened Board"),
    .chooser = "win.open",
    .deal_following = deal_again,
    .deal_restart = deal_again,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
