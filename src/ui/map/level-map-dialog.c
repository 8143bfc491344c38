#include "ui/dialogs/dialogs.h"
#include "ui/map/level-map.h"

static void on_level_chosen(LlkSession *session, int number)
{
    llk_session_play_level(session, llk_levels_get(number));
}

void llk_show_level_map(LlkWindow *window)
{
    LlkSession *session = llk_window_get_session(window);
    const LlkLedger *ledger = llk_session_get_ledger(session);
    int *stars = g_new(int, (gsize)llk_levels_count());
    int last_unlocked = 1;

    for (int number = 1; number <= llk_levels_count(); number++) {
        stars[number - 1] = llk_ledger_get_stars(ledger, llk_levels_get(number));
        if (llk_ledger_is_unlocked(ledger, llk_levels_get(number)))
            last_unlocked = number;
    }

    GtkWindow *map =
        llk_level_map_new(stars, last_unlocked, llk_ledger_get_next_level(ledger)->number);

    g_free(stars);
    g_signal_connect_swapped(map, "level-chosen", G_CALLBACK(on_level_chosen), session);
    llk_window_present_dialog(window, map);
}
