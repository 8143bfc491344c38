#pragma once

#include "game/card.h"
#include "game/race/driver.h"
#include "ui/shell/page.h"

/* What differs between the pages that show a race. Any member may be NULL. */
typedef struct {
    /* Adds buttons, and perhaps `praise` and a `footnote`, to the result. That is shown once
     * llk_race_has_result(), and made anew as it changes. */
    void (*complete_result)(LlkPage *page, LlkRace *race, LlkCard *card);
    /* A panel to go with that result, or NULL. */
    GtkWidget *(*new_aside)(LlkPage *page);
    /* Without it the race has no `pause` action. Holding the race for a dialog is up to the page.
     */
    void (*set_paused)(LlkPage *page, gboolean paused);
    /* For the `race-end` action, which ranks those still playing. A card with room for another
     * button offers it. Never called from a race's signal. */
    void (*end)(LlkPage *page);
    gboolean is_shared; /* with other machines, in a room */
} LlkRaceHooks;

/* All that is seen and heard of a race of any size: the own board and tray beside the nearest
 * rivals; the count; notices; the podium. It is meant to fill its page, and chooses the scene and
 * the music. */
#define LLK_TYPE_RACE_VIEW (llk_race_view_get_type())
G_DECLARE_FINAL_TYPE(LlkRaceView, llk_race_view, LLK, RACE_VIEW, AdwBin)

/* Call it at most once for an open page, which places the view and keeps it until it closes. The
 * page gains the actions use-item, race-aim, hint, shuffle, pause, race-end, speak-status and
 * zoom-*. `new-game`, `restart` and `advance` are left to it. `hooks` must outlive the view. */
LlkRaceView *llk_race_view_new(LlkPage *page, const LlkRaceHooks *hooks);
/* From the page's own close(). */
void llk_race_view_close(LlkRaceView *self);

/* Shows the driver's race, which has an own seat, and takes the focus. With NULL the view is empty
 * and silent, and its actions are disabled, as they should be while the page shows something else.
 */
void llk_race_view_set_driver(LlkRaceView *self, LlkRaceDriver *driver);

/* Plain text. `details` may be NULL. */
void llk_race_view_set_heading(LlkRaceView *self, const char *heading, const char *details);
/* A button of that type near the heading. A narrow window shows only its icon. `action` may be
 * NULL. */
GtkWidget *llk_race_view_add_button(LlkRaceView *self, GType type, const char *action,
                                    const char *icon, const char *label);
/* What the status line says when there is no note, such as "Reconnecting…". NULL for the usual. */
void llk_race_view_set_status(LlkRaceView *self, const char *text, gboolean busy);
/* Calls complete_result() again, if the result is shown. */
void llk_race_view_refresh_result(LlkRaceView *self);
