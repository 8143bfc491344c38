#pragma once

#include <adwaita.h>

/* What the dialogs are built from. Titles are plain text. */

/* A window with a header bar that Esc closes. `header` may be NULL. */
GtkWindow *llk_dialog_new(const char *title, GtkWidget *content, int width, int height,
                          AdwHeaderBar **header);

/* `title` and `description` may be NULL. */
GtkWidget *llk_page_add_group(GtkWidget *page, const char *title, const char *description);

/* `subtitle` and `suffix` may be NULL. */
GtkWidget *llk_group_add_row(GtkWidget *group, const char *title, const char *subtitle,
                             GtkWidget *suffix);

/* Rows that edit a setting. */
GtkWidget *llk_group_add_switch(GtkWidget *group, const char *title, const char *subtitle,
                                GSettings *settings, const char *key);
GtkSpinButton *llk_group_add_number(GtkWidget *group, const char *title, GSettings *settings,
                                    const char *key);
/* `labels` are in the order of the key's enum, and NULL-terminated. */
GtkWidget *llk_group_add_choice(GtkWidget *group, const char *title, const char *const *labels,
                                GSettings *settings, const char *key);
/* A switch for the countdown, and its seconds. */
void llk_group_add_time_limit(GtkWidget *group, GSettings *settings, const char *key);

/* Takes in a number that was typed but not yet confirmed. */
void llk_dialog_commit_typing(GtkWindow *dialog);
