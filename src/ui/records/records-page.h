#pragma once

#include <adwaita.h>

/* A list of LlkRecordLine.
 *
 * ::followed (const LlkRecordLink *link) when a line that leads somewhere is activated */
#define LLK_TYPE_RECORDS_PAGE (llk_records_page_get_type())
G_DECLARE_FINAL_TYPE(LlkRecordsPage, llk_records_page, LLK, RECORDS_PAGE, AdwBin)

/* Takes over the lines. */
LlkRecordsPage *llk_records_page_new(const char *title, GListModel *lines);
const char *llk_records_page_get_title(LlkRecordsPage *self);

/* Gives the keyboard to the line that was last followed, or else to the first. */
void llk_records_page_focus(LlkRecordsPage *self);
