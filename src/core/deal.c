#include "core/deal.h"

#include "core/field.h"

#include <glib/gi18n-lib.h>

#define ATTEMPTS 100

G_DEFINE_QUARK(llk_deal_error, llk_deal_error)

static void swap_types(LlkCell *types, int a, int b)
{
    const LlkCell type = types[a];

    types[a] = types[b];
    types[b] = type;
}

static void shuffle_types(LlkCell *types, int count, LlkRandom *random)
{
    for (int i = count - 1; i > 0; i--)
        swap_types(types, i, llk_random_below(random, i + 1));
}

/* A legal pair, or failing that any two tiles that a line joins. */
static gboolean pick_match(const LlkField *field, LlkRandom *random, LlkMatch *match)
{
    const int offset = llk_random_below(random, field->n_tiles);
    LlkTile reached[LLK_MAX_CELLS];
    int seen = 0;

    for (int i = 0; i < field->n_tiles; i++) {
        const LlkTile tile = (LlkTile)((i + offset) % field->n_tiles);
        const int count = field->is_removed[tile] ? 0 : llk_field_reach(field, tile, reached);

        for (int j = 0; j < count; j++) {
            const gboolean is_legal = field->type[reached[j]] == field->type[tile];

            if (is_legal || llk_random_below(random, ++seen) == 0)
                *match = (LlkMatch){tile, reached[j]};
            if (is_legal)
                return TRUE;
        }
    }
    return seen > 0;
}

static gboolean arrange(LlkField *start, LlkRandom *random, LlkPosition *board, GArray **solution,
                        GError **error)
{
    LlkMatch order[LLK_MAX_CELLS / 2];

    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        int count = 0;

        shuffle_types(start->type, start->n_tiles, random);
        LlkField field = *start;
        while (field.n_left > 0 && pick_match(&field, random, &order[count])) {
            const LlkMatch match = order[count++];

            for (int i = 0; field.type[match.first] != field.type[match.second]; i++) {
                if (i != match.first && !field.is_removed[i] &&
                    field.type[i] == field.type[match.first]) {
                    swap_types(field.type, i, match.second);
                    swap_types(start->type, i, match.second);
                }
            }
            llk_field_play(&field, match, NULL);
        }
        if (field.n_left == 0) {
            llk_field_to_position(start, board);
            if (solution != NULL)
                *solution = llk_field_spell_out(start, order, count);
            return TRUE;
        }
    }
    g_set_error_literal(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_BLOCKED,
                        _("Stones wall in tiles that no line can reach"));
    return FALSE;
}

static gboolean check_tile_count(int tiles, GError **error)
{
    if (tiles == 0)
        g_set_error_literal(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TILE_COUNT,
                            _("The board has no tiles"));
    else if (tiles % 2 != 0)
        g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TILE_COUNT,
                    _("Tiles come in pairs, but the board has an odd number of them (%d)"), tiles);
    return tiles > 0 && tiles % 2 == 0;
}

static gboolean check_type_count(int types, int pairs, GError **error)
{
    if (types < 1 || types > LLK_N_TYPES) {
        g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TYPE_COUNT,
                    _("The number of types must be from 1 to %d, not %d"), LLK_N_TYPES, types);
        return FALSE;
    }
    if (types > pairs) {
        g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TYPE_COUNT,
                    _("There are more types (%d) than pairs of tiles (%d)"), types, pairs);
        return FALSE;
    }
    return TRUE;
}

int llk_deal_default_types(const LlkPosition *layout)
{
    const int types = llk_position_count_tiles(layout) / 4;

    return CLAMP(types, 1, LLK_N_TYPES);
}

gboolean llk_deal(const LlkPosition *layout, int types, LlkRandom *random, LlkPosition *board,
                  GArray **solution, GError **error)
{
    LlkPosition settled = *layout;
    LlkCell all_types[LLK_N_TYPES];
    LlkField field;

    llk_slide_settle(&settled, NULL);
    llk_field_init(&field, &settled);
    if (!check_tile_count(field.n_tiles, error) ||
        !check_type_count(types, field.n_tiles / 2, error))
        return FALSE;

    for (int i = 0; i < LLK_N_TYPES; i++)
        all_types[i] = (LlkCell)(i + 1);
    shuffle_types(all_types, LLK_N_TYPES, random);
    for (int tile = 0; tile < field.n_tiles; tile++)
        field.type[tile] = all_types[tile / 2 % types];
    return arrange(&field, random, board, solution, error);
}

gboolean llk_shuffle(const LlkPosition *position, LlkRandom *random, LlkPosition *shuffled,
                     GArray **solution, GError **error)
{
    LlkField field;

    llk_field_init(&field, position);
    if (!check_tile_count(field.n_tiles, error))
        return FALSE;
    for (int type = 1; type <= LLK_CELL_UNDEALT; type++) {
        if (llk_position_count(position, (LlkCell)type) % 2 != 0) {
            g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TILE_COUNT,
                        _("Type %d has an odd number of tiles"), type);
            return FALSE;
        }
    }
    return arrange(&field, random, shuffled, solution, error);
}
