#pragma once

#include <adwaita.h>

/* Names a control after the row that it is in, and makes it the row's one stop for Tab. */
void llk_control_stand_for_row(GtkWidget *control, AdwActionRow *row);

/* The wheel is for the page: a value that passes under the pointer should not change. */
void llk_control_ignore_wheel(GtkWidget *control);
