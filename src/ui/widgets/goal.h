#pragma once

#include <gtk/gtk.h>

#include "game/collection/months.h"

/* What is to be earned next, and how far the player has come. */
typedef struct {
    GtkWidget *picture;
    const char *title;
    const char *advice;
    double fraction;
    const char *action; /* makes it a button, which leads to where it is earned; or NULL */
} LlkGoal;

GtkWidget *llk_goal_new(LlkGoal goal);
GtkWidget *llk_goal_new_trophy(const LlkMonth *month, const char *action);

/* Such as "12 of 20 boards". */
char *llk_goal_describe_days(const LlkMonth *month);
