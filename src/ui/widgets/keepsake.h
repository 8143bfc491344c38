#pragma once

#include <gtk/gtk.h>

/* A picture or a trophy of the collection. Until it is earned it is a silhouette, in the colour of
 * its text. The style gives its size, and the text beside it must say what it is. */
#define LLK_TYPE_KEEPSAKE (llk_keepsake_get_type())
G_DECLARE_FINAL_TYPE(LlkKeepsake, llk_keepsake, LLK, KEEPSAKE, GtkWidget)

GtkWidget *llk_keepsake_new_picture(int picture, gboolean is_earned);
GtkWidget *llk_keepsake_new_trophy(guint32 month_start, gboolean is_earned);
