#pragma once

#include <gtk/gtk.h>

/* The one list of what a player can ask for. The menus, the shortcuts, the buttons and the list of
 * shortcuts are all made from it. */

typedef enum {
    LLK_GROUP_GAME,
    LLK_GROUP_MOVES,
    LLK_GROUP_MODES,
    LLK_GROUP_BOARD,
    LLK_GROUP_VIEW,
    LLK_GROUP_GENERAL,
} LlkActionGroup;

#define LLK_N_GROUPS (LLK_GROUP_GENERAL + 1)

typedef struct {
    LlkActionGroup group;
    gboolean repeats;   /* while its key is held, and at both clicks of a double click */
    const char *action; /* a detailed name */
    const char *title;  /* untranslated */
    const char *shortcuts[4];
} LlkActionInfo;

/* Ends with an entry that has no action. */
extern const LlkActionInfo llk_catalogue[];

const LlkActionInfo *llk_catalogue_find(const char *action);
const LlkActionInfo *llk_catalogue_find_key(guint keyval, GdkModifierType modifiers); /* or NULL */
const char *llk_catalogue_group_title(LlkActionGroup group);

void llk_catalogue_set_shortcuts(GtkApplication *application);
void llk_catalogue_activate(GtkWidget *widget, const char *action);
/* The note, unless it is NULL, stands above that action's item. */
GMenu *llk_catalogue_new_modes_menu(const char *noted_action, const char *note);
GMenu *llk_catalogue_new_main_menu(void);

/* Names a button after its action, with the shortcut in the tooltip. */
void llk_catalogue_attach(const char *action, GtkWidget *button);
/* Adds to such a button's tooltip, and is its description. NULL takes it away. */
void llk_catalogue_set_note(const char *action, GtkWidget *button, const char *note);
