#include "game/tile-ids.h"

struct _LlkTileIds {
    GObject parent_instance;
    LlkBoard *board;
    int *ids; /* in reading order */
    int last_id;
    int matched[2];
};

G_DEFINE_FINAL_TYPE(LlkTileIds, llk_tile_ids, G_TYPE_OBJECT)

static const LlkPosition *get_position(LlkTileIds *self)
{
    return llk_board_get_position(self->board);
}

int llk_tile_ids_get(LlkTileIds *self, LlkSpot spot)
{
    return self->ids[llk_position_index(get_position(self), spot)];
}

gboolean llk_tile_ids_find(LlkTileIds *self, int id, LlkSpot *spot)
{
    for (int i = 0; id > 0 && i < llk_position_size(get_position(self)); i++) {
        if (self->ids[i] == id) {
            *spot = llk_position_spot(get_position(self), i);
            return TRUE;
        }
    }
    return FALSE;
}

int llk_tile_ids_get_matched(LlkTileIds *self, int which)
{
    return self->matched[which];
}

static int take(LlkTileIds *self, LlkSpot spot)
{
    const int id = llk_tile_ids_get(self, spot);

    self->ids[llk_position_index(get_position(self), spot)] = 0;
    return id;
}

static void on_matched(LlkTileIds *self, const LlkOutcome *outcome)
{
    const LlkShifts *shifts = &outcome->shifts;
    int moving[LLK_MAX_CELLS];

    self->matched[0] = take(self, outcome->pair.first);
    self->matched[1] = take(self, outcome->pair.second);
    for (int i = 0; i < shifts->count; i++)
        moving[i] = take(self, shifts->items[i].from);
    for (int i = 0; i < shifts->count; i++)
        self->ids[llk_position_index(get_position(self), shifts->items[i].to)] = moving[i];
}

static void number_anew(LlkTileIds *self)
{
    const LlkPosition *position = get_position(self);

    for (int i = 0; i < llk_position_size(position); i++)
        self->ids[i] = llk_position_get(position, llk_position_spot(position, i)) != LLK_CELL_EMPTY
                           ? ++self->last_id
                           : 0;
}

LlkTileIds *llk_tile_ids_new(LlkBoard *board)
{
    LlkTileIds *self = g_object_new(LLK_TYPE_TILE_IDS, NULL);

    self->board = g_object_ref(board);
    self->ids = g_new(int, (gsize)llk_position_size(get_position(self)));
    number_anew(self);
    g_signal_connect_object(board, "matched", G_CALLBACK(on_matched), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(board, "rearranged", G_CALLBACK(number_anew), self, G_CONNECT_SWAPPED);
    return self;
}

static void llk_tile_ids_finalize(GObject *object)
{
    g_object_unref(LLK_TILE_IDS(object)->board);
    g_free(LLK_TILE_IDS(object)->ids);
    G_OBJECT_CLASS(llk_tile_ids_parent_class)->finalize(object);
}

static void llk_tile_ids_class_init(LlkTileIdsClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_tile_ids_finalize;
}

static void llk_tile_ids_init(LlkTileIds *self)
{
}
