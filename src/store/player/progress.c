#include "store/player/progress.h"

#include "store/player/key-reader.h"
#include "store/player/setup.h"

#define MINUTES_PER_DAY (24 * 60)
/* More than any change to summer time. */
#define LONG_TRIP_MINUTES (3 * 60)

typedef struct {
    guint32 day;
    int utc_offset_minutes;
} LocalDay;

struct LlkProgress {
    GHashTable *stars;  /* ids that this release does not know are kept too */
    GArray *daily_wins; /* of LocalDay, in order of date */
};

LlkProgress *llk_progress_new(void)
{
    LlkProgress *progress = g_new(LlkProgress, 1);

    progress->stars = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    progress->daily_wins = g_array_new(FALSE, FALSE, sizeof(LocalDay));
    return progress;
}

void llk_progress_free(LlkProgress *progress)
{
    g_hash_table_unref(progress->stars);
    g_array_unref(progress->daily_wins);
    g_free(progress);
}

int llk_progress_get_stars(const LlkProgress *progress, const char *level_id)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(progress->stars, level_id));
}

void llk_progress_add_stars(LlkProgress *progress, const char *level_id, int stars)
{
    if (stars > llk_progress_get_stars(progress, level_id))
        g_hash_table_insert(progress->stars, g_strdup(level_id), GINT_TO_POINTER(stars));
}

static LocalDay win_at(const LlkProgress *progress, guint index)
{
    return g_array_index(progress->daily_wins, LocalDay, index);
}

static void insert_win(LlkProgress *progress, LocalDay win)
{
    guint index = progress->daily_wins->len;

    while (index > 0 && win_at(progress, index - 1).day > win.day)
        index--;
    if (index == 0 || win_at(progress, index - 1).day != win.day)
        g_array_insert_val(progress->daily_wins, index, win);
}

static int utc_offset_minutes(GDateTime *time)
{
    return (int)(g_date_time_get_utc_offset(time) / G_TIME_SPAN_MINUTE);
}

void llk_progress_add_daily_win(LlkProgress *progress, guint32 day, GDateTime *now)
{
    insert_win(progress, (LocalDay){day, utc_offset_minutes(now)});
}

gboolean llk_progress_has_daily_win(const LlkProgress *progress, guint32 day)
{
    for (guint i = 0; i < progress->daily_wins->len; i++)
        if (win_at(progress, i).day == day)
            return TRUE;
    return FALSE;
}

/* A long trip east can skip a local date; that is no missed day. */
static gboolean keeps_streak(LocalDay win, LocalDay next)
{
    const int east = next.utc_offset_minutes - win.utc_offset_minutes;
    const int skipped = (east >= LONG_TRIP_MINUTES) + (east > MINUTES_PER_DAY);

    return next.day <= win.day + 1 + (guint32)skipped;
}

/* Derived from the dates won, never counted down, so a clock set back loses nothing. */
int llk_progress_get_streak(const LlkProgress *progress, GDateTime *now)
{
    const LocalDay today = {llk_day_of(now), utc_offset_minutes(now)};
    int streak = 0;
    int run = 0;

    for (guint i = 0; i < progress->daily_wins->len; i++) {
        run = i > 0 && keeps_streak(win_at(progress, i - 1), win_at(progress, i)) ? run + 1 : 1;
        if (keeps_streak(win_at(progress, i), today))
            streak = MAX(streak, run);
    }
    return streak;
}

static void copy_stars(gpointer level_id, gpointer stars, gpointer progress)
{
    llk_progress_add_stars(progress, level_id, GPOINTER_TO_INT(stars));
}

static gpointer copy_progress(gconstpointer value)
{
    const LlkProgress *progress = value;
    LlkProgress *copy = llk_progress_new();

    g_hash_table_foreach(progress->stars, copy_stars, copy);
    g_array_append_vals(copy->daily_wins, progress->daily_wins->data, progress->daily_wins->len);
    return copy;
}

static void write_progress(gconstpointer value, GKeyFile *file)
{
    const LlkProgress *progress = value;
    g_autoptr(GList) ids =
        g_list_sort(g_hash_table_get_keys(progress->stars), (GCompareFunc)g_strcmp0);

    for (const GList *id = ids; id != NULL; id = id->next)
        g_key_file_set_integer(file, "Stars", id->data, llk_progress_get_stars(progress, id->data));
    for (guint i = 0; i < progress->daily_wins->len; i++) {
        g_autofree char *date = llk_day_format(win_at(progress, i).day);

        g_key_file_set_integer(file, "Daily", date, win_at(progress, i).utc_offset_minutes);
    }
}

static gpointer read_progress(GKeyFile *file, GError **error)
{
    LlkProgress *progress = llk_progress_new();
    g_auto(GStrv) ids = g_key_file_get_keys(file, "Stars", NULL, NULL);
    g_auto(GStrv) dates = g_key_file_get_keys(file, "Daily", NULL, NULL);
    LlkKeyReader reader = {.file = file, .group = "Stars"};

    for (int i = 0; ids != NULL && ids[i] != NULL; i++)
        llk_progress_add_stars(progress, ids[i],
                               llk_key_reader_int(&reader, ids[i], 1, LLK_MAX_STARS));

    reader.group = "Daily";
    for (int i = 0; dates != NULL && dates[i] != NULL; i++) {
        const LocalDay win = {
            llk_day_parse(dates[i]),
            llk_key_reader_int(&reader, dates[i], -MINUTES_PER_DAY, MINUTES_PER_DAY),
        };

        llk_key_reader_require(&reader, win.day != 0, dates[i]);
        insert_win(progress, win);
    }
    if (llk_key_reader_finish(&reader, error))
        return progress;
    llk_progress_free(progress);
    return NULL;
}

const LlkFormat llk_progress_format = {
    "progress", 1, write_progress, read_progress, copy_progress, (GDestroyNotify)llk_progress_free,
};
