#include "game/clock.h"

static gint64 system_monotonic_ms(gpointer data)
{
    return g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
}

static GDateTime *system_local_time(gpointer data)
{
    return g_date_time_new_now_local();
}

const LlkClock llk_system_clock = {system_monotonic_ms, system_local_time, NULL};
