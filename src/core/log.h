#pragma once

#include "core/command.h"
#include "core/history.h"

/* A game: its deal, and every command since, with the position, score and clock that follow from
 * them. It only grows, and only by what the rules allow, so whatever comes from outside is believed
 * by appending it. */
typedef struct LlkLog LlkLog;

/* A log takes no more mistakes than this, since they alone cost no progress. */
#define LLK_MAX_MISTAKES 1000

/* What a command did, for whoever shows it. */
typedef struct {
    gboolean matched;    /* a pair left the board, as `outcome` tells */
    gboolean rearranged; /* the position changed in another way */
    int points;          /* earned by the match */
    int firecrackers;    /* of its two tiles, those that paid */
    LlkOutcome outcome;
} LlkEffect;

/* `proof` is as in LlkCommand. `time_limit` is in seconds, or 0 for none. */
LlkLog *llk_log_new(const LlkPosition *deal, GArray *proof, int time_limit);
/* A racer's game: untimed, with items, and with no undo, no auto-match and no paid hint or shuffle.
 * Any other log refuses items. */
LlkLog *llk_log_new_for_race(const LlkPosition *deal, GArray *proof, const LlkItemMarks *marks);
/* From now on, a racer's history keeps no position between the deal and the present one. */
void llk_log_keep_no_steps(LlkLog *log);
void llk_log_free(LlkLog *log);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkLog, llk_log_free)

/* Copies the command, or returns FALSE and changes nothing. `effect` may be NULL. */
gboolean llk_log_append(LlkLog *log, const LlkCommand *command, LlkEffect *effect);

/* The same game as it was after its first `length` commands. */
LlkLog *llk_log_replay(const LlkLog *log, int length);

int llk_log_length(const LlkLog *log);
const LlkCommand *llk_log_command(const LlkLog *log, int index);

const LlkStep *llk_log_deal(const LlkLog *log);
int llk_log_time_limit(const LlkLog *log);
const LlkHistory *llk_log_history(const LlkLog *log);
const LlkPosition *llk_log_position(const LlkLog *log);
const LlkScore *llk_log_score(const LlkLog *log);
const LlkItemState *llk_log_items(const LlkLog *log); /* all zeros outside a race */
int llk_log_pairs_left(const LlkLog *log);

/* All firecrackers of a deal share one fuse, which each new pair shortens and no undo restores.
 * These count the matches in which one still pays, at the start and now. */
int llk_log_fuse_length(const LlkLog *log);
int llk_log_fuse_left(const LlkLog *log);
/* What firecrackers have added to the time limit, if there is one. */
int llk_log_seconds_earned(const LlkLog *log);

gint64 llk_log_elapsed_ms(const LlkLog *log);  /* at the last command */
gint64 llk_log_deadline_ms(const LlkLog *log); /* G_MAXINT64 when there is none */

int llk_log_count_mistakes(const LlkLog *log);
/* Each mistake earns a penalty: a time in which no pair may be tried. Only a racer's log enforces
 * it, but any log tells when the latest would end, or 0. */
gint64 llk_log_penalty_ends_ms(const LlkLog *log);
/* How much later the command would have to come to serve that penalty, or 0. */
gint64 llk_log_penalty_owed_ms(const LlkLog *log, const LlkCommand *command);
gboolean llk_log_is_race(const LlkLog *log);

/* Any command starts a game, except the free shuffle of a board that came stuck. */
gboolean llk_log_is_started(const LlkLog *log);
gboolean llk_log_is_won(const LlkLog *log);
gboolean llk_log_is_lost(const LlkLog *log);
gboolean llk_log_has(const LlkLog *log, LlkCommandKind kind);
