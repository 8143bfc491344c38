#include "curve.h"

#include <math.h>

#define SHORTEST_LIMIT 60
#define LIMIT_STEP 10
#define STAR_STEP 5

/* A multiple of the ordinary player's time, at the two ends of the Journey. */
typedef struct {
    double first;
    double last;
} Allowance;

static const Allowance limit_allowance = {2.5, 1.25};
static const Allowance two_star_allowance = {1.6, 1.1};
static const Allowance three_star_allowance = {1.1, 0.8};

gboolean curve_is_introduction(const LlkLevel *level)
{
    return level->tip != NULL && level->number < llk_levels_count();
}

static int allow(const LlkLevel *level, Allowance allowance, double seconds, int step)
{
    double progress =
        curve_is_introduction(level) ? 0 : (level->number - 1.0) / (llk_levels_count() - 1);
    double factor = allowance.first + (allowance.last - allowance.first) * progress;
    return (int)ceil(seconds * factor / step) * step;
}

Times curve_times(const LlkLevel *level, const Sample *sample)
{
    double median = sample_percentile(sample, 50);
    int limit = allow(level, limit_allowance, sample_percentile(sample, 90), LIMIT_STEP);
    int two_stars = allow(level, two_star_allowance, median, STAR_STEP);
    int three_stars = allow(level, three_star_allowance, median, STAR_STEP);
    return (Times){
        .limit = MAX(limit, SHORTEST_LIMIT),
        .two_stars = MAX(two_stars, three_stars + STAR_STEP),
        .three_stars = three_stars,
    };
}
