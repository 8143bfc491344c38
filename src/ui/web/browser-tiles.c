#include "ui/web/browser-tiles.h"

#include "ui/art/pictures.h"
#include "ui/board/tile-button.h"
#include "ui/race/item-look.h"
#include "ui/web/json.h"

typedef struct {
    int id; /* 0 for an empty cell */
    LlkShownTile tile;
    LlkItem mark;
} Cell;

struct LlkBrowserTiles {
    LlkBrowser *browser;
    LlkAudience *audience;
    LlkRacer *racer;
    gboolean turned;
    Cell *sent; /* in reading order */
};

LlkBrowserTiles *llk_browser_tiles_new(LlkBrowser *browser, LlkAudience *audience)
{
    LlkRacer *racer = llk_race_driver_get_racer(llk_browser_get_driver(browser));
    const int size = llk_position_size(llk_game_get_position(llk_racer_get_game(racer)));
    LlkBrowserTiles *self = g_new(LlkBrowserTiles, 1);

    *self = (LlkBrowserTiles){browser, audience, racer, .sent = g_new0(Cell, (gsize)size)};
    return self;
}

void llk_browser_tiles_free(LlkBrowserTiles *self)
{
    g_free(self->sent);
    g_free(self);
}

static Cell look_at(const LlkBrowserTiles *self, LlkSpot spot)
{
    LlkGame *game = llk_racer_get_game(self->racer);
    const LlkPosition *position = llk_game_get_position(game);
    const int id = llk_tile_ids_get(llk_browser_get_tile_ids(self->browser), spot);

    if (llk_game_is_concealed(game) && llk_cell_is_tile(llk_position_get(position, spot)))
        return (Cell){id, .tile.cell = LLK_CELL_UNDEALT};

    const LlkCell face =
        llk_faces_get_at(self->audience->ops->get_faces(self->audience), position, spot);

    return (Cell){id,
                  {face, .trait = llk_position_get_trait(position, spot)},
                  llk_racer_get_mark(self->racer, face)};
}

static gboolean is_same(const Cell *a, const Cell *b)
{
    return a->id == b->id && a->tile.cell == b->tile.cell && a->tile.trait == b->tile.trait &&
           a->mark == b->mark;
}

static const char *name_kind(LlkFaces *faces, LlkShownTile tile)
{
    if (tile.cell == LLK_CELL_STONE)
        return "stone";
    if (tile.cell == LLK_CELL_UNDEALT)
        return tile.trait == LLK_TRAIT_NONE ? "back" : "hidden";
    if (!llk_faces_has_words(faces))
        return "picture";
    return llk_face_is_meaning(tile.cell) ? "meaning" : "word";
}

static void add_face(JsonObject *object, LlkFaces *faces, LlkCell face)
{
    const int picture = llk_faces_get_number(faces, face);

    if (picture != 0) {
        llk_json_take_text(object, "picture", llk_picture_path((LlkCell)picture));
        return;
    }
    llk_json_set_text(object, "text", llk_faces_get_short_name(faces, face));
    if (llk_faces_get_shapes(faces, face) != LLK_SHAPES_USUAL)
        llk_json_set_text(object, "lang",
                          llk_letter_shapes_get_language(llk_faces_get_shapes(faces, face)));
    if (llk_faces_is_shortened(faces, face))
        llk_json_set_text(object, "whole", llk_faces_get_name(faces, face));
}

static JsonObject *describe(const LlkBrowserTiles *self, const Cell *cell, LlkSpot spot)
{
    LlkFaces *faces = self->audience->ops->get_faces(self->audience);
    JsonObject *object = json_object_new();

    json_object_set_int_member(object, "id", cell->id);
    json_object_set_array_member(object, "spot", llk_json_new_pair(spot.row, spot.column));
    llk_json_set_text(object, "kind", name_kind(faces, cell->tile));
    llk_json_take_text(
        object, "name",
        llk_name_cell(faces, cell->tile, self->audience->ops->get_shown_spot(self->audience, spot),
                      cell->mark != LLK_ITEM_NONE ? llk_item_get_title(cell->mark) : NULL));
    if (cell->tile.cell != LLK_CELL_STONE && cell->tile.cell != LLK_CELL_UNDEALT)
        add_face(object, faces, cell->tile.cell);
    if (cell->tile.trait != LLK_TRAIT_NONE)
        llk_json_set_text(object, "trait", llk_trait_name(cell->tile.trait));
    llk_json_set_text(object, "mark", llk_item_get_picture(cell->mark));
    return object;
}

void llk_browser_tiles_add_changes(LlkBrowserTiles *self, JsonObject *view)
{
    const LlkPosition *position = llk_game_get_position(llk_racer_get_game(self->racer));
    const gboolean renames = self->turned != llk_browser_is_turned(self->browser);
    g_autoptr(JsonArray) tiles = json_array_new();
    g_autoptr(JsonArray) gone = json_array_new();
    LlkSpot elsewhere;

    self->turned = llk_browser_is_turned(self->browser);
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const Cell before = self->sent[i];
        const Cell cell = self->sent[i] = look_at(self, spot);

        if (before.id != 0 && before.id != cell.id &&
            !llk_tile_ids_find(llk_browser_get_tile_ids(self->browser), before.id, &elsewhere))
            json_array_add_int_element(gone, before.id);
        if (cell.id != 0 && (renames || !is_same(&before, &cell)))
            json_array_add_object_element(tiles, describe(self, &cell, spot));
    }
    if (json_array_get_length(tiles) > 0)
        json_object_set_array_member(view, "tiles", g_steal_pointer(&tiles));
    if (json_array_get_length(gone) > 0)
        json_object_set_array_member(view, "gone", g_steal_pointer(&gone));
}
