#include "store/player/records.h"

#include "core/slide.h"
#include "store/player/key-reader.h"

#define MAX_COUNT (G_MAXINT / 2)

LlkRecords *llk_records_new(void)
{
    LlkRecords *records = g_new0(LlkRecords, 1);

    records->bests = g_array_new(FALSE, FALSE, sizeof(LlkBest));
    return records;
}

void llk_records_free(LlkRecords *records)
{
    g_array_unref(records->bests);
    g_free(records);
}

static gboolean category_equal(const LlkCategory *a, const LlkCategory *b)
{
    return a->mode == b->mode && g_str_equal(a->name, b->name) && a->rows == b->rows &&
           a->columns == b->columns && a->types == b->types && a->slide == b->slide &&
           a->time_limit == b->time_limit;
}

LlkRecordFlags llk_records_submit(LlkRecords *records, const LlkBest *result)
{
    for (guint i = 0; i < records->bests->len; i++) {
        LlkBest *best = &g_array_index(records->bests, LlkBest, i);

        if (!category_equal(&best->category, &result->category))
            continue;

        const LlkRecordFlags flags = (result->score > best->score ? LLK_RECORD_SCORE : 0) |
                                     (result->seconds < best->seconds ? LLK_RECORD_TIME : 0);
        best->score = MAX(best->score, result->score);
        best->seconds = MIN(best->seconds, result->seconds);
        return flags;
    }
    g_array_append_vals(records->bests, result, 1);
    return LLK_RECORD_SCORE | LLK_RECORD_TIME;
}

static gpointer copy_records(gconstpointer value)
{
    const LlkRecords *records = value;
    LlkRecords *copy = g_memdup2(records, sizeof *records);

    copy->bests = g_array_copy(records->bests);
    return copy;
}

static char *best_group(guint index)
{
    return g_strdup_printf("Best %u", index);
}

static void write_records(gconstpointer value, GKeyFile *file)
{
    const LlkRecords *records = value;

    g_key_file_set_integer(file, "Totals", "Games", records->games);
    g_key_file_set_integer(file, "Totals", "Wins", records->wins);
    g_key_file_set_integer(file, "Totals", "BestCombo", records->best_combo);
    g_key_file_set_integer(file, "Totals", "FurthestRound", records->furthest_round);
    for (guint i = 0; i < records->bests->len; i++) {
        const LlkBest *best = &g_array_index(records->bests, LlkBest, i);
        g_autofree char *group = best_group(i);

        g_key_file_set_string(file, group, "Mode", llk_mode_names[best->category.mode]);
        g_key_file_set_string(file, group, "Name", best->category.name);
        g_key_file_set_integer(file, group, "Rows", best->category.rows);
        g_key_file_set_integer(file, group, "Columns", best->category.columns);
        g_key_file_set_integer(file, group, "Types", best->category.types);
        g_key_file_set_string(file, group, "Slide", llk_slide_name(best->category.slide));
        g_key_file_set_integer(file, group, "TimeLimit", best->category.time_limit);
        g_key_file_set_integer(file, group, "Score", best->score);
        g_key_file_set_integer(file, group, "Seconds", best->seconds);
    }
}

static LlkBest read_best(LlkKeyReader *reader)
{
    LlkBest best = {0};

    best.category.mode = (LlkMode)llk_key_reader_choice(reader, "Mode", llk_mode_names);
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

static gpointer read_records(GKeyFile *file, GError **error)
{
    LlkRecords *records = llk_records_new();
    LlkKeyReader reader = {.file = file, .group = "Totals"};

    records->games = llk_key_reader_int(&reader, "Games", 0, MAX_COUNT);
    records->wins = llk_key_reader_int(&reader, "Wins", 0, MAX_COUNT);
    records->best_combo = llk_key_reader_int(&reader, "BestCombo", 0, MAX_COUNT);
    records->furthest_round = llk_key_reader_int(&reader, "FurthestRound", 0, MAX_COUNT);
    for (;;) {
        g_autofree char *group = best_group(records->bests->len);

        if (!g_key_file_has_group(file, group))
            break;
        reader.group = group;

        const LlkBest best = read_best(&reader);
        g_array_append_val(records->bests, best);
    }
    if (llk_key_reader_finish(&reader, error))
        return records;
    llk_records_free(records);
    return NULL;
}

const LlkFormat llk_records_format = {
    "records", 1, write_records, read_records, copy_records, (GDestroyNotify)llk_records_free,
};
