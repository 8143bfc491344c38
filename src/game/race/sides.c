#include "game/race/sides.h"

/* What the keys lose against a mouse on each tile, for each row and column of the board. Fitted to
 * the simulated player by tests/view/test-head-start.c. */
#define KEYS_COST_MS 18

const LlkPlayerKeys llk_half_keys[LLK_N_HALVES] = {
    {"first-player-name", "first-player-picture"},
    {"second-player-name", "second-player-picture"},
};

LlkHands llk_sides_get_hands(LlkSides sides, int seat)
{
    if (sides.by_touch)
        return LLK_HANDS_TOUCH;
    return seat == LLK_KEYS_SEAT ? LLK_HANDS_KEYS : LLK_HANDS_MOUSE;
}

int llk_sides_get_head_start_ms(LlkSides sides, const LlkPosition *deal)
{
    const int cost_ms =
        KEYS_COST_MS * llk_position_count_tiles(deal) * (deal->rows + deal->columns);
    const int wanted_ms = MIN(cost_ms, LLK_MAX_HEAD_START_MS) * ABS(sides.head_start_percent) / 100;

    return sides.by_touch ? 0 : MIN((wanted_ms + 500) / 1000 * 1000, LLK_MAX_HEAD_START_MS);
}

void llk_sides_seat(LlkSides sides, GSettings *settings, LlkRaceSetup *setup)
{
    LlkSeat seats[LLK_N_HALVES] = {0};

    for (int i = 0; i < LLK_N_HALVES; i++) {
        g_autofree char *name = g_settings_get_string(settings, llk_half_keys[i].name);

        llk_seat_set_name(&seats[i], name);
        seats[i].picture = g_settings_get_int(settings, llk_half_keys[i].picture);
    }
    if (seats[1].picture == seats[0].picture)
        seats[1].picture = seats[0].picture % LLK_N_TYPES + 1;
    if (llk_names_are_alike(seats[0].name, seats[1].name))
        llk_name_number(seats[1].name, seats[0].name, 2);
    seats[sides.head_start_percent < 0 ? !LLK_KEYS_SEAT : LLK_KEYS_SEAT].head_start_ms =
        llk_sides_get_head_start_ms(sides, &setup->deal);
    setup->n_seats = 0;
    for (int i = 0; i < LLK_N_HALVES; i++)
        llk_race_setup_add_seat(setup, &seats[i]);
}

char *llk_sides_format(LlkSides sides)
{
    const int percent = sides.head_start_percent;

    if (sides.by_touch)
        return g_strdup_printf("touch %d", percent);
    return g_strdup_printf("%s %d", percent < 0 ? "mouse" : "keys", ABS(percent));
}

gboolean llk_sides_parse(const char *text, LlkSides *sides)
{
    const gboolean by_touch = g_str_has_prefix(text, "touch ");
    const gboolean mouse_leads = g_str_has_prefix(text, "mouse ");
    gint64 percent = 0;

    if ((!by_touch && !mouse_leads && !g_str_has_prefix(text, "keys ")) ||
        !g_ascii_string_to_signed(strchr(text, ' ') + 1, 10,
                                  by_touch ? -LLK_MAX_HEAD_START_PERCENT : 0,
                                  LLK_MAX_HEAD_START_PERCENT, &percent, NULL))
        return FALSE;
    *sides = (LlkSides){by_touch, mouse_leads ? -(int)percent : (int)percent};
    return TRUE;
}
