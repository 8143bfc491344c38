#pragma once

#include "game/report/marksheet.h"

#define LLK_EVERY_PUPIL 0
#define LLK_REPORT_MAX_RACES 200

/* How one pupil did on one word, over all the races that had it. */
typedef struct {
    guint8 mark;        /* an LlkMark */
    guint8 has_learned; /* missed, and right at the first try since the last miss */
} LlkGrade;

/* Of a word, these count pupils; of a pupil, words. The marks add up to all of them. */
typedef struct {
    int marks[LLK_N_MARKS];
    int learned;
} LlkGradeCounts;

typedef struct LlkWordSummary LlkWordSummary;

typedef struct {
    const LlkWordSummary *other; /* whose meaning was chosen */
    int n_pupils;
} LlkMixUp;

struct LlkWordSummary {
    const LlkWordPair *pair;
    const LlkWords *board; /* the first that had it, which has its letter shapes */
    GArray *mix_ups;       /* of LlkMixUp, the commonest first */
    LlkGradeCounts counts;
    int index; /* in the order in which words were first raced */
};

typedef struct {
    LlkGrade *grades; /* by a word's index */
    int pupil;
    int n_races;
    LlkGradeCounts counts;
    LlkSeat seat;
} LlkPupilSummary;

/* Any number of races, by word and by pupil. A pupil counts once for a word or a mix-up, however
 * often they slipped. */
typedef struct {
    GPtrArray *words;  /* of LlkWordSummary, those that the most pupils missed first */
    GPtrArray *pupils; /* of LlkPupilSummary, in order of arrival */
    int n_missed;      /* of the words: those that anyone missed */
} LlkSummary;

/* Of up to LLK_REPORT_MAX_RACES sheets in the order of their races, which must outlive it. `pupil`
 * confines it to that one, unless it is LLK_EVERY_PUPIL. */
LlkSummary *llk_summary_new(LlkMarksheet *const *sheets, guint n_sheets, int pupil);
void llk_summary_free(LlkSummary *summary);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkSummary, llk_summary_free)

/* These two give NULL if no word was missed. */

/* All the missed words, the most missed first. */
LlkWords *llk_summary_list_missed(const LlkSummary *summary);
/* A board of those that the most pupils have yet to learn. Too few are made up with what they were
 * taken for, and then with other words. */
LlkWords *llk_summary_pick_board(const LlkSummary *summary);
