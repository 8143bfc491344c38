#pragma once

#include <gtk/gtk.h>

/* A level's three stars, of which :stars are earned. Each is :pixel-size wide. */
#define LLK_TYPE_STARS (llk_stars_get_type())
G_DECLARE_FINAL_TYPE(LlkStars, llk_stars, LLK, STARS, GtkBox)

GtkWidget *llk_stars_new(int stars, int pixel_size);
