#include "store/boards/board-file.h"

#include "core/slide.h"
#include "store/boards/title.h"

static void append_title(GString *text, const char *title)
{
    g_autofree char *line = title != NULL ? llk_title_format(title) : NULL;

    if (line != NULL)
        g_string_append_printf(text, "%s\n", line);
}

static int widest_cell(const LlkPosition *position)
{
    int highest = 0;

    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkCell cell = llk_position_get(position, llk_position_spot(position, i));

        if (cell <= LLK_N_TYPES)
            highest = MAX(highest, cell);
    }
    return 1 + (highest >= 10) + (highest >= 100);
}

static void append_cell(GString *text, LlkCell cell, int width)
{
    if (cell == LLK_CELL_EMPTY)
        g_string_append_printf(text, "%*s", width, ".");
    else if (cell == LLK_CELL_STONE)
        g_string_append_printf(text, "%*s", width, "X");
    else if (cell == LLK_CELL_UNDEALT)
        g_string_append_printf(text, "%*s", width, "?");
    else
        g_string_append_printf(text, "%*d", width, cell);
}

static GString *format(const LlkPosition *position, const char *title, int time_limit, int types)
{
    GString *text = g_string_new(NULL);
    const int width = widest_cell(position);
    const gboolean has_traits = llk_position_has_traits(position);

    append_title(text, title);
    g_string_append_printf(text, "slide: %s\n", llk_slide_name(position->slide));
    if (time_limit != LLK_TIME_UNSET)
        g_string_append_printf(text, "time: %d\n", time_limit);
    if (types > 0)
        g_string_append_printf(text, "types: %d\n", types);
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const char letter = llk_trait_letter(llk_position_get_trait(position, spot));

        append_cell(text, llk_position_get(position, spot), width);
        if (letter != '\0')
            g_string_append_c(text, letter);
        else if (has_traits && spot.column < position->columns)
            g_string_append_c(text, ' ');
        g_string_append_c(text, spot.column < position->columns ? ' ' : '\n');
    }
    return text;
}

char *llk_board_file_format_moves(const GArray *moves)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; moves != NULL && i < moves->len; i++) {
        const LlkPair pair = g_array_index(moves, LlkPair, i);

        g_string_append_printf(text, "move: %d,%d %d,%d\n", pair.first.row, pair.first.column,
                               pair.second.row, pair.second.column);
    }
    return g_string_free(text, FALSE);
}

char *llk_board_file_format(const LlkPosition *position, const char *title, int time_limit,
                            const GArray *moves)
{
    g_return_val_if_fail(position != NULL, NULL);
    g_return_val_if_fail(time_limit >= LLK_TIME_UNSET, NULL);
    g_return_val_if_fail(time_limit <= LLK_BOARD_FILE_MAX_SECONDS, NULL);

    g_autofree char *move_lines = llk_board_file_format_moves(moves);

    return g_string_free(g_string_append(format(position, title, time_limit, 0), move_lines),
                         FALSE);
}

char *llk_board_file_to_text(const LlkBoardFile *file)
{
    g_return_val_if_fail(file != NULL, NULL);

    g_autofree char *word_lines = llk_board_file_format_words(&file->position, file->words);

    return g_string_free(
        g_string_append(format(&file->position, file->title, file->time_limit, file->types),
                        word_lines),
        FALSE);
}
