#include "core/field.h"

/* Bit masks of lines, indexed by axis. */
typedef struct {
    guint64 lines[2];
} Unsettled;

static void toggle(guint64 masks[2][LLK_FIELD_SIDE], LlkPlace place)
{
    masks[LLK_ROWS][place.line[LLK_ROWS]] ^= llk_bit(place.line[LLK_COLUMNS]);
    masks[LLK_COLUMNS][place.line[LLK_COLUMNS]] ^= llk_bit(place.line[LLK_ROWS]);
}

static LlkPlace place_on_line(LlkAxis axis, int line, int at)
{
    return axis == LLK_ROWS ? (LlkPlace){{(guint8)line, (guint8)at}}
                            : (LlkPlace){{(guint8)at, (guint8)line}};
}

static LlkTile tile_at(const LlkField *field, LlkPlace place)
{
    return field->tile_at[place.line[LLK_ROWS]][place.line[LLK_COLUMNS]];
}

static LlkCell *type_at(LlkField *field, LlkPlace place)
{
    return &field->type_at[place.line[LLK_ROWS]][place.line[LLK_COLUMNS]];
}

static void show_type(LlkField *field, LlkTile tile)
{
    *type_at(field, field->place[tile]) =
        llk_field_is_held(field, tile) ? LLK_CELL_EMPTY : field->type[tile];
}

void llk_field_set_type(LlkField *field, LlkTile tile, LlkCell type)
{
    field->type[tile] = type;
    show_type(field, tile);
}

static void set_trait(LlkField *field, LlkTile tile, LlkTrait trait)
{
    field->n_held += llk_trait_holds(trait) - llk_field_is_held(field, tile);
    field->trait[tile] = (guint8)trait;
    show_type(field, tile);
}

void llk_field_lift(LlkField *field, LlkTile tile)
{
    *type_at(field, field->place[tile]) = LLK_CELL_EMPTY;
    toggle(field->taken, field->place[tile]);
    field->is_removed[tile] = TRUE;
    field->n_left--;
}

void llk_field_put(LlkField *field, LlkTile tile, LlkPlace place)
{
    toggle(field->taken, place);
    field->tile_at[place.line[LLK_ROWS]][place.line[LLK_COLUMNS]] = tile;
    field->place[tile] = place;
    show_type(field, tile);
    field->is_removed[tile] = FALSE;
    field->n_left++;
}

/* The last cell of a stretch is left out, for a tile there has arrived. */
static void mark_pulls(LlkField *field, const LlkPosition *position, LlkAxis axis, int line)
{
    LlkStretch stretches[2];
    const int count = llk_slide_stretches(position, axis, line, stretches);

    for (int i = 0; i < count; i++) {
        const guint64 cells = llk_bit(stretches[i].high) - llk_bit(stretches[i].low);

        if (stretches[i].to_start)
            field->pulled_to_start[axis][line] |= cells << 1 & ~field->stones[axis][line];
        else
            field->pulled_to_end[axis][line] |= cells & ~field->stones[axis][line];
    }
}

void llk_field_init(LlkField *field, const LlkPosition *position)
{
    *field = (LlkField){.lines = {position->rows, position->columns}, .slide = position->slide};

    for (int row = 1; row <= position->rows; row++) {
        for (int column = 1; column <= position->columns; column++) {
            const LlkCell cell = position->cells[row][column];
            const LlkPlace place = place_on_line(LLK_ROWS, row, column);

            if (cell == LLK_CELL_STONE) {
                toggle(field->taken, place);
                toggle(field->stones, place);
            } else if (cell != LLK_CELL_EMPTY) {
                field->type[field->n_tiles] = cell;
                llk_field_put(field, field->n_tiles, place);
                set_trait(field, field->n_tiles++, position->traits[row][column]);
            }
        }
    }
    for (LlkAxis axis = LLK_ROWS; axis <= LLK_COLUMNS; axis++)
        for (int line = 1; line <= field->lines[axis]; line++)
            mark_pulls(field, position, axis, line);
}

void llk_field_to_position(const LlkField *field, LlkPosition *position)
{
    llk_position_init(position, field->lines[LLK_ROWS], field->lines[LLK_COLUMNS], field->slide,
                      LLK_CELL_EMPTY);
    for (int row = 1; row <= position->rows; row++) {
        for (guint64 bits = field->taken[LLK_ROWS][row]; bits != 0; bits &= bits - 1) {
            const int column = llk_lowest_bit(bits);
            const LlkTile tile = field->tile_at[row][column];

            if (field->stones[LLK_ROWS][row] & llk_bit(column)) {
                position->cells[row][column] = LLK_CELL_STONE;
            } else {
                position->cells[row][column] = field->type[tile];
                position->traits[row][column] = field->trait[tile];
            }
        }
    }
}

typedef struct {
    guint64 rows;
    guint64 in_row[LLK_FIELD_SIDE];
} Hits;

static void add_hits(Hits *hits, LlkAxis axis, int line, guint64 tiles)
{
    if (axis == LLK_ROWS) {
        hits->rows |= tiles != 0 ? llk_bit(line) : 0;
        hits->in_row[line] |= tiles;
        return;
    }
    hits->rows |= tiles;
    for (; tiles != 0; tiles &= tiles - 1)
        hits->in_row[llk_lowest_bit(tiles)] |= llk_bit(line);
}

/* Follows at once all lines whose middle piece lies along `axis`. The beam holds the last pieces
 * that travel by `step`; each lane that the first piece can turn into adds its run to them. */
static void sweep(const LlkField *field, LlkPlace from, LlkAxis axis, int step, Hits *hits)
{
    const int at = from.line[!axis];
    const guint64 lanes = llk_field_run(field, !axis, at, from.line[axis]);
    int line = step > 0 ? llk_lowest_bit(lanes) : 63 - __builtin_clzll(lanes);
    guint64 beam = 0;

    for (; line >= 0 && line <= field->lines[axis] + 1; line += step) {
        const guint64 taken = field->taken[axis][line];

        add_hits(hits, axis, line, beam & taken & ~field->stones[axis][line]);
        beam &= ~taken;
        if (lanes & llk_bit(line))
            beam |= llk_field_run(field, axis, line, at);
        else if (beam == 0)
            return;
    }
}

int llk_field_reach(const LlkField *field, LlkTile tile, LlkTile reached[LLK_MAX_CELLS])
{
    const LlkPlace from = field->place[tile];
    Hits hits = {0};
    int count = 0;

    if (llk_field_is_held(field, tile))
        return 0;
    for (LlkAxis axis = LLK_ROWS; axis <= LLK_COLUMNS; axis++) {
        sweep(field, from, axis, 1, &hits);
        sweep(field, from, axis, -1, &hits);
    }
    hits.in_row[from.line[LLK_ROWS]] &= ~llk_bit(from.line[LLK_COLUMNS]);

    for (; hits.rows != 0; hits.rows &= hits.rows - 1) {
        const int row = llk_lowest_bit(hits.rows);

        for (guint64 bits = hits.in_row[row]; bits != 0; bits &= bits - 1) {
            reached[count] = field->tile_at[row][llk_lowest_bit(bits)];
            count += field->type_at[row][llk_lowest_bit(bits)] != LLK_CELL_EMPTY;
        }
    }
    return count;
}

gboolean llk_field_holds_back(const LlkField *field, LlkTile tile)
{
    const LlkPlace place = field->place[tile];
    guint64 followers = 0;

    for (LlkAxis axis = LLK_ROWS; axis <= LLK_COLUMNS; axis++) {
        const int line = place.line[axis];
        const guint64 cell = llk_bit(place.line[!axis]);

        followers |= field->taken[axis][line] & ((field->pulled_to_start[axis][line] & cell << 1) |
                                                 (field->pulled_to_end[axis][line] & cell >> 1));
    }
    return followers != 0;
}

static void lift_and_record(LlkField *field, LlkTile tile, LlkTrail *trail)
{
    if (trail != NULL)
        trail->prints[trail->length++] = (struct LlkFootprint){tile, field->place[tile]};
    llk_field_lift(field, tile);
}

static void free_and_record(LlkField *field, LlkTile tile, LlkTrail *trail)
{
    if (trail != NULL)
        trail->prints[trail->length++] = (struct LlkFootprint){tile, {{0, field->trait[tile]}}};
    set_trait(field, tile, LLK_TRAIT_NONE);
}

static gboolean has_key(const LlkField *field)
{
    for (LlkTile tile = 0; tile < field->n_tiles; tile++)
        if (field->trait[tile] == LLK_TRAIT_KEY && !field->is_removed[tile])
            return TRUE;
    return FALSE;
}

void llk_field_free_after(LlkField *field, LlkTile tile, LlkTrail *trail)
{
    for (int side = 0; side < LLK_N_NEIGHBOURS && field->n_held > 0; side++) {
        const LlkSpot spot = llk_spot_beside(llk_field_spot(field, tile), side);
        const LlkTile neighbour = field->tile_at[spot.row][spot.column];

        if (llk_field_has_tile(field, spot) && llk_trait_melts(field->trait[neighbour]))
            free_and_record(field, neighbour, trail);
    }
    if (field->trait[tile] == LLK_TRAIT_KEY && !has_key(field))
        for (LlkTile locked = 0; locked < field->n_tiles; locked++)
            if (field->trait[locked] == LLK_TRAIT_PADLOCK)
                free_and_record(field, locked, trail);
}

/* Returns the crossing lines that changed. */
static guint64 pack(LlkField *field, LlkAxis axis, int line, LlkTrail *trail)
{
    guint64 changed = 0;

    for (;;) {
        const guint64 taken = field->taken[axis][line];
        const guint64 to_start = taken & field->pulled_to_start[axis][line] & ~taken << 1;
        const guint64 to_end = taken & field->pulled_to_end[axis][line] & ~taken >> 1;

        if ((to_start | to_end) == 0)
            return changed;

        const int from = llk_lowest_bit(to_start != 0 ? to_start : to_end);
        const int to = to_start != 0 ? from - 1 : from + 1;
        const LlkTile tile = tile_at(field, place_on_line(axis, line, from));

        lift_and_record(field, tile, trail);
        llk_field_put(field, tile, place_on_line(axis, line, to));
        changed |= llk_bit(from) | llk_bit(to);
    }
}

static void settle(LlkField *field, Unsettled unsettled, LlkTrail *trail)
{
    if (field->slide == LLK_SLIDE_NONE)
        return;
    for (LlkAxis axis = LLK_COLUMNS; (unsettled.lines[0] | unsettled.lines[1]) != 0; axis = !axis)
        for (guint64 *lines = &unsettled.lines[axis]; *lines != 0; *lines &= *lines - 1)
            unsettled.lines[!axis] |= pack(field, axis, llk_lowest_bit(*lines), trail);
}

void llk_field_settle(LlkField *field)
{
    const guint64 all = llk_bit(LLK_FIELD_SIDE) - 1;

    settle(field, (Unsettled){{all, all}}, NULL);
}

void llk_field_play(LlkField *field, LlkMatch match, LlkTrail *trail)
{
    Unsettled unsettled;

    for (LlkAxis axis = LLK_ROWS; axis <= LLK_COLUMNS; axis++)
        unsettled.lines[axis] = llk_bit(field->place[match.first].line[axis]) |
                                llk_bit(field->place[match.second].line[axis]);
    lift_and_record(field, match.first, trail);
    lift_and_record(field, match.second, trail);
    if (field->n_held > 0) {
        llk_field_free_after(field, match.first, trail);
        llk_field_free_after(field, match.second, trail);
    }
    settle(field, unsettled, trail);
}

LlkTrail llk_field_new_trail(const LlkField *field)
{
    /* A tile never turns back, so it makes fewer steps than the board has lines. */
    const int steps = field->slide == LLK_SLIDE_NONE ? 1 : field->lines[0] + field->lines[1];
    const int prints = field->n_tiles * steps + field->n_held;

    return (LlkTrail){0, g_new(struct LlkFootprint, (gsize)prints)};
}

void llk_field_rewind(LlkField *field, LlkTrail *trail, int length)
{
    while (trail->length > length) {
        const struct LlkFootprint print = trail->prints[--trail->length];

        if (print.place.line[LLK_ROWS] == 0) {
            set_trait(field, print.tile, print.place.line[LLK_COLUMNS]);
            continue;
        }
        if (!field->is_removed[print.tile])
            llk_field_lift(field, print.tile);
        llk_field_put(field, print.tile, print.place);
    }
}

GArray *llk_field_spell_out(const LlkField *field, const LlkPlan *plan)
{
    GArray *pairs = g_array_sized_new(FALSE, FALSE, sizeof(LlkPair), (guint)plan->count);
    LlkField replay = *field;

    for (int i = 0; i < plan->count; i++) {
        const LlkPair pair = {llk_field_spot(&replay, plan->matches[i].first),
                              llk_field_spot(&replay, plan->matches[i].second)};

        g_array_append_val(pairs, pair);
        llk_field_play(&replay, plan->matches[i], NULL);
    }
    return pairs;
}
