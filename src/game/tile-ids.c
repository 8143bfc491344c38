#include "game/tile-ids.h"

struct _LlkTileIds {
    GObject parent_instance;
    LlkPosition position;
    int *ids; /* in reading order */
    int last_id;
    int removed[2];
};

G_DEFINE_FINAL_TYPE(LlkTileIds, llk_tile_ids, G_TYPE_OBJECT)

int llk_tile_ids_get(LlkTileIds *self, LlkSpot spot)
{
    return self->ids[llk_position_index(&self->position, spot)];
}

gboolean llk_tile_ids_find(LlkTileIds *self, int id, LlkSpot *spot)
{
    for (int i = 0; id > 0 && i < llk_position_size(&self->position); i++) {
        if (self->ids[i] == id) {
            *spot = llk_position_spot(&self->position, i);
            return TRUE;
        }
    }
    return FALSE;
}

int llk_tile_ids_get_removed(LlkTileIds *self, int which)
{
    return self->removed[which];
}

static int take(LlkTileIds *self, LlkSpot spot)
{
    const int id = llk_tile_ids_get(self, spot);

    self->ids[llk_position_index(&self->position, spot)] = 0;
    return id;
}

static void remove_pair(LlkTileIds *self, LlkPair pair)
{
    LlkOutcome outcome;
    const LlkShifts *shifts = &outcome.shifts;
    int moving[LLK_MAX_CELLS];

    llk_move_remove(&self->position, pair, &outcome);
    self->removed[0] = take(self, pair.first);
    self->removed[1] = take(self, pair.second);
    for (int i = 0; i < shifts->count; i++)
        moving[i] = take(self, shifts->items[i].from);
    for (int i = 0; i < shifts->count; i++)
        self->ids[llk_position_index(&self->position, shifts->items[i].to)] = moving[i];
}

static void number_anew(LlkTileIds *self, const LlkPosition *position)
{
    self->position = *position;
    for (int i = 0; i < llk_position_size(position); i++)
        self->ids[i] = llk_position_get(position, llk_position_spot(position, i)) != LLK_CELL_EMPTY
                           ? ++self->last_id
                           : 0;
}

static void on_command(LlkTileIds *self, const LlkCommand *command, LlkGame *game)
{
    self->removed[0] = self->removed[1] = 0;
    if (llk_command_removes_a_pair(command))
        remove_pair(self, command->pair);
    else if (!llk_position_equal(&self->position, llk_game_get_position(game)))
        number_anew(self, llk_game_get_position(game));
}

LlkTileIds *llk_tile_ids_new(LlkGame *game)
{
    LlkTileIds *self = g_object_new(LLK_TYPE_TILE_IDS, NULL);

    self->ids = g_new(int, (gsize)llk_position_size(llk_game_get_position(game)));
    number_anew(self, llk_game_get_position(game));
    g_signal_connect_object(game, "command", G_CALLBACK(on_command), self, G_CONNECT_SWAPPED);
    return self;
}

static void llk_tile_ids_finalize(GObject *object)
{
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
