#include "game/editor/flaws.h"

#include "core/walls.h"

#include <glib/gi18n.h>

#define SIDE (LLK_MAX_SIDE + 2)
#define OUTSIDE 1
#define MAX_PIECES 3

static const LlkSpot steps[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* The cells that no stone parts. They are numbered from OUTSIDE, which holds the margin. */
typedef struct {
    gint16 of[SIDE][SIDE];
    gint16 tiles[LLK_MAX_CELLS + 2];
} Chambers;

static LlkSpot step_from(LlkSpot spot, gsize direction)
{
    return (LlkSpot){spot.row + steps[direction].row, spot.column + steps[direction].column};
}

static gboolean is_passable(const LlkPosition *layout, LlkSpot spot)
{
    return spot.row >= 0 && spot.row <= layout->rows + 1 && spot.column >= 0 &&
           spot.column <= layout->columns + 1 && llk_position_get(layout, spot) != LLK_CELL_STONE;
}

static gboolean has_tile(const LlkPosition *layout, LlkSpot spot)
{
    return llk_cell_is_tile(llk_position_get(layout, spot));
}

static void flood(const LlkPosition *layout, LlkSpot start, gint16 chamber, Chambers *chambers)
{
    LlkSpot pending[SIDE * SIDE];
    int n_pending = 0;

    chambers->of[start.row][start.column] = chamber;
    pending[n_pending++] = start;
    while (n_pending > 0) {
        const LlkSpot spot = pending[--n_pending];

        if (has_tile(layout, spot))
            chambers->tiles[chamber]++;
        for (gsize direction = 0; direction < G_N_ELEMENTS(steps); direction++) {
            const LlkSpot next = step_from(spot, direction);

            if (is_passable(layout, next) && chambers->of[next.row][next.column] == 0) {
                chambers->of[next.row][next.column] = chamber;
                pending[n_pending++] = next;
            }
        }
    }
}

static void mark(LlkFlaw *flaw, LlkFlawKind kind, LlkSpot spot, int tiles)
{
    if (flaw->kind == LLK_FLAW_NONE)
        *flaw = (LlkFlaw){.kind = kind, .spot = spot, .tiles = tiles};
    flaw->marks[spot.row] |= G_GUINT64_CONSTANT(1) << spot.column;
}

/* A sliding tile passes no stone either, so the shape as drawn decides this. */
static void mark_odd_chambers(const LlkPosition *layout, Chambers *chambers, LlkFlaw *flaw)
{
    gint16 last = OUTSIDE;

    flood(layout, (LlkSpot){0, 0}, OUTSIDE, chambers);
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);

        if (!has_tile(layout, spot))
            continue;
        if (chambers->of[spot.row][spot.column] == 0)
            flood(layout, spot, ++last, chambers);

        const int chamber = chambers->of[spot.row][spot.column];
        if (chamber != OUTSIDE && chambers->tiles[chamber] % 2 != 0)
            mark(flaw, LLK_FLAW_WALLED_IN, spot, chambers->tiles[chamber]);
    }
}

/* The tile that the shape would miss least: one with no mirror image, and few neighbours. */
static LlkSpot find_spare_tile(const LlkPosition *layout, const Chambers *chambers)
{
    LlkSpot spare = {0};
    int least = G_MAXINT;

    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);
        const LlkSpot image = {spot.row, layout->columns + 1 - spot.column};
        int ties = has_tile(layout, image) && !llk_spot_equal(image, spot) ? 5 : 0;

        if (!has_tile(layout, spot) || chambers->of[spot.row][spot.column] != OUTSIDE)
            continue;
        for (gsize direction = 0; direction < G_N_ELEMENTS(steps); direction++)
            ties += has_tile(layout, step_from(spot, direction));
        if (ties <= least) {
            least = ties;
            spare = spot;
        }
    }
    return spare;
}

/* Whether a line leads from `start` to any other tile. The nearest always has a clear way. */
static gboolean reaches_a_tile(const LlkPosition *layout, LlkSpot start)
{
    LlkSpot corners[SIDE * SIDE];
    gboolean seen[SIDE][SIDE] = {{FALSE}};
    int n_corners = 0;
    int done = 0;

    seen[start.row][start.column] = TRUE;
    corners[n_corners++] = start;
    for (int piece = 0; piece < MAX_PIECES; piece++) {
        for (const int end = n_corners; done < end; done++) {
            for (gsize direction = 0; direction < G_N_ELEMENTS(steps); direction++) {
                for (LlkSpot spot = step_from(corners[done], direction); is_passable(layout, spot);
                     spot = step_from(spot, direction)) {
                    if (seen[spot.row][spot.column])
                        continue;
                    if (has_tile(layout, spot))
                        return TRUE;
                    seen[spot.row][spot.column] = TRUE;
                    corners[n_corners++] = spot;
                }
            }
        }
    }
    return FALSE;
}

static void mark_unreachable_tiles(const LlkPosition *layout, LlkFlaw *flaw)
{
    for (int i = 0; i < llk_position_size(layout); i++) {
        const LlkSpot spot = llk_position_spot(layout, i);

        if (has_tile(layout, spot) && !reaches_a_tile(layout, spot))
            mark(flaw, LLK_FLAW_OUT_OF_REACH, spot, 1);
    }
}

static void mark_held_tiles(const LlkPosition *layout, LlkFlaw *flaw)
{
    const gboolean lacks_key = llk_position_lacks_key(layout);
    LlkField field;

    llk_field_init(&field, layout);
    for (LlkTile tile = 0; tile < field.n_tiles && lacks_key; tile++)
        if (field.trait[tile] == LLK_TRAIT_PADLOCK)
            mark(flaw, LLK_FLAW_NO_KEY, llk_field_spot(&field, tile), 1);

    const LlkTile held = lacks_key ? LLK_NO_TILE : llk_walls_find_held_for_good(&field);
    if (held != LLK_NO_TILE)
        mark(flaw, LLK_FLAW_HELD_FOR_GOOD, llk_field_spot(&field, held), 1);
}

LlkFlaw llk_flaw_find(const LlkPosition *layout)
{
    const int tiles = llk_position_count_tiles(layout);
    Chambers chambers = {0};
    LlkFlaw flaw = {.kind = tiles == 0 ? LLK_FLAW_NO_TILES : LLK_FLAW_NONE};

    mark_odd_chambers(layout, &chambers, &flaw);
    if (flaw.kind == LLK_FLAW_NONE && tiles % 2 != 0)
        mark(&flaw, LLK_FLAW_ODD_COUNT, find_spare_tile(layout, &chambers), tiles);
    /* A tile that slides may come within reach. */
    if (flaw.kind == LLK_FLAW_NONE && layout->slide == LLK_SLIDE_NONE)
        mark_unreachable_tiles(layout, &flaw);
    if (flaw.kind == LLK_FLAW_NONE)
        mark_held_tiles(layout, &flaw);
    return flaw;
}

char *llk_flaw_describe(const LlkFlaw *flaw)
{
    switch (flaw->kind) {
    case LLK_FLAW_NO_TILES:
        return g_strdup(_("Drag across the grid to paint tiles."));
    case LLK_FLAW_WALLED_IN:
        return g_strdup_printf(
            _("Stones wall in an odd number of tiles (%d) at row %d, column %d."), flaw->tiles,
            flaw->spot.row, flaw->spot.column);
    case LLK_FLAW_ODD_COUNT:
        return g_strdup_printf(_("The number of tiles is odd (%d). Add one, or erase one, such as "
                                 "at row %d, column %d."),
                               flaw->tiles, flaw->spot.row, flaw->spot.column);
    case LLK_FLAW_OUT_OF_REACH:
        return g_strdup_printf(
            _("Stones keep the tile at row %d, column %d more than two turns from every other."),
            flaw->spot.row, flaw->spot.column);
    case LLK_FLAW_NO_KEY:
        return g_strdup(_("Padlocks need a key. Paint one on another tile."));
    case LLK_FLAW_HELD_FOR_GOOD:
        return g_strdup_printf(_("Nothing can free the tile at row %d, column %d. Give it or the "
                                 "key a neighbour that can be matched."),
                               flaw->spot.row, flaw->spot.column);
    case LLK_FLAW_NONE:
    default:
        return NULL;
    }
}
