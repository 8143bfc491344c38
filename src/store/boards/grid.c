#include "store/boards/grid.h"

#include <glib/gi18n-lib.h>

#include "store/boards/characters.h"
#include "store/boards/lines.h"
#include "store/boards/messages.h"

void llk_grid_measure_line(LlkGrid *grid, const char *line)
{
    for (LlkSeparator kind = LLK_SEPARATOR_TAB; kind < LLK_N_SEPARATORS; kind++) {
        const int reach = llk_fields_reach(line, kind);

        grid->reach[kind] = MAX(grid->reach[kind], reach);
    }
}

static gboolean parse_plain_cell(const char *text, LlkCell *cell)
{
    const int type = llk_parse_number(text, LLK_N_TYPES);

    if (type >= 0)
        *cell = (LlkCell)type;
    else if (g_str_equal(text, "."))
        *cell = LLK_CELL_EMPTY;
    else if (g_str_equal(text, "?"))
        *cell = LLK_CELL_UNDEALT;
    else if (g_ascii_strcasecmp(text, "X") == 0)
        *cell = LLK_CELL_STONE;
    else
        return FALSE;
    return TRUE;
}

static gboolean parse_cell(const char *text, LlkCell *cell, LlkTrait *trait)
{
    *trait = llk_cell_text_get_trait(text);

    g_autofree char *plain = g_strndup(text, strlen(text) - (*trait != LLK_TRAIT_NONE));
    return parse_plain_cell(plain, cell) && (*trait == LLK_TRAIT_NONE || llk_cell_is_tile(*cell));
}

static gboolean refuse_cell(const LlkGrid *grid, const LlkTextField *field, int line,
                            GError **error)
{
    const char *letters = field->text + strspn(field->text, "?0123456789");
    g_autofree char *type = g_strndup(field->text, (gsize)(letters - field->text));
    LlkCell cell = LLK_CELL_EMPTY;

    if (grid->n_rows > 0 && g_ascii_isalpha(*letters) && parse_plain_cell(type, &cell) &&
        llk_cell_is_tile(cell))
        return llk_refuse(error, line,
                          _("“%s” in column %d is not a cell. A tile may have one letter after it: "
                            "“i” for ice, “c” for a cloud, “p” for a padlock, “k” for a key or “f” "
                            "for a firecracker."),
                          llk_excerpt(field->text).text, field->column);
    if (grid->n_rows == 0)
        return llk_refuse(error, line,
                          _("“%s” in column %d is not a cell. Write a number from 1 to %d, “.” for "
                            "empty, “X” for a stone or “?” for a tile to be dealt. If this line is "
                            "the title, start it with “title:”."),
                          llk_excerpt(field->text).text, field->column, LLK_N_TYPES);
    return llk_refuse(error, line,
                      _("“%s” in column %d is not a cell. Write a number from 1 to %d, “.” for "
                        "empty, “X” for a stone or “?” for a tile to be dealt. If this line is a "
                        "note, start it with “#”."),
                      llk_excerpt(field->text).text, field->column, LLK_N_TYPES);
}

static gboolean refuse_width(int columns, int line, GError **error)
{
    return llk_refuse(error, line, _("This row has %d columns, and a board has at most %d."),
                      columns, LLK_MAX_SIDE);
}

static void add_waiting_row(LlkGrid *grid, const LlkFields *fields, int line)
{
    if (grid->n_rows == 0 || fields->count == 0)
        return;

    /* A stray tab is a blank line, and a comment may start in any column. */
    const gboolean is_tabs = fields->separator == LLK_SEPARATOR_TAB;
    const gboolean is_short = fields->count < grid->rows[grid->n_rows - 1].filled;
    const int index = grid->n_rows + grid->n_waiting;

    if ((is_tabs && grid->separator != LLK_SEPARATOR_TAB) ||
        (is_short && (is_tabs || fields->has_comment)))
        return;
    if (index < LLK_MAX_SIDE)
        grid->rows[index] = (LlkGridRow){.line = line, .count = fields->count};
    grid->n_waiting++;
}

gboolean llk_grid_add_row(LlkGrid *grid, const LlkFields *fields, int line, GError **error)
{
    if (fields->filled->len == 0) {
        add_waiting_row(grid, fields, line);
        return TRUE;
    }
    if (fields->has_decimal_commas)
        return llk_refuse(error, line,
                          _("The commas in this row could be decimal commas or could separate "
                            "cells. Use whole numbers and one kind of separator."));

    LlkGridRow row = {
        .line = line,
        .count = fields->count,
        .filled = llk_fields_get(fields, fields->filled->len - 1)->column,
    };

    for (guint i = 0; i < fields->filled->len; i++) {
        const LlkTextField *field = llk_fields_get(fields, i);

        if (field->column > LLK_MAX_SIDE)
            return refuse_width(row.filled, line, error);
        if (!parse_cell(field->text, &row.cells[field->column - 1], &row.traits[field->column - 1]))
            return refuse_cell(grid, field, line, error);
        row.is_written[field->column - 1] = TRUE;
    }

    grid->n_rows += grid->n_waiting;
    grid->n_waiting = 0;
    if (grid->n_rows >= LLK_MAX_SIDE)
        return llk_refuse(error, line, _("This is row %d, and a board has at most %d."),
                          grid->n_rows + 1, LLK_MAX_SIDE);
    grid->rows[grid->n_rows++] = row;
    grid->separator = MAX(grid->separator, fields->separator);
    return TRUE;
}

/* Empty fields at a row's end may be cells or padding, so it fits a range of widths. */
static gboolean fits(const LlkGridRow *row, int width)
{
    return row->filled <= width && width <= row->count;
}

static int count_fitting_rows(const LlkGrid *grid, int width)
{
    int count = 0;

    for (int i = 0; i < grid->n_rows; i++)
        count += fits(&grid->rows[i], width);
    return count;
}

/* Blames the row that disagrees with most of the others. */
static gboolean refuse_lengths(const LlkGrid *grid, GError **error)
{
    const LlkGridRow *model = &grid->rows[0];
    const LlkGridRow *misfit = &grid->rows[0];

    for (int i = 1; i < grid->n_rows; i++)
        if (count_fitting_rows(grid, grid->rows[i].count) > count_fitting_rows(grid, model->count))
            model = &grid->rows[i];
    while (fits(misfit, model->count))
        misfit++;
    return llk_refuse(error, misfit->line,
                      _("Rows differ in length: this one has %d, and the one on line %d has %d. "
                        "Write “.” for an empty cell."),
                      misfit->count, model->line, model->count);
}

static gboolean depends_on_width(LlkSlide slide)
{
    return slide != LLK_SLIDE_NONE && slide != LLK_SLIDE_DOWN && slide != LLK_SLIDE_UP &&
           slide != LLK_SLIDE_LEFT && slide != LLK_SLIDE_APART_VERTICAL &&
           slide != LLK_SLIDE_TOGETHER_VERTICAL;
}

static gboolean has_empty_cell(const LlkGrid *grid, int width, gboolean is_written)
{
    for (int row = 0; row < grid->n_rows; row++)
        for (int column = 0; column < width; column++)
            if (grid->rows[row].cells[column] == LLK_CELL_EMPTY &&
                grid->rows[row].is_written[column] == is_written)
                return TRUE;
    return FALSE;
}

static void warn_of_blank_column(const LlkGrid *grid, int column, GPtrArray *warnings)
{
    llk_warn(warnings, grid->rows[0].line,
             _("Column %d is blank in every row, and is read as empty cells of the board."),
             column);
}

/* Every row ends in empty fields, from column `filled` + 1 to `count`. They are cells, unless
 * the file shows them to be padding: a wider line explains them, or empty cells are written out. */
static gboolean judge_blank_columns(const LlkGrid *grid, LlkSlide slide, int filled, int count,
                                    int *width, GPtrArray *warnings, GError **error)
{
    const int line = grid->rows[0].line;
    const gboolean leaves_cells_blank = has_empty_cell(grid, filled, FALSE);
    const gboolean matches_wider_line = grid->reach[grid->separator] == count;

    if (matches_wider_line && leaves_cells_blank && depends_on_width(slide))
        return llk_refuse(error, line,
                          _("The board could be %d or %d columns wide, which matters to its slide "
                            "rule. Write “.” in each of its empty cells."),
                          filled, count);
    if (matches_wider_line || (!leaves_cells_blank && has_empty_cell(grid, filled, TRUE))) {
        if (leaves_cells_blank || depends_on_width(slide))
            llk_warn(warnings, line,
                     _("The blank columns after column %d are left out of the board."), filled);
        *width = filled;
        return TRUE;
    }
    if (count > LLK_MAX_SIDE)
        return refuse_width(count, line, error);
    warn_of_blank_column(grid, count, warnings);
    *width = count;
    return TRUE;
}

static gboolean find_width(const LlkGrid *grid, LlkSlide slide, int *width, GPtrArray *warnings,
                           GError **error)
{
    gboolean uses_first_column = FALSE;
    int filled = 0;
    int count = G_MAXINT;

    for (int i = 0; i < grid->n_rows; i++) {
        filled = MAX(filled, grid->rows[i].filled);
        count = MIN(count, grid->rows[i].count);
        uses_first_column |= grid->rows[i].is_written[0];
    }
    if (count < filled)
        return refuse_lengths(grid, error);
    if (!uses_first_column)
        warn_of_blank_column(grid, 1, warnings);
    *width = filled;
    return count == filled ||
           judge_blank_columns(grid, slide, filled, count, width, warnings, error);
}

static gboolean check_one_kind(const LlkGrid *grid, const LlkPosition *position, GError **error)
{
    const int undealt = llk_position_count(position, LLK_CELL_UNDEALT);
    const int numbered = llk_position_count_tiles(position) - undealt;

    for (int i = 0; undealt > 0 && numbered > 0 && i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell cell = llk_position_get(position, spot);

        /* The rarer kind is the likelier mistake. */
        if (llk_cell_is_tile(cell) && (cell == LLK_CELL_UNDEALT) == (undealt < numbered))
            return llk_refuse(error, grid->rows[spot.row - 1].line,
                              _("Column %d mixes “?” with numbered tiles. A layout has only “?”, "
                                "and a board has only numbers."),
                              spot.column);
    }
    return TRUE;
}

static gboolean check_pairs(const LlkGrid *grid, const LlkPosition *position, GError **error)
{
    int counts[G_MAXUINT8 + 1] = {0};

    for (int i = 0; i < llk_position_size(position); i++)
        counts[llk_position_get(position, llk_position_spot(position, i))]++;
    if (counts[LLK_CELL_UNDEALT] % 2 != 0)
        return llk_refuse(error, LLK_NO_LINE,
                          _("The layout has an odd number of “?” (%d). Tiles go in pairs, so add "
                            "or remove one."),
                          counts[LLK_CELL_UNDEALT]);

    for (int i = llk_position_size(position) - 1; i >= 0; i--) {
        const LlkSpot spot = llk_position_spot(position, i);
        const LlkCell cell = llk_position_get(position, spot);

        if (llk_cell_is_tile(cell) && counts[cell] % 2 != 0)
            return llk_refuse(error, grid->rows[spot.row - 1].line,
                              _("Type %d has an odd number of tiles (%d), the last in column %d. "
                                "Tiles go in pairs, so add or remove one."),
                              cell, counts[cell], spot.column);
    }
    return TRUE;
}

gboolean llk_grid_finish(const LlkGrid *grid, LlkSlide slide, LlkPosition *position,
                         GPtrArray *warnings, GError **error)
{
    int width = 0;

    if (!find_width(grid, slide, &width, warnings, error))
        return FALSE;

    llk_position_init(position, grid->n_rows, width, slide, LLK_CELL_EMPTY);
    for (int i = 0; i < llk_position_size(position); i++) {
        const LlkSpot spot = llk_position_spot(position, i);

        llk_position_set(position, spot, grid->rows[spot.row - 1].cells[spot.column - 1]);
        llk_position_set_trait(position, spot, grid->rows[spot.row - 1].traits[spot.column - 1]);
    }
    if (llk_position_count_tiles(position) == 0)
        return llk_refuse(error, LLK_NO_LINE,
                          _("The board has no tiles. Write numbers for tiles, or “?” for tiles to "
                            "be dealt."));
    if (llk_position_lacks_key(position))
        return llk_refuse(error, LLK_NO_LINE,
                          _("The board has padlocks but no key to open them. Write “k” after a "
                            "tile to make it a key."));
    return check_one_kind(grid, position, error) && check_pairs(grid, position, error);
}
