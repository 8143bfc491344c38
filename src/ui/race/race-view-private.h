#pragma once

#include "ui/race/flights.h"
#include "ui/race/race-commentary.h"
#include "ui/race/race-sign.h"
#include "ui/race/race-view.h"
#include "ui/race/rival-list.h"
#include "ui/race/tray.h"
#include "ui/shell/card-view.h"
#include "ui/shell/celebration.h"
#include "ui/shell/window-audience.h"

struct _LlkRaceView {
    AdwBin parent_instance;
    LlkPage *page;
    LlkShell *shell;
    const LlkRaceHooks *hooks;
    LlkRaceDriver *driver; /* this and the next two may be NULL */
    LlkRace *race;
    LlkRacer *own;
    LlkWindowAudience *audience;
    LlkRaceCommentary *race_commentary;
    char *status_text; /* the page's, or NULL */
    gboolean is_busy;
    gboolean shows_result;
    char *result_text; /* what the race itself last said of it */
    LlkMoment moment;  /* the greatest that has been celebrated */
    gboolean was_in_doubt;
    gboolean told_standings;
    LlkItem new_item; /* the last that the player earned, and when */
    gint64 new_item_ms;

    GtkOverlay *stage;
    GtkWidget *body;
    GtkWidget *scoreboard;
    GtkWidget *title;
    GtkWidget *details;
    GtkWidget *buttons;
    GtkWidget *figures;
    GtkWidget *place;
    GtkWidget *time;
    GtkWidget *pairs;
    LlkArena *arena;
    LlkBoardView *board;
    LlkRaceSign *sign;
    LlkStatusLine *status;
    GtkWidget *tools;
    GtkWidget *pause_button;
    LlkTray *tray;
    GtkWidget *standings;
    LlkRivalList *rivals;
    LlkFlights *flights;
    LlkCelebration *celebration;
    LlkCardView *card; /* or NULL */
};

/* race-layout.c: for the window's size. */
void llk_race_view_arrange(LlkRaceView *self);

/* race-actions.c */
void llk_race_view_add_actions(LlkRaceView *self);
void llk_race_view_update_actions(LlkRaceView *self);
