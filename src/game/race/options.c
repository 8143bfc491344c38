#include "game/race/options.h"

LlkRaceOptions llk_race_options_read(GSettings *settings)
{
    g_autofree char *board = g_settings_get_string(settings, "race-board");
    g_autofree char *thing = g_settings_get_string(settings, "race-thing");
    LlkRaceOptions options = {
        .rivals = g_settings_get_int(settings, "race-rivals"),
        .strength = (LlkStrength)g_settings_get_enum(settings, "race-strength"),
        .items = g_settings_get_boolean(settings, "race-items"),
        .special_tiles = g_settings_get_boolean(settings, "race-special-tiles"),
        .is_custom = g_str_equal(board, "custom"),
        .board.rows = g_settings_get_int(settings, "race-rows"),
        .board.columns = g_settings_get_int(settings, "race-columns"),
        .board.shape = (LlkShape)g_settings_get_enum(settings, "race-shape"),
        .board.types = g_settings_get_int(settings, "race-types"),
        .board.slide = (LlkSlide)g_settings_get_enum(settings, "race-slide"),
    };

    g_strlcpy(options.thing.id, thing, sizeof options.thing.id);
    return options;
}

LlkSeat llk_race_options_read_player(GSettings *settings)
{
    g_autofree char *name = g_settings_get_string(settings, "player-name");
    LlkSeat seat = {.kind = LLK_SEAT_PERSON,
                    .picture = g_settings_get_int(settings, "player-picture")};

    llk_seat_set_name(&seat, name);
    return seat;
}
