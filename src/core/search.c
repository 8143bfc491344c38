#include "core/search.h"

LlkSearch *llk_search_new(const LlkField *field, LlkMeter *meter, LlkRandom *random)
{
    LlkSearch *search = g_new0(LlkSearch, 1);
    int counts[G_MAXUINT8 + 1] = {0};
    int next[G_MAXUINT8 + 1] = {0};

    search->field = *field;
    search->trail = llk_field_new_trail(field);
    search->meter = meter;
    search->random = random;
    search->blame_step = 1024;

    for (int tile = 0; tile < field->n_tiles; tile++)
        counts[field->type[tile]]++;
    for (int type = 0; type <= G_MAXUINT8; type++) {
        next[type] = search->starts[search->n_groups];
        if (counts[type] > 0)
            search->starts[++search->n_groups] = next[type] + counts[type];
    }
    for (LlkTile tile = 0; tile < field->n_tiles; tile++)
        search->tiles[next[field->type[tile]]++] = tile;
    return search;
}

void llk_search_free(LlkSearch *search)
{
    g_clear_pointer(&search->dead_ends, llk_dead_ends_free);
    g_free(search->trail.prints);
    g_free(search);
}

LlkSearchMark llk_search_mark(const LlkSearch *search)
{
    return (LlkSearchMark){search->trail.length, search->plan.count};
}

void llk_search_play(LlkSearch *search, LlkMatch match)
{
    llk_field_play(&search->field, match, &search->trail);
    llk_plan_add(&search->plan, match);
    search->meter->work += LLK_WORK_PER_MOVE;
}

void llk_search_rewind(LlkSearch *search, LlkSearchMark mark)
{
    llk_field_rewind(&search->field, &search->trail, mark.footprints);
    search->plan.count = mark.moves;
}
