#include "game/collection/collection.h"

#include "store/player/progress.h"

/* So many stars earn a picture each, and from then on every second does. Neither number may grow,
 * or players would lose pictures. */
#define QUICK_PICTURES 12
#define STARS_A_PICTURE 2

int llk_collection_count_stars(LlkStore *store)
{
    int stars = 0;

    for (int number = 1; number <= llk_levels_count(); number++)
        stars += llk_store_get_stars(store, llk_levels_get(number)->id);
    return stars;
}

int llk_collection_get_stars_needed(int picture)
{
    return MIN(picture, QUICK_PICTURES) + STARS_A_PICTURE * MAX(picture - QUICK_PICTURES, 0);
}

int llk_collection_count_pictures(int stars)
{
    int count = 0;

    while (count < LLK_N_TYPES && llk_collection_get_stars_needed(count + 1) <= stars)
        count++;
    return count;
}

GArray *llk_collection_list_chapters(LlkStore *store)
{
    GArray *chapters = g_array_new(FALSE, FALSE, sizeof(LlkChapter));

    for (int number = 1; number <= llk_levels_count(); number++) {
        const LlkLevel *level = llk_levels_get(number);

        if (llk_level_ends_chapter(level)) {
            const LlkChapter chapter = {level, llk_store_get_stars(store, level->id) > 0};

            g_array_append_val(chapters, chapter);
        }
    }
    return chapters;
}

LlkEarnings llk_collection_add_stars(LlkStore *store, const LlkLevel *level, int stars)
{
    const int total = llk_collection_count_stars(store);
    const int had = llk_store_get_stars(store, level->id);
    const int before = llk_collection_count_pictures(total);
    const int after = llk_collection_count_pictures(total + MAX(stars - had, 0));

    llk_store_add_stars(store, level->id, stars);
    return (LlkEarnings){
        .first_picture = after > before ? before + 1 : 0,
        .n_pictures = after - before,
        .chapter = had == 0 && llk_level_ends_chapter(level) ? llk_level_get_chapter(level) : 0,
    };
}
