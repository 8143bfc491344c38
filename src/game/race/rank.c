#include "game/race/rank.h"

#include <glib/gi18n.h>

#include "store/player/records.h"

/* A threshold may be lowered and a win's points raised, but never the reverse. */
static const struct {
    int points;
    const char *title;
    const char *picture;
} ladder[LLK_N_RANKS] = {
    {0, N_("Strolling Snail"), "tiles/snail.svg"},
    {1, N_("Steady Turtle"), "tiles/turtle.svg"},
    {6, N_("Dashing Duckling"), "tiles/duck.svg"},
    {14, N_("Moon Rabbit"), "tiles/rabbit.svg"},
    {28, N_("Cloud-Hopping Monkey"), "tiles/monkey.svg"},
    {50, N_("Thousand-Mile Horse"), "tiles/horse.svg"},
    {85, N_("Wind-Chasing Tiger"), "tiles/tiger.svg"},
    {135, N_("Koi at the Dragon Gate"), "tiles/koi.svg"},
    {200, N_("Soaring Dragon"), "tiles/dragon.svg"},
};

int llk_race_rank_points_for(int kind_of_win)
{
    static const int points[LLK_N_KINDS_OF_WIN] = {
        [LLK_STRENGTH_RELAXED] = 1, [LLK_STRENGTH_MATCHED] = 2, [LLK_STRENGTH_ORDINARY] = 2,
        [LLK_STRENGTH_QUICK] = 3,   [LLK_WIN_OVER_FRIENDS] = 3, [LLK_WIN_OVER_GHOST] = 2,
    };

    return points[kind_of_win];
}

char *llk_race_rank_name_counter(int kind_of_win)
{
    return g_strconcat(LLK_LASTING_COUNTERS,
                       kind_of_win == LLK_WIN_OVER_FRIENDS ? "friends"
                       : kind_of_win == LLK_WIN_OVER_GHOST
                           ? "ghost"
                           : llk_strength_nick((LlkStrength)kind_of_win),
                       NULL);
}

LlkRaceRank llk_race_rank_at(int points)
{
    int level = 0;

    while (level + 1 < LLK_N_RANKS && points >= ladder[level + 1].points)
        level++;
    return (LlkRaceRank){points, level, ladder[level].points,
                         level + 1 < LLK_N_RANKS ? ladder[level + 1].points : 0};
}

LlkRaceRank llk_race_rank_get(LlkStore *store)
{
    gint64 points = 0;

    for (int kind = 0; kind < LLK_N_KINDS_OF_WIN; kind++) {
        g_autofree char *counter = llk_race_rank_name_counter(kind);

        points +=
            (gint64)llk_race_rank_points_for(kind) * llk_store_get_lasting_counter(store, counter);
    }
    return llk_race_rank_at((int)MIN(points, G_MAXINT));
}

const char *llk_race_rank_title(int level)
{
    return _(ladder[level].title);
}

const char *llk_race_rank_picture(int level)
{
    return ladder[level].picture;
}
