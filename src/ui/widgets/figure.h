#pragma once

#include <gtk/gtk.h>

/* A caption and a number. */
#define LLK_TYPE_FIGURE (llk_figure_get_type())
G_DECLARE_FINAL_TYPE(LlkFigure, llk_figure, LLK, FIGURE, GtkBox)

void llk_figure_set(LlkFigure *self, const char *caption, const char *value);
void llk_figure_set_number(LlkFigure *self, const char *caption, int value);
/* After a delay, the number is seen to rise by `gain` to its value. It is only drawn so: a screen
 * reader has the value at once, and nothing is laid out again. A new value ends it. */
void llk_figure_count_up(LlkFigure *self, int gain, int delay_ms);

/* The caption and the value. */
char *llk_figure_describe(LlkFigure *self);
