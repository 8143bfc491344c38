#pragma once

#include "ui/shell/page.h"

/* A page with no board, where the player looks around or chooses what to play. It has a heading
 * with the way back, and holds the game for as long as it is in view. */
#define LLK_TYPE_PLACE (llk_place_get_type())
G_DECLARE_DERIVABLE_TYPE(LlkPlace, llk_place, LLK, PLACE, LlkPage)

struct _LlkPlaceClass {
    LlkPageClass parent_class;
    LlkPlaceName name;
    gboolean is_slim; /* for a list or a table, which is hard to read when wide */

    /* Sets the body, and puts the focus in it. */
    void (*fill)(LlkPlace *self, LlkShell *shell);
    /* After a dialog, which may have changed what the place shows. May be NULL. */
    void (*refresh)(LlkPlace *self, LlkShell *shell);
    /* Returns whether Back had somewhere to go within the place. May be NULL. */
    gboolean (*step_back)(LlkPlace *self);
};

typedef enum {
    LLK_BODY_CENTRED, /* under the heading and as wide as it; it scrolls if it must */
    LLK_BODY_TALL,    /* as wide as the heading, down to the window's edge */
    LLK_BODY_WHOLE,   /* from edge to edge */
} LlkBodyFit;

/* Shows a place instead of the page and of any dialog. */
void llk_place_show(LlkShell *shell, GType type);

void llk_place_set_body(LlkPlace *self, GtkWidget *body, LlkBodyFit fit);
/* While it is filled. It shows if Preferences lets the scenery change. */
void llk_place_set_scene(LlkPlace *self, LlkScene scene);
void llk_place_set_title(LlkPlace *self, const char *title);
void llk_place_set_subtitle(LlkPlace *self, const char *subtitle);
/* At the end of the heading. */
GtkWidget *llk_place_add_button(LlkPlace *self, const char *label);
