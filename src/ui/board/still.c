#include "ui/board/still.h"

#include "ui/board/turning.h"

/* More would be a tangle. */
#define MOST_LINES 12

LlkLook llk_still_get_look(const LlkStill *still, LlkSpot spot)
{
    if (llk_pair_has(still->selected, spot))
        return LLK_LOOK_SELECTED;
    if (llk_pair_has(still->wrong, spot))
        return LLK_LOOK_WRONG;
    for (int i = 0; i < still->n_pairs; i++)
        if (llk_pair_has(still->pairs[i], spot))
            return LLK_LOOK_HINTED;
    return LLK_LOOK_PLAIN;
}

GArray *llk_still_find_lines(const LlkStill *still, gboolean turned)
{
    GArray *lines = still->n_pairs > 0 ? g_array_new(FALSE, FALSE, sizeof(LlkPath)) : NULL;

    for (int i = 0; i < MIN(still->n_pairs, MOST_LINES); i++) {
        LlkPath path;

        if (!llk_path_find(still->position, still->pairs[i], &path))
            continue;
        if (turned)
            llk_turn_path(&path, still->position->rows);
        g_array_append_val(lines, path);
    }
    return lines;
}
