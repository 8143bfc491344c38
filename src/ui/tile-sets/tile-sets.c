#include "ui/tile-sets/tile-sets.h"

#include "ui/tile-sets/mahjong.h"
#include "ui/tile-sets/pictures.h"

static void add(GListStore *sets, GType type)
{
    g_autoptr(LlkTileSet) set = g_object_new(type, NULL);

    g_list_store_append(sets, set);
}

GListModel *llk_tile_sets_list(void)
{
    static GListStore *sets;

    if (sets == NULL) {
        sets = g_list_store_new(LLK_TYPE_TILE_SET);
        add(sets, LLK_TYPE_PICTURES);
        add(sets, LLK_TYPE_MAHJONG);
    }
    return G_LIST_MODEL(sets);
}

static LlkTileSet *borrow(guint index)
{
    LlkTileSet *set = g_list_model_get_item(llk_tile_sets_list(), index);

    g_object_unref(set);
    return set;
}

LlkTileSet *llk_tile_sets_get_pictures(void)
{
    return borrow(0);
}

LlkTileSet *llk_tile_sets_find(const char *id)
{
    for (guint i = 0; i < g_list_model_get_n_items(llk_tile_sets_list()); i++) {
        if (g_strcmp0(llk_tile_set_get_id(borrow(i)), id) == 0)
            return borrow(i);
    }
    return llk_tile_sets_get_pictures();
}
