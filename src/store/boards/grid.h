#pragma once

#include "core/position.h"
#include "store/boards/fields.h"

typedef struct {
    int line;
    int count;  /* of fields, the empty ones too */
    int filled; /* the last column that has something in it */
    LlkCell cells[LLK_MAX_SIDE];
    LlkTrait traits[LLK_MAX_SIDE];
    gboolean is_written[LLK_MAX_SIDE]; /* FALSE for an empty field */
} LlkGridRow;

/* Gathers the rows of a file. Start one zeroed. */
typedef struct {
    LlkGridRow rows[LLK_MAX_SIDE];
    int n_rows;
    int n_waiting; /* separator-only rows that count only if another row follows */
    LlkSeparator separator;
    int reach[LLK_N_SEPARATORS]; /* of the file's widest line */
} LlkGrid;

/* Takes note of any folded line, because a spreadsheet pads every row to match the widest. */
void llk_grid_measure_line(LlkGrid *grid, const char *line);

/* Fields with nothing in them may be passed too. */
gboolean llk_grid_add_row(LlkGrid *grid, const LlkFields *fields, int line, GError **error);

/* Checks the shape and the tiles of a grid that has rows, and gives the position as drawn. */
gboolean llk_grid_finish(const LlkGrid *grid, LlkSlide slide, LlkPosition *position,
                         GPtrArray *warnings, GError **error);
