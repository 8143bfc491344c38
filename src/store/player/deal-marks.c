#include "core/packing.h"
#include "core/slide.h"
#include "store/player/merges.h"
#include "store/player/store-private.h"

#define KEY_LENGTH 32

typedef struct {
    LlkPosition deal;
    char id[LLK_GAME_ID_SIZE];
    LlkDealMarks marks;
} Marking;

/* The form is released: see docs/stored-data.md. */
static char *key_of(const LlkPosition *deal)
{
    g_autoptr(GBytes) cells = llk_pack_cells(deal);
    g_autofree char *packed = llk_pack_text(cells);
    g_autofree char *text = g_strdup_printf("%d %d %s %s", deal->rows, deal->columns,
                                            llk_slide_name(deal->slide), packed);
    g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    return g_strndup(sum, KEY_LENGTH);
}

void llk_merge_marks(LlkDatabase *db, const LlkPosition *deal, const char *id, LlkDealMarks marks)
{
    g_autofree char *key = key_of(deal);

    llk_database_run(db,
                     "INSERT INTO deal_marks VALUES (?1, ?2, ?3)"
                     " ON CONFLICT DO UPDATE SET marks = marks | ?3",
                     "ssi", key, id, (int)marks);
}

static void apply_marking(LlkDatabase *db, gconstpointer data)
{
    const Marking *marking = data;

    llk_merge_marks(db, &marking->deal, marking->id, marking->marks);
}

void llk_store_mark_deal(LlkStore *store, const LlkPosition *deal, const char *id,
                         LlkDealMarks marks)
{
    Marking *marking = g_new(Marking, 1);

    marking->deal = *deal;
    marking->marks = marks;
    g_strlcpy(marking->id, id, sizeof marking->id);
    llk_store_write(store, (LlkChange){apply_marking, marking, g_free, LLK_STAKE_NOTHING, NULL});
}

LlkDealMarks llk_store_get_deal_marks(LlkStore *store, const LlkPosition *deal, const char *id)
{
    g_autofree char *key = key_of(deal);
    g_autoptr(LlkLoan) db = llk_store_read(store);

    return (LlkDealMarks)llk_database_number(
        db,
        "SELECT max(marks & ?) | max(marks & ?) FROM deal_marks WHERE deal = ? AND game IS NOT ?",
        "iiss", LLK_DEAL_PLAYED, LLK_DEAL_ASSISTED, key, id);
}
