#pragma once

#include <gtk/gtk.h>

#include "game/race/setup.h"

/* Its own name, or else its picture's, translated. Plain text. */
const char *llk_seat_get_shown_name(const LlkSeat *seat);

/* The seat's picture in a disc, marked if it is the computer or a ghost. It is only decoration. */
GtkWidget *llk_portrait_new(const LlkSeat *seat, int size);

/* With the class "long" or "longest" for a name that a style sheet may want smaller. */
void llk_label_show_name(GtkWidget *label, const char *name);

/* "1st", "2nd" and so on. */
char *llk_phrase_place(int place);
char *llk_phrase_pairs_left(int pairs);

/* Shows another seat in a portrait, or with NULL an empty disc. */
void llk_portrait_set_seat(GtkWidget *portrait, const LlkSeat *seat);
void llk_portrait_set_size(GtkWidget *portrait, int size);
