#pragma once

#include <glib.h>

#define LLK_NAME_SIZE 64
#define LLK_MAX_TIME_LIMIT 1000000

typedef enum {
    LLK_MODE_CLASSIC,
    LLK_MODE_JOURNEY,
    LLK_MODE_FREE_PLAY,
    LLK_MODE_DAILY,
    LLK_MODE_FILE,
} LlkMode;

#define LLK_N_MODES (LLK_MODE_FILE + 1)

/* As stored, indexed by LlkMode and NULL-terminated. */
extern const char *const llk_mode_names[LLK_N_MODES + 1];

/* What a game was dealt as. Preferences are copied in, so changing them leaves it alone. */
typedef struct {
    LlkMode mode;
    int time_limit;           /* seconds; 0 is untimed */
    char name[LLK_NAME_SIZE]; /* Journey: the level's id. Free Play: the shape. Daily: the date */
    int round;                /* Classic: from 1 */
    int first_types;          /* Classic: as in round 1 */
    int first_time_limit;     /* Classic: as in round 1 */
    char *title;              /* a file's own, or NULL */
} LlkSetup;

LlkSetup llk_setup_copy(const LlkSetup *setup);
void llk_setup_clear(LlkSetup *setup);

/* Dates are written 2026-12-25 and counted as GDate's Julian days. Parsing gives 0 for no date. */
guint32 llk_day_parse(const char *text);
char *llk_day_format(guint32 day);
guint32 llk_day_of(GDateTime *time);
