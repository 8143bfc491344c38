#include "player-model.h"

#include "core/deal.h"
#include "core/move.h"
#include "core/player.h"

typedef struct {
    LlkPosition board;
    LlkPlayer player;
    int shuffles;
} Play;

static void match(Play *play, LlkPair pair)
{
    LlkOutcome outcome;
    llk_player_click(&play->player, pair);
    g_assert_true(llk_move_play(&play->board, pair, &outcome) == LLK_MOVE_LEGAL);
    if (outcome.shifts.count > 0)
        llk_player_follow_slide(&play->player);
}

static void shuffle(Play *play)
{
    g_autoptr(GError) error = NULL;
    LlkPosition stuck = play->board;
    llk_shuffle(&stuck, &play->player.random, &play->board, NULL, &error);
    g_assert_no_error(error);
    llk_player_take_in(&play->player);
    play->shuffles++;
}

static void play_deal(Play *play, const LlkPosition *layout, int types)
{
    g_autoptr(GError) error = NULL;
    llk_deal(layout, types, &play->player.random, &play->board, NULL, &error);
    g_assert_no_error(error);
    play->player.pointer = (LlkSpot){layout->rows / 2, layout->columns / 2};
    llk_player_take_in(&play->player);

    while (llk_position_count_tiles(&play->board) > 0) {
        LlkPair pair;
        if (llk_player_search(&play->player, &play->board, &pair))
            match(play, pair);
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
        Play play = {.player.random = {(guint64)seed}};
        play_deal(&play, layout, types);
        g_array_append_val(sample->seconds, play.player.seconds);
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
