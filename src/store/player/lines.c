#include "store/player/lines.h"

struct LlkLines {
    gatomicrefcount references;
    LlkLines *earlier;
    int count;
    char *last;
};

LlkLines *llk_lines_ref(LlkLines *lines)
{
    if (lines != NULL)
        g_atomic_ref_count_inc(&lines->references);
    return lines;
}

LlkLines *llk_lines_append(LlkLines *lines, char *text)
{
    LlkLines *longer = g_new(LlkLines, 1);

    g_atomic_ref_count_init(&longer->references);
    longer->earlier = lines;
    longer->count = llk_lines_count(lines) + 1;
    longer->last = text;
    return longer;
}

void llk_lines_unref(LlkLines *lines)
{
    while (lines != NULL && g_atomic_ref_count_dec(&lines->references)) {
        LlkLines *earlier = lines->earlier;

        g_free(lines->last);
        g_free(lines);
        lines = earlier;
    }
}

int llk_lines_count(const LlkLines *lines)
{
    return lines != NULL ? lines->count : 0;
}

GStrv llk_lines_to_strv(const LlkLines *lines)
{
    GStrv texts = g_new0(char *, (gsize)llk_lines_count(lines) + 1);

    for (; lines != NULL; lines = lines->earlier)
        texts[lines->count - 1] = g_strdup(lines->last);
    return texts;
}

void llk_lines_insert(const LlkLines *lines, int first, LlkDatabase *db, const char *sql,
                      const char *owner)
{
    g_autoptr(sqlite3_stmt) insert = llk_database_query(db, sql, "s", owner);

    for (; llk_lines_count(lines) > first && db->fault == 0; lines = lines->earlier) {
        sqlite3_bind_int(insert, 2, lines->count - 1);
        sqlite3_bind_text(insert, 3, lines->last, -1, SQLITE_STATIC);
        llk_database_step(db, insert);
        sqlite3_reset(insert);
    }
}

gint64 llk_revision_new(void)
{
    gint64 revision = 0;

    /* Not GLib's generator, which two instances might seed alike. */
    sqlite3_randomness(sizeof revision, &revision);
    return (revision & G_MAXINT64) | 1;
}
