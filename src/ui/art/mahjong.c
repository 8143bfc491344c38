#include "ui/art/mahjong.h"

#include <glib/gi18n.h>

#include "ui/art/picture-cache.h"

/* In mahjong solitaire any two flowers are a pair, and any two seasons. Here they are not. */
#define N_FLOWERS_AND_SEASONS 8

struct _LlkMahjong {
    LlkTileSet parent_instance;
};

G_DEFINE_FINAL_TYPE(LlkMahjong, llk_mahjong, LLK_TYPE_TILE_SET)

static const struct {
    const char *file;
    const char *name;
} faces[] = {
    {"characters-1", NC_("mahjong", "One of characters")},
    {"characters-2", NC_("mahjong", "Two of characters")},
    {"characters-3", NC_("mahjong", "Three of characters")},
    {"characters-4", NC_("mahjong", "Four of characters")},
    {"characters-5", NC_("mahjong", "Five of characters")},
    {"characters-6", NC_("mahjong", "Six of characters")},
    {"characters-7", NC_("mahjong", "Seven of characters")},
    {"characters-8", NC_("mahjong", "Eight of characters")},
    {"characters-9", NC_("mahjong", "Nine of characters")},
    {"dots-1", NC_("mahjong", "One of dots")},
    {"dots-2", NC_("mahjong", "Two of dots")},
    {"dots-3", NC_("mahjong", "Three of dots")},
    {"dots-4", NC_("mahjong", "Four of dots")},
    {"dots-5", NC_("mahjong", "Five of dots")},
    {"dots-6", NC_("mahjong", "Six of dots")},
    {"dots-7", NC_("mahjong", "Seven of dots")},
    {"dots-8", NC_("mahjong", "Eight of dots")},
    {"dots-9", NC_("mahjong", "Nine of dots")},
    {"bamboo-1", NC_("mahjong", "One of bamboo")},
    {"bamboo-2", NC_("mahjong", "Two of bamboo")},
    {"bamboo-3", NC_("mahjong", "Three of bamboo")},
    {"bamboo-4", NC_("mahjong", "Four of bamboo")},
    {"bamboo-5", NC_("mahjong", "Five of bamboo")},
    {"bamboo-6", NC_("mahjong", "Six of bamboo")},
    {"bamboo-7", NC_("mahjong", "Seven of bamboo")},
    {"bamboo-8", NC_("mahjong", "Eight of bamboo")},
    {"bamboo-9", NC_("mahjong", "Nine of bamboo")},
    {"east", NC_("mahjong", "East wind")},
    {"south", NC_("mahjong", "South wind")},
    {"west", NC_("mahjong", "West wind")},
    {"north", NC_("mahjong", "North wind")},
    {"red-dragon", NC_("mahjong", "Red dragon")},
    {"green-dragon", NC_("mahjong", "Green dragon")},
    {"white-dragon", NC_("mahjong", "White dragon")},
    /* In turn, so that a board which needs only two of them has nothing to confuse. */
    {"plum", NC_("mahjong", "Plum blossom")},
    {"spring", NC_("mahjong", "Spring")},
    {"orchid", NC_("mahjong", "Orchid")},
    {"summer", NC_("mahjong", "Summer")},
    {"chrysanthemum", NC_("mahjong", "Chrysanthemum")},
    {"autumn", NC_("mahjong", "Autumn")},
    {"bamboo-sprig", NC_("mahjong", "Bamboo sprig")},
    {"winter", NC_("mahjong", "Winter")},
};

static const char *get_id(LlkTileSet *set)
{
    return "mahjong";
}

static const char *get_title(LlkTileSet *set)
{
    return C_("tile set", "Mahjong");
}

static int count(LlkTileSet *set)
{
    return G_N_ELEMENTS(faces);
}

static const char *get_name(LlkTileSet *set, int face)
{
    return g_dpgettext2(NULL, "mahjong", faces[face - 1].name);
}

static gboolean paint(LlkTileSet *set, cairo_t *cr, int face, double width, double height,
                      GError **error)
{
    g_autofree char *path = g_strdup_printf("mahjong/%s.svg", faces[face - 1].file);

    return llk_picture_cache_paint(cr, path, width, height, error);
}

static const char *explain_mismatch(LlkTileSet *set, int first, int second)
{
    const int plum = count(set) - N_FLOWERS_AND_SEASONS + 1;

    if (first < plum || second < plum || first % 2 != second % 2)
        return NULL;
    return first % 2 == plum % 2 ? _("In this game, a flower pairs only with the same flower.")
                                 : _("In this game, a season pairs only with the same season.");
}

static void llk_mahjong_class_init(LlkMahjongClass *klass)
{
    LlkTileSetClass *set_class = LLK_TILE_SET_CLASS(klass);

    set_class->n_spares = N_FLOWERS_AND_SEASONS;
    set_class->get_id = get_id;
    set_class->get_title = get_title;
    set_class->count = count;
    set_class->get_name = get_name;
    set_class->paint = paint;
    set_class->explain_mismatch = explain_mismatch;
}

static void llk_mahjong_init(LlkMahjong *self)
{
}
