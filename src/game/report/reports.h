#pragma once

#include "game/report/summary.h"
#include "store/player/things.h"

#define LLK_REPORT_KIND "report"

/* A room's word races, kept as one of the player's things, with a part for each race. */

/* Lists a report with no races yet, under the list's title and the time, and returns its id. */
char *llk_reports_add(LlkStore *store, const char *list_title, GDateTime *time);
char *llk_reports_dup_title(LlkStore *store, const char *id); /* NULL unless it is listed */

/* `index` is from 0, and less than LLK_REPORT_MAX_RACES. */
void llk_reports_put_race(LlkStore *store, const char *id, guint index, const LlkMarksheet *sheet);

/* Those that cannot be read are counted, but not loaded. */
int llk_reports_count_races(LlkStore *store, const char *id);
GPtrArray *llk_reports_load(LlkStore *store, const char *id); /* as llk_marksheets_new() gives */

/* Adds the missed words, of which there must be one, to the player's lists. Returns the id as
 * llk_word_lists_add() does. */
char *llk_reports_make_list(LlkStore *store, const LlkSummary *summary, const char *title);
