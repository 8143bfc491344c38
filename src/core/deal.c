#include "core/deal.h"

#include "core/arrange.h"
#include "core/walls.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK(llk_deal_error, llk_deal_error)

/* Every released seed, and so every Daily Challenge, picks its types from this many. It stays as
 * it is when pictures are added. */
#define RELEASED_POOL 105
G_STATIC_ASSERT(RELEASED_POOL <= LLK_N_TYPES);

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

static gboolean check_pairs(const LlkField *field, GError **error)
{
    int counts[G_MAXUINT8 + 1] = {0};

    for (int tile = 0; tile < field->n_tiles; tile++)
        counts[field->type[tile]]++;
    for (int type = 0; type <= G_MAXUINT8; type++) {
        if (counts[type] % 2 != 0) {
            g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_TILE_COUNT,
                        _("Type %d has an odd number of tiles"), type);
            return FALSE;
        }
    }
    return TRUE;
}

static const char *explain_jam(const LlkField *field)
{
    if (llk_walls_strand_a_tile(field, FALSE))
        return _("Stones wall in an odd number of tiles, so one can never be matched");
    if (field->n_held > 0)
        return _("Ice, clouds or padlocks hold tiles that could not be freed in any deal that was "
                 "tried");
    return _("Stones keep tiles apart, and no winnable arrangement was found");
}

static gboolean arrange(LlkField *field, gboolean may_relocate, LlkRandom *random, LlkPlan *plan,
                        GError **error)
{
    const LlkTile held = llk_walls_find_held_for_good(field);

    if (held != LLK_NO_TILE) {
        g_set_error(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_BLOCKED,
                    _("Nothing can ever free the tile in row %d, column %d"),
                    llk_field_spot(field, held).row, llk_field_spot(field, held).column);
        return FALSE;
    }
    if (llk_arrange(field, may_relocate, random, plan))
        return TRUE;
    g_set_error_literal(error, LLK_DEAL_ERROR, LLK_DEAL_ERROR_BLOCKED, explain_jam(field));
    return FALSE;
}

static void hand_over(const LlkField *field, const LlkPlan *plan, LlkPosition *board,
                      GArray **solution)
{
    llk_field_to_position(field, board);
    if (solution != NULL)
        *solution = llk_field_spell_out(field, plan);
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
    LlkPlan plan;

    llk_slide_settle(&settled, NULL);
    llk_field_init(&field, &settled);
    if (!check_tile_count(field.n_tiles, error) ||
        !check_type_count(types, field.n_tiles / 2, error))
        return FALSE;

    for (int i = 0; i < LLK_N_TYPES; i++)
        all_types[i] = (LlkCell)(i + 1);
    llk_arrange_at_random(all_types, MAX(types, RELEASED_POOL), random);
    for (int tile = 0; tile < field.n_tiles; tile++)
        llk_field_set_type(&field, (LlkTile)tile, all_types[tile / 2 % types]);

    if (!arrange(&field, FALSE, random, &plan, error))
        return FALSE;
    hand_over(&field, &plan, board, solution);
    return TRUE;
}

/* Two matches can trade types and the plan still holds, so only a board of one type must come out
 * of a shuffle as it went in. */
static void make_different(LlkField *field, const LlkPlan *plan, const LlkPosition *original)
{
    const LlkMatch first = plan->matches[0];
    const LlkCell type = field->type[first.first];
    LlkPosition position;

    llk_field_to_position(field, &position);
    if (!llk_position_equal(&position, original))
        return;
    for (int i = 1; i < plan->count; i++) {
        const LlkMatch other = plan->matches[i];

        if (field->type[other.first] != type) {
            llk_field_set_type(field, first.first, field->type[other.first]);
            llk_field_set_type(field, first.second, field->type[other.first]);
            llk_field_set_type(field, other.first, type);
            llk_field_set_type(field, other.second, type);
            return;
        }
    }
}

static gboolean shuffle(const LlkPosition *position, LlkRandom *random, LlkPosition *shuffled,
                        GArray **solution, GError **error)
{
    LlkField field;
    LlkPlan plan;

    llk_field_init(&field, position);
    llk_field_settle(&field);
    if (!check_tile_count(field.n_tiles, error) || !check_pairs(&field, error) ||
        !arrange(&field, !llk_position_has_traits(position), random, &plan, error))
        return FALSE;
    make_different(&field, &plan, position);
    hand_over(&field, &plan, shuffled, solution);
    return TRUE;
}

gboolean llk_shuffle(const LlkPosition *position, LlkRandom *random, LlkPosition *shuffled,
                     GArray **solution, GError **error)
{
    LlkPosition plain = *position;

    if (llk_position_has_traits(position) && shuffle(position, random, shuffled, solution, NULL))
        return TRUE;
    llk_position_drop_traits(&plain);
    return shuffle(&plain, random, shuffled, solution, error);
}

void llk_shuffle_along(const LlkPosition *position, const GArray *solution, LlkRandom *random,
                       LlkPosition *shuffled)
{
    LlkCell types[LLK_MAX_CELLS / 2];
    LlkPlan plan = {0};
    LlkField played;
    LlkField field;

    llk_field_init(&field, position);
    played = field;
    for (guint i = 0; i < solution->len; i++) {
        const LlkPair pair = g_array_index(solution, LlkPair, i);
        const LlkMatch match = {played.tile_at[pair.first.row][pair.first.column],
                                played.tile_at[pair.second.row][pair.second.column]};

        types[i] = field.type[match.first];
        llk_plan_add(&plan, match);
        llk_field_play(&played, match, NULL);
    }
    llk_arrange_at_random(types, plan.count, random);
    for (int i = 0; i < plan.count; i++) {
        llk_field_set_type(&field, plan.matches[i].first, types[i]);
        llk_field_set_type(&field, plan.matches[i].second, types[i]);
    }
    make_different(&field, &plan, position);
    llk_field_to_position(&field, shuffled);
}
