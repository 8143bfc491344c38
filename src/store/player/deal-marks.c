#include "store/player/deal-columns.h"
#include "store/player/merges.h"
#include "store/player/store-private.h"

typedef struct {
    LlkPosition deal;
    char id[LLK_GAME_ID_SIZE];
    LlkDealMarks marks;
} Marking;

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
    g_autofree char *key = llk_deal_key(deal);
    g_autoptr(LlkLoan) db = llk_store_read(store);

    return (LlkDealMarks)llk_database_number(
        db,
        "SELECT max(marks & ?) | max(marks & ?) FROM deal_marks WHERE deal = ? AND game IS NOT ?",
        "iiss", LLK_DEAL_PLAYED, LLK_DEAL_ASSISTED, key, id);
}
