#include "game/clock.h"

#include <time.h>

#include "store/player/days.h"

/* Under a frame. */
#define PATIENCE_MS 12

static gint64 system_monotonic_ms(gpointer data)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static gint64 unsleeping_ms(gpointer data)
{
    struct timespec now;

    clock_gettime(CLOCK_BOOTTIME, &now);
    return (gint64)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static GDateTime *system_local_time(gpointer data)
{
    return g_date_time_new_now_local();
}

const LlkClock llk_system_clock = {system_monotonic_ms, system_local_time, NULL, PATIENCE_MS};
const LlkClock llk_unsleeping_clock = {unsleeping_ms, system_local_time, NULL, PATIENCE_MS};

guint32 llk_clock_get_today(const LlkClock *clock)
{
    g_autoptr(GDateTime) now = clock->new_local_time(clock->data);

    return llk_day_of(now);
}
