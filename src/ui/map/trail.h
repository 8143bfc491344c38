#pragma once

#include <gtk/gtk.h>

/* A scrolling column of scenes, with widgets along a path that winds through them. The path is
 * walked as far as the last sensitive card. */
#define LLK_TYPE_TRAIL (llk_trail_get_type())
G_DECLARE_FINAL_TYPE(LlkTrail, llk_trail, LLK, TRAIL, GtkWidget)

/* A chapter begins at its sign. Its scene lies in mist until it is reached. */
void llk_trail_add_chapter(LlkTrail *self, GtkWidget *sign, gboolean reached);
void llk_trail_add_card(LlkTrail *self, GtkWidget *card);

/* Stands `traveller` by the card added last, which the trail opens at. */
void llk_trail_add_traveller(LlkTrail *self, GtkWidget *traveller);
