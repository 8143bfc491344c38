#include "core/matches.h"

#include <string.h>

/* Two twins match when they are side by side, and otherwise only if both touch an empty cell.
 * On a crowded board few do, so few lines need to be looked for. */

typedef struct {
    const LlkField *field;
    LlkMatchPage *page;
    int to_skip;
} Listing;

static gboolean is_full(const Listing *listing)
{
    return listing->page->count == LLK_MATCHES_PER_PAGE;
}

static void add(Listing *listing, LlkTile a, LlkTile b)
{
    if (listing->to_skip > 0)
        listing->to_skip--;
    else if (!is_full(listing))
        listing->page->matches[listing->page->count++] = (LlkMatch){a, b};
}

static guint64 load_eight(const LlkCell *cells)
{
    guint64 bytes = 0;

    memcpy(&bytes, cells, sizeof bytes);
    return GUINT64_FROM_LE(bytes);
}

/* The top bit of each byte that is not zero. */
static guint64 nonzero_bytes(guint64 bytes)
{
    const guint64 low_bits = G_GUINT64_CONSTANT(0x7f7f7f7f7f7f7f7f);

    return (((bytes & low_bits) + low_bits) | bytes) & ~low_bits;
}

static void add_neighbours(Listing *listing, LlkSpot first, guint64 twins, int down, int right)
{
    const LlkField *field = listing->field;

    for (; twins != 0; twins &= twins - 1) {
        const int column = first.column + llk_lowest_bit(twins) / 8;

        add(listing, field->tile_at[first.row][column],
            field->tile_at[first.row + down][column + right]);
    }
}

static void list_neighbours(Listing *listing)
{
    const LlkField *field = listing->field;

    for (int row = 1; row <= field->lines[LLK_ROWS] && !is_full(listing); row++) {
        for (int column = 1; column <= field->lines[LLK_COLUMNS]; column += 8) {
            const guint64 here = load_eight(&field->type_at[row][column]);
            const guint64 tiles = nonzero_bytes(here);
            const guint64 right =
                tiles & ~nonzero_bytes(here ^ load_eight(&field->type_at[row][column + 1]));
            const guint64 below =
                tiles & ~nonzero_bytes(here ^ load_eight(&field->type_at[row + 1][column]));

            if ((right | below) != 0) {
                add_neighbours(listing, (LlkSpot){row, column}, right, 0, 1);
                add_neighbours(listing, (LlkSpot){row, column}, below, 1, 0);
            }
        }
    }
}

/* This is most of the solver's time, and branches here are unpredictable. So the loops below write
 * every candidate and only count those that qualify. */

typedef struct {
    LlkTile earlier[LLK_MAX_CELLS]; /* the exposed twin before each exposed tile */
    LlkOutlook outlooks[LLK_MAX_CELLS];
    LlkMatch pairs[LLK_MAX_CELLS]; /* exposed tiles, each with the earlier twin to try next */
    int n_pairs;
} Exposed;

static void find_exposed(const LlkField *field, Exposed *exposed)
{
    const guint64 *taken = field->taken[LLK_ROWS];
    LlkTile latest[G_MAXUINT8 + 1];
    int n_pairs = 0;

    memset(latest, 0xff, sizeof latest);
    for (int row = 1; row <= field->lines[LLK_ROWS]; row++) {
        const guint64 buried = taken[row - 1] & taken[row + 1] & taken[row] << 1 & taken[row] >> 1;

        for (guint64 bits = taken[row] & ~field->stones[LLK_ROWS][row] & ~buried; bits != 0;
             bits &= bits - 1) {
            const int column = llk_lowest_bit(bits);
            const LlkTile tile = field->tile_at[row][column];
            const LlkCell type = field->type_at[row][column];
            const LlkTile twin = latest[type];

            exposed->outlooks[tile] =
                llk_field_outlook(field, (LlkPlace){{(guint8)row, (guint8)column}});
            exposed->earlier[tile] = twin;
            exposed->pairs[n_pairs] = (LlkMatch){twin, tile};
            n_pairs += (twin != LLK_NO_TILE) & (type != LLK_CELL_EMPTY);
            latest[type] = tile;
        }
    }
    exposed->n_pairs = n_pairs;
}

static void list_next_pairs(Listing *listing, Exposed *exposed)
{
    const LlkField *field = listing->field;
    LlkMatch likely[LLK_MAX_CELLS];
    int n_likely = 0;
    int n_next = 0;

    for (int i = 0; i < exposed->n_pairs; i++) {
        const LlkMatch pair = exposed->pairs[i];
        const guint64 *a = exposed->outlooks[pair.first].runs;
        const guint64 *b = exposed->outlooks[pair.second].runs;

        likely[n_likely] = pair;
        if (((a[LLK_ROWS] & b[LLK_ROWS]) | (a[LLK_COLUMNS] & b[LLK_COLUMNS])) != 0)
            n_likely++;
        exposed->pairs[n_next] = (LlkMatch){exposed->earlier[pair.first], pair.second};
        n_next += exposed->earlier[pair.first] != LLK_NO_TILE;
    }
    listing->page->work += exposed->n_pairs;
    exposed->n_pairs = n_next;

    for (int i = 0; i < n_likely; i++) {
        const LlkTile a = likely[i].first;
        const LlkTile b = likely[i].second;

        if (llk_field_outlooks_meet(field, &exposed->outlooks[a], &exposed->outlooks[b]) &&
            !llk_field_are_neighbours(field, a, b))
            add(listing, a, b);
    }
}

/* Its large frame must stay out of the recursion that calls it. */
G_NO_INLINE void llk_matches_list(const LlkField *field, int number, LlkMatchPage *page)
{
    Listing listing = {field, page, number * LLK_MATCHES_PER_PAGE};
    Exposed exposed;

    page->count = 0;
    page->work = 8 + field->n_left / 8;
    list_neighbours(&listing);
    find_exposed(field, &exposed);
    while (exposed.n_pairs > 0 && !is_full(&listing))
        list_next_pairs(&listing, &exposed);
}
