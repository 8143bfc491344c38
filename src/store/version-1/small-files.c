#include "store/version-1/small-files.h"

#include "store/player/days.h"
#include "store/player/merges.h"
#include "store/player/progress.h"
#include "store/player/result-rows.h"
#include "store/version-1/game-file.h"

#define MAX_COUNT (G_MAXINT / 2)
#define MINUTES_PER_DAY (24 * 60)

static const char *read_mode(LlkKeyReader *reader)
{
    return llk_version_1_modes[llk_key_reader_choice(reader, "Mode", llk_version_1_modes)];
}

static LlkBest read_best(LlkKeyReader *reader)
{
    LlkBest best = {0};

    g_strlcpy(best.category.mode, read_mode(reader), sizeof best.category.mode);
    llk_key_reader_text(reader, "Name", best.category.name, sizeof best.category.name);
    best.category.rows = llk_key_reader_int(reader, "Rows", 0, LLK_MAX_SIDE);
    best.category.columns = llk_key_reader_int(reader, "Columns", 0, LLK_MAX_SIDE);
    best.category.types = llk_key_reader_int(reader, "Types", 0, LLK_N_TYPES);
    best.category.slide = llk_key_reader_slide(reader, "Slide");
    best.category.time_limit = llk_key_reader_int(reader, "TimeLimit", 0, LLK_MAX_TIME_LIMIT);
    best.score = llk_key_reader_int(reader, "Score", 0, G_MAXINT);
    best.seconds = llk_key_reader_int(reader, "Seconds", 0, G_MAXINT);
    return best;
}

static int read_count(LlkKeyReader *reader, const char *key)
{
    return llk_key_reader_int(reader, key, 0, MAX_COUNT);
}

void llk_version_1_import_records(LlkKeyReader *reader, LlkDatabase *db)
{
    reader->group = "Totals";
    llk_merge_sum(db, LLK_TOTAL_GAMES, read_count(reader, "Games"));
    llk_merge_sum(db, LLK_TOTAL_WINS, read_count(reader, "Wins"));
    llk_merge_highest(db, LLK_TOTAL_BEST_COMBO, read_count(reader, "BestCombo"));
    llk_merge_highest(db, LLK_TOTAL_FURTHEST_ROUND, read_count(reader, "FurthestRound"));
    for (int i = 0; reader->error == NULL; i++) {
        g_autofree char *group = g_strdup_printf("Best %d", i);

        if (!g_key_file_has_group(reader->file, group))
            break;
        reader->group = group;

        const LlkBest best = read_best(reader);
        llk_merge_best(db, &best);
        llk_result_rows_add_undated(db, &best);
        reader->group = "Totals";
    }
}

void llk_version_1_import_progress(LlkKeyReader *reader, LlkDatabase *db)
{
    g_auto(GStrv) ids = g_key_file_get_keys(reader->file, "Stars", NULL, NULL);
    g_auto(GStrv) dates = g_key_file_get_keys(reader->file, "Daily", NULL, NULL);

    reader->group = "Stars";
    for (int i = 0; ids != NULL && ids[i] != NULL; i++)
        llk_merge_stars(db, ids[i], llk_key_reader_int(reader, ids[i], 1, LLK_MAX_STARS));

    reader->group = "Daily";
    for (int i = 0; dates != NULL && dates[i] != NULL; i++) {
        const guint32 day = llk_day_parse(dates[i]);

        llk_key_reader_require(reader, day != 0, dates[i]);
        llk_merge_daily_win(
            db, day, llk_key_reader_int(reader, dates[i], -MINUTES_PER_DAY, MINUTES_PER_DAY));
    }
}

void llk_version_1_import_mode(LlkKeyReader *reader, LlkDatabase *db)
{
    reader->group = "Current";
    llk_database_run(db, "INSERT OR IGNORE INTO state VALUES ('last-mode', ?)", "s",
                     read_mode(reader));
}
