#pragma once

#include <gio/gio.h>

#include "game/race/rank.h"
#include "store/player/results.h"

/* One line of a page of records. There can be thousands, so a best result is put into words only
 * when it is shown. */
#define LLK_TYPE_RECORD_LINE (llk_record_line_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordLine, llk_record_line, LLK, RECORD_LINE, GObject)

typedef enum {
    LLK_RECORD_LINE_HEADING,
    LLK_RECORD_LINE_TOTAL,
    LLK_RECORD_LINE_ENTRY, /* a result, a run, or a way to another page */
    LLK_RECORD_LINE_CHART,
    LLK_RECORD_LINE_RANK,
    LLK_RECORD_LINE_EMPTY, /* stands for the best results while there are none */
} LlkRecordLineKind;

typedef enum {
    LLK_LEADS_NOWHERE,
    LLK_LEADS_TO_LATEST,
    LLK_LEADS_TO_RUNS,
    LLK_LEADS_TO_SETTING, /* the result's category */
    LLK_LEADS_TO_GAME,
    LLK_LEADS_TO_RACE, /* with the result's id */
    LLK_LEADS_TO_ACTION,
} LlkRecordTarget;

typedef struct {
    LlkRecordTarget target;
    LlkGameResult result;
    const char *action; /* of the window; it takes the game's id */
} LlkRecordLink;

/* Any text but the title may be NULL. */
typedef struct {
    LlkRecordLineKind kind;
    gboolean starts_section;
    gboolean ends_section;
    char *title;
    char *details;
    char *figure;
    char *second_figure;
    GArray *times; /* a chart's, of gint64 milliseconds, the oldest first */
    LlkRaceRank rank;
    LlkRecordLink link;
} LlkRecordText;

const LlkRecordText *llk_record_line_get_text(LlkRecordLine *self);

/* Takes over the texts and the times. */
LlkRecordLine *llk_record_line_new(LlkRecordText text);
LlkRecordLine *llk_record_line_new_best(const LlkBest *best);

/* Takes over the line. With a heading, it is the first of a new section. */
void llk_record_lines_add(GPtrArray *lines, const char *heading, LlkRecordLine *line);
/* A new list of them. */
GListModel *llk_record_lines_finish(const GPtrArray *lines);
