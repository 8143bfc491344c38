#pragma once

#include "store/boards/board-file.h"

#define LLK_TYPES_AUTOMATIC 0

/* A layout in the making, which need not be dealable yet. A plain value. */
typedef struct {
    LlkPosition layout; /* as drawn, not settled */
    int types;          /* the most that are wanted, or LLK_TYPES_AUTOMATIC */
    int time_limit;     /* as in LlkBoardFile */
} LlkDesign;

LlkDesign llk_design_blank(void);
/* A dealt board gives its shape. */
LlkDesign llk_design_from(const LlkPosition *position, int types, int time_limit);
gboolean llk_design_equal(const LlkDesign *a, const LlkDesign *b);

/* Keeps the drawing in the middle, and drops what no longer fits. */
void llk_design_resize(LlkDesign *design, int rows, int columns);

/* How many types a deal of it holds. */
int llk_design_count_types(const LlkDesign *design);

/* A board file of the shape as drawn. `title` may be NULL. */
char *llk_design_to_text(const LlkDesign *design, const char *title);
/* Reads that back, even where llk_board_file_parse() would refuse it as no playable layout.
 * `title` may be NULL. */
gboolean llk_design_parse(const char *bytes, gsize length, LlkDesign *design, char **title,
                          GError **error);
/* What reading that text gives, for dealing. */
LlkBoardFile *llk_design_to_file(const LlkDesign *design, const char *title);
