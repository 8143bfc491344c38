#include "store/player/journals.h"

#include "store/player/line-chain.h"
#include "store/player/store-private.h"

/* A journal as one instance knows it. Shared, and then not changed. */
typedef struct {
    char *name;
    LlkLineChain *lines;
    gint64 revision; /* 0 when it is empty */
    gint64 earlier_revision;
    gboolean is_own; /* this instance wrote it */
} Journal;

static void clear_journal(gpointer data)
{
    Journal *journal = data;

    g_free(journal->name);
    llk_line_chain_unref(journal->lines);
}

static void journal_unref(gpointer journal)
{
    g_atomic_rc_box_release_full(journal, clear_journal);
}

static GHashTable *known_journals(LlkStore *store)
{
    return llk_store_get_known(store, "journals", journal_unref);
}

static Journal *remember_new(LlkStore *store, const char *name)
{
    Journal *journal = g_atomic_rc_box_new0(Journal);

    journal->name = g_strdup(name);
    g_hash_table_insert(known_journals(store), g_strdup(name), journal);
    return journal;
}

static const Journal *load(LlkStore *store, const char *name)
{
    Journal *journal = remember_new(store, name);
    g_autoptr(LlkLoan) db = llk_store_read(store);
    g_autoptr(sqlite3_stmt) query =
        llk_database_query(db,
                           "SELECT revision, number, line FROM journals JOIN journal_lines"
                           " ON journal = name WHERE name = ? ORDER BY number",
                           "s", name);
    gboolean is_whole = TRUE;

    while (is_whole && llk_database_step(db, query)) {
        const int count = llk_line_chain_count(journal->lines);
        LlkRow row = {.query = query};

        journal->revision = llk_row_number(&row, 1, G_MAXINT64);
        llk_row_int(&row, count, count);

        const char *line = llk_row_text(&row);
        is_whole = !row.damaged;
        if (is_whole)
            journal->lines = llk_line_chain_append(journal->lines, g_strdup(line));
    }
    /* Then the next write sets the stored lines aside. */
    if (!is_whole || db->fault != 0)
        journal->revision = -1;
    return journal;
}

static void delete_rows(LlkDatabase *db, const char *name)
{
    llk_database_run(db, "DELETE FROM journal_lines WHERE journal = ?", "s", name);
    llk_database_run(db, "DELETE FROM journals WHERE name = ?", "s", name);
}

/* Lines that this instance has not read are kept, under the name with a tilde after it. */
static void set_aside(LlkDatabase *db, const char *name)
{
    g_autofree char *kept = g_strconcat(name, "~", NULL);

    delete_rows(db, kept);
    llk_database_run(db, "UPDATE journal_lines SET journal = ? WHERE journal = ?", "ss", kept,
                     name);
    llk_database_run(db, "UPDATE journals SET name = ? WHERE name = ?", "ss", kept, name);
}

/* The journal is always one writer's lines, whole: those of whoever wrote last. */
static void apply(LlkDatabase *db, gconstpointer data)
{
    const Journal *journal = data;
    const gint64 stored =
        llk_database_number(db, "SELECT revision FROM journals WHERE name = ?", "s", journal->name);
    const gboolean is_as_left = stored == journal->earlier_revision;

    if (!is_as_left && stored != 0)
        set_aside(db, journal->name);
    if (journal->lines == NULL || stored == 0)
        delete_rows(db, journal->name);
    if (journal->lines == NULL)
        return;
    llk_database_run(db, "REPLACE INTO journals VALUES (?, ?)", "sx", journal->name,
                     journal->revision);
    llk_line_chain_insert(journal->lines, is_as_left ? llk_line_chain_count(journal->lines) - 1 : 0,
                          db, "REPLACE INTO journal_lines VALUES (?, ?, ?)", journal->name);
}

/* No line clears it. */
static void write_journal(LlkStore *store, const char *name, const char *line)
{
    const Journal *known = g_hash_table_lookup(known_journals(store), name);

    if (known == NULL)
        known = load(store, name);

    const gint64 earlier_revision = known->revision;
    LlkLineChain *lines = line != NULL ? llk_line_chain_append(llk_line_chain_ref(known->lines),
                                                               g_utf8_make_valid(line, -1))
                                       : NULL;
    Journal *journal = remember_new(store, name);

    journal->lines = lines;
    journal->revision = lines != NULL ? llk_revision_new() : 0;
    journal->earlier_revision = earlier_revision;
    journal->is_own = TRUE;
    llk_store_write(store, (LlkChange){apply, g_atomic_rc_box_acquire(journal), journal_unref,
                                       lines != NULL ? LLK_STAKE_GAME : LLK_STAKE_NOTHING, NULL});
}

void llk_store_clear_journal(LlkStore *store, const char *name)
{
    write_journal(store, name, NULL);
}

void llk_store_append_to_journal(LlkStore *store, const char *name, const char *line)
{
    g_return_if_fail(line != NULL);

    write_journal(store, name, line);
}

void llk_store_replace_journal(LlkStore *store, const char *name, const char *const *lines,
                               guint count)
{
    llk_store_begin(store);
    llk_store_clear_journal(store, name);
    for (guint i = 0; i < count; i++)
        llk_store_append_to_journal(store, name, lines[i]);
    llk_store_commit(store);
}

void llk_store_cut_journal(LlkStore *store, const char *name, guint believed)
{
    g_autofree char *kept = g_strconcat(name, "-damaged", NULL);
    g_auto(GStrv) lines = llk_store_read_journal(store, name);
    const guint count = g_strv_length(lines);

    llk_store_begin(store);
    llk_store_replace_journal(store, kept, (const char *const *)lines, count);
    llk_store_replace_journal(store, name, (const char *const *)lines, MIN(believed, count));
    llk_store_commit(store);
}

void llk_store_reread_journals(LlkStore *store)
{
    g_hash_table_remove_all(known_journals(store));
}

GStrv llk_store_read_journal(LlkStore *store, const char *name)
{
    const Journal *known = g_hash_table_lookup(known_journals(store), name);

    return llk_line_chain_to_strv(
        (known != NULL && known->is_own ? known : load(store, name))->lines);
}
