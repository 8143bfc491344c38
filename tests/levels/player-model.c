#include "player-model.h"

#include "core/deal.h"
#include "core/log.h"
#include "core/packing.h"
#include "core/player.h"

/* Through a log, so that the fuse burns by the game's own rules. */
typedef struct {
    LlkLog *log;
    LlkPlayer player;
    int shuffles;
    gboolean dropped_traits;
} Play;

static void match(Play *play, LlkPair pair)
{
    LlkEffect effect;
    llk_player_click(&play->player, pair);
    g_assert_true(
        llk_log_append(play->log, &(LlkCommand){.kind = LLK_COMMAND_MATCH, .pair = pair}, &effect));
    if (effect.outcome.shifts.count > 0)
        llk_player_follow_slide(&play->player);
}

static void shuffle(Play *play)
{
    g_autoptr(GError) error = NULL;
    const LlkPosition *stuck = llk_log_position(play->log);
    LlkPosition shuffled;
    llk_shuffle(stuck, &play->player.random, &shuffled, NULL, &error);
    g_assert_no_error(error);
    play->dropped_traits |= llk_position_has_traits(stuck) && !llk_position_has_traits(&shuffled);

    g_auto(LlkCommand) command = {.kind = LLK_COMMAND_FREE_SHUFFLE,
                                  .cells = llk_pack_cells(&shuffled)};
    g_assert_true(llk_log_append(play->log, &command, NULL));
    llk_player_take_in(&play->player);
    play->shuffles++;
}

static void play_deal(Play *play, const LlkPosition *layout, int types)
{
    g_autoptr(GError) error = NULL;
    LlkPosition board;
    llk_deal(layout, types, &play->player.random, &board, NULL, &error);
    g_assert_no_error(error);
    play->log = llk_log_new(&board, NULL, 0);
    play->player.pointer = (LlkSpot){layout->rows / 2, layout->columns / 2};
    llk_player_take_in(&play->player);

    while (!llk_log_is_won(play->log)) {
        LlkPair pair;
        if (llk_player_search(&play->player, llk_log_position(play->log), &pair))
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
        sample->mean_seconds_earned += (double)llk_log_seconds_earned(play.log) / deals;
        sample->share_dropping_traits += (double)play.dropped_traits / deals;
        llk_log_free(play.log);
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
    while (count < sample->seconds->len && g_array_index(sample->seconds, double, count) * pace <=
                                               seconds + sample->mean_seconds_earned)
        count++;
    return (double)count / sample->seconds->len;
}
