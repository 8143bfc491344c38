#include "store/boards/move-lines.h"

#include <glib/gi18n-lib.h>

#include "core/move.h"
#include "store/boards/characters.h"
#include "store/boards/fields.h"
#include "store/boards/messages.h"

#define MAX_COORDINATE 999999

gboolean llk_move_lines_add(LlkMoveLines *moves, const char *value, int line, GError **error)
{
    g_autoptr(GPtrArray) words = llk_fields_words(value);
    int numbers[4] = {0};

    for (guint i = 0; i < G_N_ELEMENTS(numbers); i++) {
        numbers[i] = words->len == G_N_ELEMENTS(numbers)
                         ? llk_parse_number(g_ptr_array_index(words, i), MAX_COORDINATE)
                         : -1;
        if (numbers[i] < 0)
            return llk_refuse(error, line,
                              _("“%s” is not a move. Write the row and column of each of two "
                                "tiles, as in “move: 3,1 3,2”."),
                              llk_excerpt(value).text);
    }
    if (moves->count < (int)G_N_ELEMENTS(moves->items))
        moves->items[moves->count++] =
            (LlkMoveLine){{{numbers[0], numbers[1]}, {numbers[2], numbers[3]}}, line};
    return TRUE;
}

static gboolean refuse_held(const LlkPosition *position, LlkSpot spot, int line, GError **error)
{
    const LlkTrait trait = llk_position_get_trait(position, spot);

    if (trait == LLK_TRAIT_PADLOCK)
        return llk_refuse(error, line, _("Illegal move: the tile at %d,%d is still locked."),
                          spot.row, spot.column);
    return llk_refuse(error, line,
                      trait == LLK_TRAIT_ICE
                          ? _("Illegal move: the tile at %d,%d is still frozen.")
                          : _("Illegal move: the tile at %d,%d is still under a cloud."),
                      spot.row, spot.column);
}

static gboolean refuse_move(const LlkPosition *position, LlkMoveLine move, LlkMoveResult result,
                            GError **error)
{
    const LlkSpot first = move.pair.first;
    const LlkSpot second = move.pair.second;
    const LlkSpot vacant = llk_cell_is_tile(llk_position_get(position, first)) ? second : first;

    if (result == LLK_MOVE_HELD)
        return refuse_held(position, llk_position_is_held(position, first) ? first : second,
                           move.line, error);
    if (result == LLK_MOVE_SAME_TILE)
        return llk_refuse(error, move.line, _("Illegal move: it names the tile at %d,%d twice."),
                          first.row, first.column);
    if (result == LLK_MOVE_DIFFERENT_TYPES)
        return llk_refuse(error, move.line,
                          _("Illegal move: the tiles at %d,%d and %d,%d are of different types."),
                          first.row, first.column, second.row, second.column);
    if (result == LLK_MOVE_NO_PATH)
        return llk_refuse(error, move.line,
                          _("Illegal move: no line with at most two turns joins %d,%d and %d,%d."),
                          first.row, first.column, second.row, second.column);
    if (!llk_position_contains(position, vacant))
        return llk_refuse(error, move.line,
                          _("Illegal move: %d,%d is outside the board, which ends at %d,%d."),
                          vacant.row, vacant.column, position->rows, position->columns);
    return llk_refuse(error, move.line, _("Illegal move: there is no tile at %d,%d by then."),
                      vacant.row, vacant.column);
}

gboolean llk_move_lines_play(const LlkMoveLines *moves, LlkPosition *position,
                             const char *likely_cause, GError **error)
{
    for (int i = 0; i < moves->count; i++) {
        const LlkMoveResult result = llk_move_play(position, moves->items[i].pair, NULL);
        g_autoptr(GError) refusal = NULL;

        if (result == LLK_MOVE_LEGAL)
            continue;
        if (likely_cause == NULL)
            return refuse_move(position, moves->items[i], result, error);
        refuse_move(position, moves->items[i], result, &refusal);
        /* Translators: why a move is illegal, then a warning about the same file. */
        return llk_refuse(error, LLK_NO_LINE, _("%s This may be why: %s"), refusal->message,
                          likely_cause);
    }
    return TRUE;
}
