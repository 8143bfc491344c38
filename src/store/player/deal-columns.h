#pragma once

#include "core/log.h"
#include "store/player/database.h"
#include "store/player/setup.h"

/* A setup and its deal, as both a game in play and a kept game store them. */
#define LLK_DEAL_COLUMNS                                                                           \
    "time_limit, relaxed, name, round, won_before, first_types, first_time_limit, slides,"         \
    " run_score, run_is_unranked, late, title, words, rows, columns, slide, cells, proof"
#define LLK_DEAL_PARAMETERS "?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?"

/* Far above any real value, and far below an overflow. */
#define LLK_MAX_ROUND (G_MAXINT / 1000)

/* Runs a query whose last parameters are LLK_DEAL_PARAMETERS. */
void llk_deal_columns_write(LlkDatabase *db, sqlite3_stmt *query, const LlkSetup *setup,
                            const LlkStep *deal);

/* A log with no commands, or NULL if the row is damaged. Either way the setup has to be cleared. */
LlkLog *llk_deal_columns_read(LlkRow *row, LlkSetup *setup);

/* What stands for a deal in `deal_marks`. It is released: see docs/reference/stored-data.md. */
char *llk_deal_key(const LlkPosition *deal);
