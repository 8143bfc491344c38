#pragma once

#include <gio/gio.h>

#include "core/random.h"
#include "game/card.h"
#include "game/dealing.h"
#include "store/player/results.h"

/* All that a mode may know of the player. */
typedef struct {
    GSettings *settings;
    LlkStore *store;
    const LlkClock *clock;
    LlkRandom *random;
} LlkModeContext;

/* What a finished game earned. */
typedef struct {
    int stars; /* or 0, in a mode that has none */
    LlkRecordFlags records;
    LlkStanding standing;
    gboolean is_best_run;
    LlkEarnings earned;
} LlkResult;

typedef enum {
    LLK_OCCASION_LAUNCH,
    LLK_OCCASION_RETURN, /* the player chose the mode */
    LLK_OCCASION_CHANGE, /* of the preferences or the date, with the game in view */
} LlkOccasion;

/* One way to play. Any function but the last may be NULL. */
typedef struct LlkMode LlkMode;
struct LlkMode {
    const char *name;  /* as stored, and as the `mode` action takes it */
    const char *title; /* untranslated */
    /* The mode that the window says it is, if that is another. The action does not take its name.
     */
    const LlkMode *tab;
    /* It keeps games of its own and shows them on its own page. Of the rest, only the chooser
     * applies: it comes up unless a game is under way. */
    gboolean has_own_page;
    gboolean (*is_under_way)(const LlkModeContext *context);

    /* The window action that asks what to play, and the label of a button for it. */
    const char *chooser;
    const char *chooser_label;
    const char *button_action; /* if that button does something else */
    gboolean deals_unasked;    /* the chooser waits for its button */

    /* Without `deal_first`, the mode plays only what it is given. The next two default to it. */
    LlkDealRequest *(*deal_first)(const LlkModeContext *context);
    LlkDealRequest *(*deal_new)(const LlkModeContext *context, LlkGame *game);
    LlkDealRequest *(*deal_following)(const LlkModeContext *context, LlkGame *finished);
    /* By default the same deal under the same setup. */
    LlkDealRequest *(*deal_restart)(const LlkModeContext *context, LlkGame *game);
    /* What replaces an unfinished game that is out of date, or NULL while it is not. */
    LlkDealRequest *(*renew)(const LlkModeContext *context, LlkGame *game, LlkOccasion occasion);

    /* Progress that lives in the game alone, and that New Game would give up. */
    int (*count_rounds_won)(LlkGame *game);

    gboolean sets_records;
    /* Drops from the setup's name, the board and the time limit what need not be the same. */
    void (*categorize)(LlkCategory *category);
    /* An unfinished game goes out of view, perhaps for good. */
    void (*leave)(const LlkModeContext *context, LlkGame *game);
    void (*enter_win)(const LlkModeContext *context, LlkGame *game, LlkResult *result);

    /* By default the player's title or the mode's, and the number of pictures. */
    char *(*new_heading)(const LlkSetup *setup);
    void (*describe)(const LlkModeContext *context, LlkGame *game, GString *line);
    const char *(*get_tip)(const LlkSetup *setup);
    /* The last second of play in which a win can earn so many stars, or 0 if none can. */
    int (*get_star_deadline)(LlkGame *game, int stars);
    /* What assistance costs here besides the record, untranslated. */
    const char *assisted_warning;
    /* Which scene in turn suits the game, from 0. */
    int (*get_stage)(const LlkSetup *setup);
    /* Gets the card of a plain win or loss, with no buttons. */
    void (*finish_card)(const LlkModeContext *context, LlkGame *game, const LlkResult *result,
                        LlkCard *card);
};

/* Ends with NULL. The first is where a player starts, and where other modes lead back to. */
extern const LlkMode *const llk_modes[];

const LlkMode *llk_modes_find(const char *name); /* NULL for an unknown one */
const LlkMode *llk_mode_of(LlkGame *game);
const LlkMode *llk_mode_get_tab(const LlkMode *mode);

/* A setup of this mode, with nothing else in it yet. */
LlkSetup llk_mode_new_setup(const LlkMode *mode, const char *name, int time_limit);

/* The mode's functions, with their defaults. */
LlkDealRequest *llk_mode_deal_new(const LlkModeContext *context, LlkGame *game);
LlkDealRequest *llk_mode_deal_following(const LlkModeContext *context, LlkGame *finished);
LlkDealRequest *llk_mode_deal_restart(const LlkModeContext *context, LlkGame *game);
int llk_mode_count_rounds_won(LlkGame *game);
int llk_mode_get_stage(LlkGame *game);
/* What a win at this moment would earn, or 0 in a mode that has no stars. */
int llk_mode_count_stars(LlkGame *game);
