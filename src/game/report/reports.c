#include "game/report/reports.h"

#include "game/words/text-parts.h"
#include "game/words/word-lists.h"
#include "store/words/export.h"

#define PART_PREFIX "race-"

static char *name_part(guint index)
{
    return g_strdup_printf(PART_PREFIX "%u", index + 1);
}

char *llk_reports_add(LlkStore *store, const char *list_title, GDateTime *time)
{
    char *id = g_uuid_string_random();
    g_autofree char *date = g_date_time_format(time, "%F %R");
    g_autofree char *title =
        *list_title != '\0' ? g_strconcat(list_title, " · ", date, NULL) : g_strdup(date);

    llk_store_put_thing(store, id, LLK_REPORT_KIND, title);
    return id;
}

char *llk_reports_dup_title(LlkStore *store, const char *id)
{
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_REPORT_KIND);

    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = things->pdata[i];

        if (g_str_equal(thing->id, id))
            return g_strdup(thing->title);
    }
    return NULL;
}

void llk_reports_put_race(LlkStore *store, const char *id, guint index, const LlkMarksheet *sheet)
{
    g_autofree char *name = name_part(index);
    g_autofree char *text = llk_marksheet_format(sheet);

    llk_text_part_set(store, id, name, text);
}

int llk_reports_count_races(LlkStore *store, const char *id)
{
    g_auto(GStrv) parts = llk_store_list_parts(store, id);
    int count = 0;

    for (char **part = parts; *part != NULL; part++)
        count += g_str_has_prefix(*part, PART_PREFIX);
    return count;
}

GPtrArray *llk_reports_load(LlkStore *store, const char *id)
{
    GPtrArray *sheets = llk_marksheets_new();
    g_auto(GStrv) parts = llk_store_list_parts(store, id);

    for (guint i = 0; i < LLK_REPORT_MAX_RACES; i++) {
        g_autofree char *name = name_part(i);
        g_autofree char *text = g_strv_contains((const char *const *)parts, name)
                                    ? llk_text_part_dup(store, id, name)
                                    : NULL;
        LlkMarksheet *sheet = llk_marksheet_parse(text);

        if (sheet != NULL)
            g_ptr_array_add(sheets, sheet);
    }
    return sheets;
}

/* Its source is an export, which is read with no guessing but has no pictures. */
char *llk_reports_make_list(LlkStore *store, const LlkSummary *summary, const char *title)
{
    LlkWords *missed = llk_summary_list_missed(summary);
    g_autofree char *text = llk_words_export(missed);
    g_autoptr(LlkWordFile) file = llk_word_file_read(text, strlen(text), NULL);

    llk_words_free(file->words);
    file->words = missed;
    return llk_word_lists_add(store, file, title);
}
