#include "game/modes/free-play.h"

#include <glib/gi18n.h>

#include "game/preferences.h"

const LlkFreePreset llk_free_presets[LLK_N_FREE_PRESETS] = {
    {NC_("preset", "Very Easy"), {4, 6, LLK_SHAPE_RECTANGLE, 6, LLK_SLIDE_NONE, 0}},
    {NC_("preset", "Easy"), {8, 10, LLK_SHAPE_HEART, 12, LLK_SLIDE_NONE, 0}},
    {NC_("preset", "Medium"), {8, 14, LLK_SHAPE_OVAL, 22, LLK_SLIDE_NONE, 0}},
    {NC_("preset", "Hard"), {9, 15, LLK_SHAPE_PILLARS, 30, LLK_SLIDE_NONE, 420}},
    {NC_("preset", "Very Hard"), {10, 18, LLK_SHAPE_RECTANGLE, 45, LLK_SLIDE_DOWN, 540}},
};

LlkDealRequest *llk_free_play_request(const LlkFreeChoice *choice, guint64 seed)
{
    const LlkSetup setup =
        llk_mode_new_setup(&llk_free_play_mode, llk_shape_names[choice->shape], choice->time_limit);
    LlkPosition layout;
    const int most_types = llk_free_choice_draw(choice, &layout);

    return llk_deal_request_new(&setup, &layout, MIN(choice->types, most_types), seed);
}

static LlkDealRequest *deal_first(const LlkModeContext *context)
{
    const LlkFreeChoice choice = llk_preferences_get_free_choice(context->settings);
    LlkDealRequest *request = llk_free_play_request(&choice, llk_random_next(context->random));

    request->adds_special_tiles =
        g_settings_get_boolean(context->settings, "free-play-special-tiles");
    if (request->adds_special_tiles)
        g_strlcat(request->setup.name, LLK_FREE_PLAY_SPECIAL_TILES, sizeof request->setup.name);
    return request;
}

static LlkDealRequest *deal_restart(const LlkModeContext *context, LlkGame *game)
{
    LlkDealRequest *request = llk_deal_request_again(game);

    request->setup.time_limit = llk_preferences_get_free_choice(context->settings).time_limit;
    return request;
}

/* A scene for each shape. */
static int get_stage(const LlkSetup *setup)
{
    LlkShape shape = 0;

    while (shape + 1 < LLK_N_SHAPES && !g_str_has_prefix(setup->name, llk_shape_names[shape]))
        shape++;
    return 1 + (int)shape;
}

static void finish_card(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card)
{
    if (llk_game_get_phase(game) == LLK_PHASE_LOST) {
        llk_card_add_button(card, _("Try Again"), "win.restart");
        llk_card_add_button(card, _("Different Board"), "win.advance");
    } else {
        llk_card_add_button(card, _("Play Again"), "win.advance");
        llk_card_add_button(card, _("Choose a Board"), llk_free_play_mode.chooser);
    }
}

const LlkMode llk_free_play_mode = {
    .name = "free-play",
    .title = N_("Free Play"),
    .chooser = "win.free-play-boards",
    .chooser_label = N_("Boards"),
    .deal_first = deal_first,
    .deal_restart = deal_restart,
    .sets_records = TRUE,
    .get_stage = get_stage,
    .finish_card = finish_card,
};
