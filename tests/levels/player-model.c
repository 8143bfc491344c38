#include "player-model.h"

#include <math.h>

#include "core/deal.h"
#include "core/move.h"

/* The one calibrated value: it puts the classic board at about 150 seconds. */
#define SEARCH_SECONDS_PER_TILE 0.16

#define NEW_BOARD_SECONDS 2.0
#define SLIDE_SECONDS 0.3
#define CLICK_SECONDS 0.25
#define POINTER_SECONDS_PER_BIT 0.12
#define OBSCURITY_PER_TURN 0.5
#define OBSCURITY_PER_CELL 0.1

typedef struct {
    LlkPosition board;
    LlkRandom random;
    LlkSpot pointer;
    double seconds;
    int shuffles;
} Play;

/* Strictly between 0 and 1. */
static double random_fraction(LlkRandom *random)
{
    return (llk_random_below(random, G_MAXINT) + 0.5) / G_MAXINT;
}

/* 1 for neighbours, and less for each turn and each further cell of the line. */
static double visibility(const LlkPosition *board, LlkPair pair)
{
    LlkPath path;
    g_assert_true(llk_path_find(board, pair, &path));
    return 1 / (1 + OBSCURITY_PER_TURN * (path.n_points - 2) +
                OBSCURITY_PER_CELL * (llk_path_length(&path) - 1));
}

/* Each legal pair catches the eye after an exponential wait, and the first to do so is taken. */
static LlkPair search(Play *play, const GArray *pairs)
{
    double scan_seconds = SEARCH_SECONDS_PER_TILE * llk_position_count_tiles(&play->board);
    double shortest = G_MAXDOUBLE;
    LlkPair found = {0};
    for (guint i = 0; i < pairs->len; i++) {
        LlkPair pair = g_array_index(pairs, LlkPair, i);
        double wait =
            -log(random_fraction(&play->random)) * scan_seconds / visibility(&play->board, pair);
        if (wait < shortest) {
            shortest = wait;
            found = pair;
        }
    }
    play->seconds += shortest;
    return found;
}

/* Fitts's law, with a tile as the target. */
static void click(Play *play, LlkSpot spot)
{
    double distance = hypot(spot.row - play->pointer.row, spot.column - play->pointer.column);
    play->seconds += CLICK_SECONDS + POINTER_SECONDS_PER_BIT * log2(1 + distance);
    play->pointer = spot;
}

static void match(Play *play, LlkPair pair)
{
    LlkOutcome outcome;
    click(play, pair.first);
    click(play, pair.second);
    g_assert_true(llk_move_play(&play->board, pair, &outcome) == LLK_MOVE_LEGAL);
    if (outcome.shifts.count > 0)
        play->seconds += SLIDE_SECONDS;
}

static void shuffle(Play *play)
{
    g_autoptr(GError) error = NULL;
    LlkPosition stuck = play->board;
    llk_shuffle(&stuck, &play->random, &play->board, NULL, &error);
    g_assert_no_error(error);
    play->seconds += NEW_BOARD_SECONDS;
    play->shuffles++;
}

static void play_deal(Play *play, const LlkPosition *layout, int types)
{
    g_autoptr(GError) error = NULL;
    llk_deal(layout, types, &play->random, &play->board, NULL, &error);
    g_assert_no_error(error);
    play->pointer = (LlkSpot){layout->rows / 2, layout->columns / 2};
    play->seconds += NEW_BOARD_SECONDS;

    while (llk_position_count_tiles(&play->board) > 0) {
        g_autoptr(GArray) pairs = llk_move_list(&play->board);
        if (pairs->len > 0)
            match(play, search(play, pairs));
        else
            shuffle(play);
    }
}

static int compare_seconds(gconstpointer a, gconstpointer b)
{
    double first = *(const double *)a;
    double second = *(const double *)b;
    return (first > second) - (first < second);
}

Sample *sample_new(const LlkPosition *layout, int types, int deals)
{
    Sample *sample = g_new0(Sample, 1);
    sample->seconds = g_array_new(FALSE, FALSE, sizeof(double));
    for (int seed = 1; seed <= deals; seed++) {
        Play play = {.random = {(guint64)seed}};
        play_deal(&play, layout, types);
        g_array_append_val(sample->seconds, play.seconds);
        sample->mean_shuffles += (double)play.shuffles / deals;
    }
    g_array_sort(sample->seconds, compare_seconds);
    return sample;
}

Sample *sample_new_classic(int deals)
{
    LlkPosition layout;
    llk_position_init(&layout, 7, 12, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    return sample_new(&layout, 20, deals);
}

void sample_free(Sample *sample)
{
    g_array_unref(sample->seconds);
    g_free(sample);
}

double sample_percentile(const Sample *sample, int percent)
{
    return g_array_index(sample->seconds, double,
                         (sample->seconds->len - 1) * (guint)percent / 100);
}

double sample_share_within(const Sample *sample, double pace, int seconds)
{
    guint count = 0;
    while (count < sample->seconds->len &&
           g_array_index(sample->seconds, double, count) * pace <= seconds)
        count++;
    return (double)count / sample->seconds->len;
}
