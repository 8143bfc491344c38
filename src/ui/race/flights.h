#pragma once

#include <gtk/gtk.h>

/* Pictures that fly from one widget to another, as an attack does. It lies over both, takes no
 * input, and draws nothing with reduced animation. */
#define LLK_TYPE_FLIGHTS (llk_flights_get_type())
G_DECLARE_FINAL_TYPE(LlkFlights, llk_flights, LLK, FLIGHTS, GtkWidget)

/* `picture` is among the resources. Nothing flies if either end is NULL. */
void llk_flights_launch(LlkFlights *self, const char *picture, GtkWidget *from, GtkWidget *to,
                        int duration_ms);
void llk_flights_clear(LlkFlights *self);
