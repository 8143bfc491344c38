#include "store/player/progress.h"

#include "store/player/days.h"
#include "store/player/merges.h"
#include "store/player/store-private.h"

#define MINUTES_PER_DAY (24 * 60)
#define LAST_DAY 3652059 /* 9999-12-31 */
/* More than any change to summer time. */
#define LONG_TRIP_MINUTES (3 * 60)

typedef struct {
    guint32 day;
    int utc_offset_minutes;
} LocalDay;

int llk_store_get_stars(LlkStore *store, const char *level_id)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    const gint64 stars =
        llk_database_number(db, "SELECT stars FROM stars WHERE level = ?", "s", level_id);

    return (int)CLAMP(stars, 0, LLK_MAX_STARS);
}

void llk_store_add_stars(LlkStore *store, const char *level_id, int stars)
{
    llk_store_write_number(store, LLK_STAKE_RECORDS, llk_merge_stars, level_id, stars);
}

static void apply_daily_win(LlkDatabase *db, gconstpointer data)
{
    const LocalDay *win = data;

    llk_merge_daily_win(db, win->day, win->utc_offset_minutes);
}

static int utc_offset_minutes(GDateTime *time)
{
    return (int)(g_date_time_get_utc_offset(time) / G_TIME_SPAN_MINUTE);
}

void llk_store_add_daily_win(LlkStore *store, guint32 day, GDateTime *now)
{
    const LocalDay win = {day, utc_offset_minutes(now)};

    llk_store_write(store, (LlkChange){apply_daily_win, g_memdup2(&win, sizeof win), g_free,
                                       LLK_STAKE_RECORDS, NULL});
}

gboolean llk_store_has_daily_win(LlkStore *store, guint32 day)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);

    return llk_database_number(db, "SELECT 1 FROM daily_wins WHERE day = ?", "x", (gint64)day) != 0;
}

GArray *llk_store_list_daily_wins(LlkStore *store)
{
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, "SELECT day FROM daily_wins ORDER BY day", "");
    GArray *days = g_array_new(FALSE, FALSE, sizeof(guint32));

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        const guint32 day = (guint32)llk_row_int(&row, 1, LAST_DAY);

        if (!row.damaged)
            g_array_append_val(days, day);
    }
    return days;
}

/* A long trip east can skip a local date; that is no missed day. */
static gboolean keeps_streak(LocalDay win, LocalDay next)
{
    const int east = next.utc_offset_minutes - win.utc_offset_minutes;
    const int skipped = (east >= LONG_TRIP_MINUTES) + (east > MINUTES_PER_DAY);

    return next.day <= win.day + 1 + (guint32)skipped;
}

/* Derived from the dates won, never counted down, so a clock set back loses nothing. */
int llk_store_get_streak(LlkStore *store, GDateTime *now)
{
    const LocalDay today = {llk_day_of(now), utc_offset_minutes(now)};
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db, "SELECT day, utc_offset FROM daily_wins ORDER BY day", "");
    LocalDay previous = {0};
    int streak = 0;
    int run = 0;

    while (llk_database_step(db, query)) {
        LlkRow row = {.query = query};
        LocalDay win;

        win.day = (guint32)llk_row_int(&row, 1, G_MAXINT);
        win.utc_offset_minutes = llk_row_int(&row, -MINUTES_PER_DAY, MINUTES_PER_DAY);
        if (row.damaged)
            continue;
        run = keeps_streak(previous, win) ? run + 1 : 1;
        if (keeps_streak(win, today))
            streak = MAX(streak, run);
        previous = win;
    }
    return streak;
}
