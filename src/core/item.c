#include "core/item.h"

#include "core/arrange.h"

#define PAIRS_PER_MARK 7
#define MAX_MARKS 21

static const char *const names[LLK_N_ITEMS] = {"none",   "compass", "shuffle",  "bomb",
                                               "shield", "mirror",  "obstacle", "blindfold"};

const char *llk_item_name(LlkItem item)
{
    return names[item];
}

LlkItem llk_item_parse(const char *name)
{
    for (int item = 0; item < LLK_N_ITEMS; item++)
        if (g_str_equal(names[item], name))
            return (LlkItem)item;
    return LLK_ITEM_NONE;
}

int llk_item_respite_ms(LlkItem item)
{
    return LLK_IMMUNITY_MS + (item == LLK_ITEM_BLINDFOLD ? LLK_BLINDFOLD_MS : 0);
}

LlkItemMarks llk_item_marks_deal(const LlkPosition *deal, LlkRandom *random)
{
    const int wanted = MIN(llk_position_count_tiles(deal) / 2 / PAIRS_PER_MARK + 1, MAX_MARKS);
    LlkCell types[LLK_N_TYPES];
    LlkCell items[LLK_N_ITEMS - 1];
    LlkItemMarks marks = {{0}};
    int n_types = 0;

    for (int type = 1; type <= LLK_N_TYPES; type++)
        if (llk_position_count(deal, (LlkCell)type) > 0)
            types[n_types++] = (LlkCell)type;
    for (int item = 1; item < LLK_N_ITEMS; item++)
        items[item - 1] = (LlkCell)item;
    llk_arrange_at_random(types, n_types, random);
    llk_arrange_at_random(items, LLK_N_ITEMS - 1, random);
    /* A mark on every tile would single nothing out. */
    for (int i = 0; i < MIN(wanted, (n_types + 1) / 2); i++)
        marks.of_type[types[i]] = items[i % (LLK_N_ITEMS - 1)];
    return marks;
}
