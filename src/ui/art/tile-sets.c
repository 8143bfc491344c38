#include "ui/art/tile-sets.h"

#include "ui/art/mahjong.h"
#include "ui/art/photo-set.h"
#include "ui/art/photo-store.h"
#include "ui/art/pictures.h"

#define SAMPLE_FACES 4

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

LlkTileSet *llk_tile_sets_load(LlkStore *store, const char *id)
{
    LlkTileSet *built_in = llk_tile_sets_find(id);

    if (g_strcmp0(llk_tile_set_get_id(built_in), id) == 0)
        return g_object_ref(built_in);

    g_autofree char *title = llk_photo_store_dup_title(store, id);

    if (title == NULL)
        return g_object_ref(built_in);

    g_autoptr(GPtrArray) photos = llk_photo_store_load(store, id, LLK_N_TYPES);

    return llk_photo_set_new(id, title, photos);
}

GListModel *llk_tile_sets_list_all(LlkStore *store)
{
    GListStore *sets = g_list_store_new(LLK_TYPE_TILE_SET);
    g_autoptr(GPtrArray) things = llk_store_list_things(store, LLK_PHOTO_SET_KIND);

    for (guint i = 0; i < g_list_model_get_n_items(llk_tile_sets_list()); i++)
        g_list_store_append(sets, borrow(i));
    for (guint i = 0; i < things->len; i++) {
        const LlkThing *thing = things->pdata[i];
        g_autoptr(GPtrArray) photos = llk_photo_store_load(store, thing->id, SAMPLE_FACES);
        g_autoptr(LlkTileSet) set = llk_photo_set_new(thing->id, thing->title, photos);

        if (photos->len > 0)
            g_list_store_append(sets, set);
    }
    return G_LIST_MODEL(sets);
}
