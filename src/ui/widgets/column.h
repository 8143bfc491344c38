#pragma once

#include <gtk/gtk.h>

/* Centres its child at a width that grows with the type, or at all the width if there is less. */
#define LLK_TYPE_COLUMN (llk_column_get_type())
G_DECLARE_FINAL_TYPE(LlkColumn, llk_column, LLK, COLUMN, GtkWidget)

GtkWidget *llk_column_new(GtkWidget *child, int ems);
