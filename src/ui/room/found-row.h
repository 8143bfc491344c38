#pragma once

#include <gtk/gtk.h>

#include "net/found-room.h"

/* A room in the list, with whatever keeps a newcomer out. */
#define LLK_TYPE_FOUND_ROW (llk_found_row_get_type())
G_DECLARE_FINAL_TYPE(LlkFoundRow, llk_found_row, LLK, FOUND_ROW, GtkListBoxRow)

GtkWidget *llk_found_row_new(LlkFoundRoom *room);
const char *llk_found_row_get_address(LlkFoundRow *self);
