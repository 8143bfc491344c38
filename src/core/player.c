#include "core/player.h"

#include <math.h>

#include "core/move.h"

/* The one calibrated value: it puts the classic board at about 150 seconds. */
#define SEARCH_SECONDS_PER_TILE 0.16

#define NEW_BOARD_SECONDS 2.0
#define SLIDE_SECONDS 0.3
#define CLICK_SECONDS 0.25
#define POINTER_SECONDS_PER_BIT 0.12
#define OBSCURITY_PER_TURN 0.5
#define OBSCURITY_PER_CELL 0.1
/* The eye passes over a cloud, and lingers on a face that it can see but not use. */
#define HELD_FACE_SHARE 0.5

/* Strictly between 0 and 1. */
static double random_fraction(LlkRandom *random)
{
    return (llk_random_below(random, G_MAXINT) + 0.5) / G_MAXINT;
}

/* Of a legal pair: 1 for neighbours, and less for each turn and each further cell of the line. */
static double visibility(const LlkPosition *position, LlkPair pair)
{
    LlkPath path;

    llk_path_find(position, pair, &path);
    return 1 / (1 + OBSCURITY_PER_TURN * (path.n_points - 2) +
                OBSCURITY_PER_CELL * (llk_path_length(&path) - 1));
}

static double scan_seconds(const LlkPosition *position)
{
    const int held_faces = llk_position_count_trait(position, LLK_TRAIT_ICE) +
                           llk_position_count_trait(position, LLK_TRAIT_PADLOCK);
    const int free_tiles = llk_position_count_tiles(position) - held_faces -
                           llk_position_count_trait(position, LLK_TRAIT_CLOUD);

    return SEARCH_SECONDS_PER_TILE * (free_tiles + HELD_FACE_SHARE * held_faces);
}

void llk_player_take_in(LlkPlayer *player)
{
    player->seconds += NEW_BOARD_SECONDS;
}

void llk_player_follow_slide(LlkPlayer *player)
{
    player->seconds += SLIDE_SECONDS;
}

/* Each legal pair catches the eye after an exponential wait, and the first to do so is taken. */
gboolean llk_player_search(LlkPlayer *player, const LlkPosition *position, LlkPair *pair)
{
    g_autoptr(GArray) pairs = llk_move_list(position);
    const double scan = scan_seconds(position);
    double shortest = G_MAXDOUBLE;

    if (pairs->len == 0)
        return FALSE;
    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair candidate = g_array_index(pairs, LlkPair, i);
        const double wait =
            -log(random_fraction(&player->random)) * scan / visibility(position, candidate);

        if (wait < shortest) {
            shortest = wait;
            *pair = candidate;
        }
    }
    player->seconds += shortest;
    return TRUE;
}

/* Fitts's law, with a tile as the target. */
static void click(LlkPlayer *player, LlkSpot spot)
{
    const double distance =
        hypot(spot.row - player->pointer.row, spot.column - player->pointer.column);

    player->seconds += CLICK_SECONDS + POINTER_SECONDS_PER_BIT * log2(1 + distance);
    player->pointer = spot;
}

void llk_player_click(LlkPlayer *player, LlkPair pair)
{
    click(player, pair.first);
    click(player, pair.second);
}

double llk_player_mean_search_seconds(const LlkPosition *position)
{
    g_autoptr(GArray) pairs = llk_move_list(position);
    double total = 0;

    for (guint i = 0; i < pairs->len; i++)
        total += visibility(position, g_array_index(pairs, LlkPair, i));
    return pairs->len > 0 ? scan_seconds(position) / total : 0;
}

gboolean llk_player_find_plainest(const LlkPosition *position, LlkPair *pair)
{
    g_autoptr(GArray) pairs = llk_move_list(position);
    double best = 0;

    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair candidate = g_array_index(pairs, LlkPair, i);
        const double seen = visibility(position, candidate);

        if (seen > best) {
            best = seen;
            *pair = candidate;
        }
    }
    return pairs->len > 0;
}
