#pragma once

#include <gio/gio.h>

#include "store/player/records.h"

/* One line of the list of records. There can be thousands, so a best result is put into words only
 * when it is shown. */
#define LLK_TYPE_RECORD_LINE (llk_record_line_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordLine, llk_record_line, LLK, RECORD_LINE, GObject)

typedef enum {
    LLK_RECORD_LINE_HEADING,
    LLK_RECORD_LINE_TOTAL,
    LLK_RECORD_LINE_BEST,
    LLK_RECORD_LINE_EMPTY, /* stands for the best results while there are none */
} LlkRecordLineKind;

/* Any text but the title may be NULL. */
typedef struct {
    LlkRecordLineKind kind;
    gboolean starts_section;
    gboolean ends_section;
    char *title;
    char *details;
    char *figure;
    char *second_figure;
} LlkRecordText;

const LlkRecordText *llk_record_line_get_text(LlkRecordLine *self);

LlkRecordLine *llk_record_line_new(LlkRecordLineKind kind, const char *title, const char *details,
                                   const char *figure);
LlkRecordLine *llk_record_line_new_best(const LlkBest *best);
void llk_record_line_start_section(LlkRecordLine *self);
void llk_record_line_end_section(LlkRecordLine *self);

/* Orders one mode's results: a level's number, or else the number of pictures. */
int llk_record_rank(const LlkCategory *category);
