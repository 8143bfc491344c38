#pragma once

#include <adwaita.h>

/* The rows that describe a board, under a preview of it. */
#define LLK_TYPE_BOARD_FORM (llk_board_form_get_type())
G_DECLARE_FINAL_TYPE(LlkBoardForm, llk_board_form, LLK, BOARD_FORM, AdwPreferencesGroup)

typedef struct {
    const char *rows;
    const char *columns;
    const char *shape;
    const char *slide;
    const char *types;
    const char *special_tiles; /* only previewed */
} LlkBoardKeys;

/* `keys` must outlive the form. */
void llk_board_form_bind(LlkBoardForm *self, GSettings *settings, const LlkBoardKeys *keys);
