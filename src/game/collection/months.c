#include "game/collection/months.h"

#include "store/player/days.h"
#include "store/player/journals.h"
#include "store/player/progress.h"

static guint32 get_bit(const LlkMonth *month, guint32 day)
{
    return 1U << (day - month->start);
}

/* Days come nearly in order, so the search starts at the end. */
static LlkMonth *ensure_month(GArray *months, guint32 day)
{
    const LlkMonth blank = {.start = llk_day_get_month_start(day)};

    for (guint i = months->len; i > 0; i--)
        if (g_array_index(months, LlkMonth, i - 1).start == blank.start)
            return &g_array_index(months, LlkMonth, i - 1);
    g_array_append_val(months, blank);
    return &g_array_index(months, LlkMonth, months->len - 1);
}

static int compare_latest_first(gconstpointer a, gconstpointer b)
{
    return (int)((const LlkMonth *)b)->start - (int)((const LlkMonth *)a)->start;
}

GArray *llk_months_list(LlkStore *store)
{
    g_autoptr(GArray) wins = llk_store_list_daily_wins(store);
    g_auto(GStrv) late_dates = llk_store_read_journal(store, LLK_LATE_WINS_JOURNAL);
    GArray *months = g_array_new(FALSE, FALSE, sizeof(LlkMonth));

    for (guint i = 0; i < wins->len; i++) {
        const guint32 day = g_array_index(wins, guint32, i);
        LlkMonth *month = ensure_month(months, day);

        month->on_time |= get_bit(month, day);
    }
    for (int i = 0; late_dates[i] != NULL; i++) {
        const guint32 day = llk_day_parse(late_dates[i]);
        if (day == 0)
            continue;

        LlkMonth *month = ensure_month(months, day);

        month->late |= get_bit(month, day);
    }
    g_array_sort(months, compare_latest_first);
    return months;
}

LlkMonth llk_months_get(LlkStore *store, guint32 day)
{
    g_autoptr(GArray) months = llk_months_list(store);

    return *ensure_month(months, day);
}

LlkDayOutcome llk_month_get_outcome(const LlkMonth *month, guint32 day)
{
    if (month->on_time & get_bit(month, day))
        return LLK_DAY_WON;
    return month->late & get_bit(month, day) ? LLK_DAY_CLEARED_LATE : LLK_DAY_NOT_CLEARED;
}

int llk_month_count_days(const LlkMonth *month)
{
    return __builtin_popcount(month->on_time | month->late);
}

gboolean llk_month_has_trophy(const LlkMonth *month)
{
    return llk_month_count_days(month) >= LLK_TROPHY_DAYS;
}
