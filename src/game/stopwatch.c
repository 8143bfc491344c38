#include "game/stopwatch.h"

static gint64 read_clock(const LlkStopwatch *watch)
{
    return watch->clock != NULL ? watch->clock->monotonic_ms(watch->clock->data) : 0;
}

static gint64 elapsed_at(const LlkStopwatch *watch, gint64 now_ms, gint64 limit_ms)
{
    return watch->running ? MIN(watch->elapsed_ms + now_ms - watch->sampled_at_ms, limit_ms)
                          : watch->elapsed_ms;
}

gint64 llk_stopwatch_peek(const LlkStopwatch *watch, gint64 limit_ms)
{
    return elapsed_at(watch, read_clock(watch), limit_ms);
}

void llk_stopwatch_sample(LlkStopwatch *watch, gint64 limit_ms)
{
    const gint64 now_ms = read_clock(watch);

    watch->elapsed_ms = elapsed_at(watch, now_ms, limit_ms);
    watch->sampled_at_ms = now_ms;
}
