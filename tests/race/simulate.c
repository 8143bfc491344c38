/* Prints the win rates in docs/maintaining/performance.md. The argument is the number of races for
 * each figure. */

#include "game/race/pace.h"
#include "series.h"

#define DEFAULT_RACES 1200
#define MAX_RIVALS 5

static int get_pace(LlkStrength strength)
{
    return llk_pace_for_rivals(strength, 0, 1, FALSE);
}

static void print_row(LlkStrength player, LlkStrength rivals, gboolean items, int races)
{
    g_print("| %s | %s | %s |", llk_strength_nick(player), llk_strength_nick(rivals),
            items ? "on" : "off");
    for (int count = 1; count <= MAX_RIVALS; count++)
        g_print(" %.0f%% |", series_play(&(Series){get_pace(player), count, rivals, items}, races));
    g_print("\n");
}

int main(int argc, char **argv)
{
    gint64 races = DEFAULT_RACES;

    if (argc > 1 && !g_ascii_string_to_signed(argv[1], 10, 1, G_MAXINT, &races, NULL)) {
        g_printerr("Usage: %s [RACES]\n", argv[0]);
        return 2;
    }
    g_print("| player | rivals | items | 1 rival | 2 | 3 | 4 | 5 |\n");
    g_print("| --- | --- | --- | --- | --- | --- | --- | --- |\n");
    for (int player = LLK_STRENGTH_QUICK; player >= LLK_STRENGTH_RELAXED; player--)
        print_row((LlkStrength)player, LLK_STRENGTH_MATCHED, TRUE, (int)races);
    print_row(LLK_STRENGTH_ORDINARY, LLK_STRENGTH_MATCHED, FALSE, (int)races);
    print_row(LLK_STRENGTH_QUICK, LLK_STRENGTH_ORDINARY, TRUE, (int)races);
    print_row(LLK_STRENGTH_ORDINARY, LLK_STRENGTH_RELAXED, TRUE, (int)races);
    return 0;
}
