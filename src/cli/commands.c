#include "cli/commands.h"

#include <glib/gi18n.h>

#include "cli/console.h"
#include "core/deal.h"
#include "core/move.h"
#include "core/solver.h"

static LlkBoardFile *refuse_kind(const char *path, const char *message, GError **error)
{
    g_autofree char *name = llk_console_display_name(path);

    g_set_error(error, LLK_BOARD_FILE_ERROR, LLK_BOARD_FILE_ERROR_INVALID, "%s: %s", name, message);
    return NULL;
}

static LlkBoardFile *read_board(const char *path, GError **error)
{
    g_autoptr(LlkBoardFile) file = llk_console_read(path, error);

    if (file != NULL && llk_position_is_layout(&file->position))
        return refuse_kind(
            path, _("This is a layout, with no numbered tiles yet. Use “deal --layout” first."),
            error);
    return g_steal_pointer(&file);
}

static LlkBoardFile *read_layout(const char *path, GError **error)
{
    g_autoptr(LlkBoardFile) file = llk_console_read(path, error);

    if (file != NULL && llk_board_file_could_be_shape(file))
        llk_board_file_make_shape(file);
    if (file != NULL && !llk_position_is_layout(&file->position))
        return refuse_kind(path,
                           _("This is a board, not a layout. Write “?” for each tile, or use "
                             "“shuffle” to rearrange it."),
                           error);
    return g_steal_pointer(&file);
}

static LlkBoardFile *new_full_layout(int rows, int columns)
{
    LlkBoardFile *layout = g_new0(LlkBoardFile, 1);

    llk_position_init(&layout->drawn, rows, columns, LLK_SLIDE_NONE, LLK_CELL_UNDEALT);
    layout->position = layout->drawn;
    layout->time_limit = LLK_TIME_UNSET;
    layout->types = llk_deal_default_types(&layout->drawn);
    return layout;
}

char *llk_command_deal(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkBoardFile) layout = request->path != NULL
                                         ? read_layout(request->path, error)
                                         : new_full_layout(request->rows, request->columns);

    if (layout == NULL)
        return NULL;

    /* The shape as drawn, because the file's own rule must not move it when another is asked. */
    LlkPosition shape = layout->drawn;
    LlkPosition board;
    LlkRandom random = request->random;
    g_autoptr(GArray) solution = NULL;

    if (request->has_slide)
        shape.slide = request->slide;
    if (!llk_deal(&shape, request->types > 0 ? request->types : layout->types, &random, &board,
                  request->wants_solution ? &solution : NULL, error))
        return NULL;
    return llk_board_file_format(&board, layout->title, layout->time_limit, solution);
}

char *llk_command_moves(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkBoardFile) file = read_board(request->path, error);

    if (file == NULL)
        return NULL;

    g_autoptr(GArray) pairs = llk_move_list(&file->position);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < pairs->len; i++) {
        const LlkPair pair = g_array_index(pairs, LlkPair, i);

        g_string_append_printf(text, "%d,%d %d,%d\n", pair.first.row, pair.first.column,
                               pair.second.row, pair.second.column);
    }
    return g_string_free(text, FALSE);
}

char *llk_command_play(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkBoardFile) file = llk_console_read(request->path, error);

    return file != NULL ? llk_board_file_to_text(file) : NULL;
}

static gboolean is_past(gpointer deadline)
{
    return g_get_monotonic_time() >= *(const gint64 *)deadline;
}

char *llk_command_solve(const LlkRequest *request, GError **error)
{
    static const char *const verdicts[] = {
        [LLK_VERDICT_UNKNOWN] = "unknown",
        [LLK_VERDICT_WINNABLE] = "winnable",
        [LLK_VERDICT_UNWINNABLE] = "unwinnable",
    };
    g_autoptr(LlkBoardFile) file = read_board(request->path, error);

    if (file == NULL)
        return NULL;

    gint64 deadline = g_get_monotonic_time() + request->time_limit_ms * G_TIME_SPAN_MILLISECOND;
    g_autoptr(GArray) solution = NULL;
    const LlkVerdict verdict =
        llk_solve(&file->position, (LlkBudget){is_past, &deadline}, &solution);
    g_autofree char *moves = llk_board_file_format_moves(solution);

    return g_strconcat(verdicts[verdict], "\n", moves, NULL);
}

char *llk_command_shuffle(const LlkRequest *request, GError **error)
{
    g_autoptr(LlkBoardFile) file = read_board(request->path, error);
    LlkPosition board;
    LlkRandom random = request->random;
    g_autoptr(GArray) solution = NULL;

    if (file == NULL || !llk_shuffle(&file->position, &random, &board,
                                     request->wants_solution ? &solution : NULL, error))
        return NULL;

    g_autofree char *text = llk_board_file_format(&board, file->title, file->time_limit, solution);
    g_autofree char *word_lines = llk_board_file_format_words(&board, file->words);

    return g_strconcat(text, word_lines, NULL);
}
