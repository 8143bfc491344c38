#pragma once

#include "core/log.h"
#include "game/race/setup.h"
#include "store/words/words.h"

/* How a pupil did on a word. Across races, the later in this list is what counts. */
typedef enum {
    LLK_MARK_NOT_REACHED,
    LLK_MARK_GIVEN,  /* a Compass showed it, or a Bomb removed it */
    LLK_MARK_RIGHT,  /* at the first try */
    LLK_MARK_MISSED, /* the word was paired with another's meaning */
} LlkMark;

#define LLK_N_MARKS (LLK_MARK_MISSED + 1)

/* Translated. The second is for a missed word that was right in a later race. */
const char *llk_mark_get_title(LlkMark mark);
const char *llk_mark_get_learned_title(void);

/* One pupil's race. The arrays go by the sheet's words. */
typedef struct {
    int pupil;            /* from 1, and the same on each sheet of a report */
    gboolean is_left_out; /* of sums and of the stored form, but it may be wanted back */
    LlkSeat seat;
    LlkMark marks[LLK_WORDS_MAX_ON_BOARD];
    guint32 taken_for[LLK_WORDS_MAX_ON_BOARD]; /* a bit for each word whose meaning was chosen */
} LlkMarkRow;

/* What the pupils knew in one word race. */
typedef struct {
    LlkWords *words;
    GArray *rows; /* of LlkMarkRow, at most one for a pupil */
} LlkMarksheet;

/* With no rows yet. NULL unless `words` is the text form of a board's words. */
LlkMarksheet *llk_marksheet_new(const char *words);
void llk_marksheet_free(LlkMarksheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkMarksheet, llk_marksheet_free)

/* A new array that frees its LlkMarksheet. */
GPtrArray *llk_marksheets_new(void);

/* Marks a seat's part of a race on the sheet's words. */
void llk_marksheet_add(LlkMarksheet *sheet, int pupil, const LlkSeat *seat, const LlkLog *log);
LlkMarkRow *llk_marksheet_find(const LlkMarksheet *sheet, int pupil); /* or NULL */
gboolean llk_marksheet_is_blank(const LlkMarksheet *sheet);           /* nobody reached a word */

/* The stored form: see docs/reference/stored-data.md. Parsing takes any text or NULL, and gives
 * NULL for any fault. */
char *llk_marksheet_format(const LlkMarksheet *sheet);
LlkMarksheet *llk_marksheet_parse(const char *text);
