#include "store/player/line-chain.h"

struct LlkLineChain {
    gatomicrefcount references;
    LlkLineChain *earlier;
    int count;
    char *last;
};

LlkLineChain *llk_line_chain_ref(LlkLineChain *lines)
{
    if (lines != NULL)
        g_atomic_ref_count_inc(&lines->references);
    return lines;
}

LlkLineChain *llk_line_chain_append(LlkLineChain *lines, char *text)
{
    LlkLineChain *longer = g_new(LlkLineChain, 1);

    g_atomic_ref_count_init(&longer->references);
    longer->earlier = lines;
    longer->count = llk_line_chain_count(lines) + 1;
    longer->last = text;
    return longer;
}

void llk_line_chain_unref(LlkLineChain *lines)
{
    while (lines != NULL && g_atomic_ref_count_dec(&lines->references)) {
        LlkLineChain *earlier = lines->earlier;

        g_free(lines->last);
        g_free(lines);
        lines = earlier;
    }
}

int llk_line_chain_count(const LlkLineChain *lines)
{
    return lines != NULL ? lines->count : 0;
}

GStrv llk_line_chain_to_strv(const LlkLineChain *lines)
{
    GStrv texts = g_new0(char *, (gsize)llk_line_chain_count(lines) + 1);

    for (; lines != NULL; lines = lines->earlier)
        texts[lines->count - 1] = g_strdup(lines->last);
    return texts;
}

void llk_line_chain_insert(const LlkLineChain *lines, int first, LlkDatabase *db, const char *sql,
                           const char *owner)
{
    g_autoptr(sqlite3_stmt) insert = llk_database_query(db, sql, "s", owner);

    for (; llk_line_chain_count(lines) > first && db->fault == 0; lines = lines->earlier) {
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
