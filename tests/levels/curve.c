#include "curve.h"

#include <math.h>

#define SHORTEST_LIMIT 60
#define LIMIT_STEP 10
#define STAR_STEP 5
/* The least seconds for each pair, so that a slow and steady hand is always enough. */
#define STEADY_PACE 5
#define GENTLE_PACE 7
#define GENTLE_TWO_STAR_PACE 4

/* A multiple of the ordinary player's time, at the two ends of the Journey. */
typedef struct {
    double first;
    double last;
} Allowance;

static const Allowance limit_allowance = {2.5, 1.25};
static const Allowance two_star_allowance = {1.6, 1.1};
static const Allowance three_star_allowance = {1.1, 0.8};

guint curve_get_ideas(const LlkLevel *level)
{
    guint ideas = (llk_position_count(&level->layout, LLK_CELL_STONE) > 0 ? IDEA_STONES : 0) |
                  (level->layout.slide != LLK_SLIDE_NONE ? IDEA_SLIDING : 0);
    for (LlkTrait trait = LLK_TRAIT_NONE + 1; trait < LLK_N_TRAITS; trait++) {
        /* Keys are one idea with their padlocks. */
        if (trait != LLK_TRAIT_KEY && llk_position_count_trait(&level->layout, trait) > 0)
            ideas |= 1U << trait;
    }
    return ideas;
}

int curve_count_firsts(const LlkLevel *level)
{
    guint ideas = curve_get_ideas(level) & ~(guint)IDEA_SLIDING;
    gboolean new_slide = level->layout.slide != LLK_SLIDE_NONE;
    for (int number = 1; number < level->number; number++) {
        ideas &= ~curve_get_ideas(llk_levels_get(number));
        new_slide &= llk_levels_get(number)->layout.slide != level->layout.slide;
    }
    return __builtin_popcount(ideas) + new_slide;
}

gboolean curve_is_introduction(const LlkLevel *level)
{
    return level->tip != NULL && (level->news == NULL || curve_count_firsts(level) > 0);
}

static double allow(const LlkLevel *level, Allowance allowance, double seconds)
{
    double progress =
        curve_is_introduction(level) ? 0 : (level->number - 1.0) / (llk_levels_count() - 1);
    return seconds * (allowance.first + (allowance.last - allowance.first) * progress);
}

static int round_up(double seconds, int step)
{
    return (int)ceil(seconds / step) * step;
}

/* The stars count on the seconds that firecrackers earn by chance, and the limit on none. */
Times curve_times(const LlkLevel *level, const Sample *sample)
{
    gboolean gentle = llk_level_get_chapter(level) == 1 || curve_is_introduction(level);
    int pairs = llk_position_count_tiles(&level->layout) / 2;
    int least_limit = MAX(pairs * (gentle ? GENTLE_PACE : STEADY_PACE), SHORTEST_LIMIT);
    int least_two_stars = gentle ? pairs * GENTLE_TWO_STAR_PACE : 0;
    double median = sample_percentile(sample, 50);
    double earned = sample->mean_seconds_earned;
    double limit = allow(level, limit_allowance, sample_percentile(sample, 90));
    double two_stars = allow(level, two_star_allowance, median);
    int three_stars = round_up(allow(level, three_star_allowance, median) - earned, STAR_STEP);
    return (Times){
        .limit = round_up(MAX(limit, least_limit), LIMIT_STEP),
        .two_stars = MAX(round_up(MAX(two_stars, least_two_stars) - earned, STAR_STEP),
                         three_stars + STAR_STEP),
        .three_stars = three_stars,
    };
}
