#include "core/solver.h"

#include "core/field.h"
#include "core/move.h"

static LlkVerdict search(LlkField *field, LlkTrail *trail, LlkBudget budget, LlkMatch *order)
{
    const int mark = trail->length;

    if (field->n_left == 0)
        return LLK_VERDICT_WINNABLE;
    if (budget.is_spent(budget.data))
        return LLK_VERDICT_UNKNOWN;
    for (LlkTile a = 0; a < field->n_tiles; a++) {
        for (LlkTile b = a + 1; b < field->n_tiles && !field->is_removed[a]; b++) {
            if (field->is_removed[b] || field->type[a] != field->type[b] ||
                !llk_field_connects(field, a, b))
                continue;
            *order = (LlkMatch){a, b};
            llk_field_play(field, *order, trail);
            const LlkVerdict verdict = search(field, trail, budget, order + 1);
            llk_field_rewind(field, trail, mark);
            if (verdict != LLK_VERDICT_UNWINNABLE)
                return verdict;
        }
    }
    return LLK_VERDICT_UNWINNABLE;
}

LlkVerdict llk_solve(const LlkPosition *position, LlkBudget budget, GArray **solution)
{
    LlkMatch order[LLK_MAX_CELLS / 2];
    LlkField field;

    llk_field_init(&field, position);

    LlkTrail trail = llk_field_new_trail(&field);
    const LlkVerdict verdict = search(&field, &trail, budget, order);

    g_free(trail.prints);
    if (verdict == LLK_VERDICT_WINNABLE && solution != NULL)
        *solution = llk_field_spell_out(&field, order, field.n_tiles / 2);
    return verdict;
}

LlkVerdict llk_solve_following(const LlkPosition *known, const GArray *known_solution,
                               const GArray *moves, LlkBudget budget, GArray **solution)
{
    LlkPosition position = *known;
    gboolean is_prefix = TRUE;

    for (guint i = 0; i < moves->len; i++) {
        const LlkPair move = g_array_index(moves, LlkPair, i);
        const LlkPair planned = g_array_index(known_solution, LlkPair, i);

        is_prefix &= llk_pair_has(planned, move.first) && llk_pair_has(planned, move.second);
        llk_move_play(&position, move, NULL);
    }
    if (!is_prefix)
        return llk_solve(&position, budget, solution);
    if (solution != NULL) {
        *solution = g_array_new(FALSE, FALSE, sizeof(LlkPair));
        g_array_append_vals(*solution, &g_array_index(known_solution, LlkPair, moves->len),
                            known_solution->len - moves->len);
    }
    return LLK_VERDICT_WINNABLE;
}
