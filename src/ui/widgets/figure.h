#pragma once

#include <gtk/gtk.h>

/* A caption and a number, and a thin bar under them that can run out. */
#define LLK_TYPE_FIGURE (llk_figure_get_type())
G_DECLARE_FINAL_TYPE(LlkFigure, llk_figure, LLK, FIGURE, GtkBox)

void llk_figure_set(LlkFigure *self, const char *caption, const char *value);
void llk_figure_set_number(LlkFigure *self, const char *caption, int value);
/* From 0, for none, to 1. It is only drawn, so nothing is laid out again. */
void llk_figure_set_bar(LlkFigure *self, double fraction);

/* The caption and the value. */
char *llk_figure_describe(LlkFigure *self);
