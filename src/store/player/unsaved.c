#include "store/player/unsaved.h"

#include <glib/gi18n.h>

#include "store/player/store-private.h"

typedef struct {
    int counts[LLK_STAKE_THING + 1];
    GPtrArray *things; /* their ids */
} Tally;

static void count(const LlkChange *change, gpointer data)
{
    Tally *tally = data;

    tally->counts[change->stake]++;
    if (change->stake == LLK_STAKE_THING)
        llk_phrases_add(tally->things, g_strdup(change->thing));
}

gboolean llk_store_has_unsaved(LlkStore *store)
{
    return llk_ledger_has_stake(llk_store_get_ledger(store));
}

static gboolean has_part(LlkDatabase *db, const char *id, const char *name)
{
    return llk_database_number(db, "SELECT 1 FROM parts WHERE thing = ? AND name = ?", "ss", id,
                               name) != 0;
}

/* NULL for what lies in Recently Removed, or is not the player's work. */
static char *describe_thing(LlkDatabase *db, const char *id)
{
    g_autofree char *kind = llk_database_text(db, "SELECT kind FROM things WHERE id = ?", "s", id);
    g_autofree char *title =
        llk_database_text(db, "SELECT title FROM things WHERE id = ?", "s", id);

    if (kind != NULL && title != NULL)
        return g_strdup_printf(g_str_equal(kind, "words")    ? _("the word list “%s”")
                               : g_str_equal(kind, "photos") ? _("the photo set “%s”")
                                                             : _("the board “%s”"),
                               title);
    if (llk_database_number(db, "SELECT 1 FROM removed WHERE id = ?", "s", id))
        return NULL;
    if (has_part(db, id, "draft"))
        return g_strdup(_("the word list that you were typing"));
    return has_part(db, id, "place") ? g_strdup(_("your progress in word games")) : NULL;
}

GPtrArray *llk_store_list_unsaved(LlkStore *store)
{
    g_autoptr(GPtrArray) ids = llk_notices_new();
    GPtrArray *phrases = llk_notices_new();
    Tally tally = {.things = ids};

    llk_ledger_foreach(llk_store_get_ledger(store), count, &tally);

    g_autoptr(LlkLoan) db = llk_store_read(store);
    const int wins = tally.counts[LLK_STAKE_WIN];

    for (guint i = 0; i < ids->len; i++) {
        char *phrase = describe_thing(db, ids->pdata[i]);

        if (phrase != NULL)
            llk_phrases_add(phrases, phrase);
    }
    if (wins > 0)
        llk_phrases_add(phrases,
                        g_strdup_printf(ngettext("%d win", "%d wins", (gulong)wins), wins));
    else if (tally.counts[LLK_STAKE_RECORDS] > 0)
        llk_phrases_add(phrases, g_strdup(_("your latest results")));
    if (tally.counts[LLK_STAKE_GAME] > 0)
        llk_phrases_add(phrases, g_strdup(_("your latest moves")));
    return phrases;
}
