#pragma once

#include "ui/shell/place.h"

/* Totals and best results, which lead to each setting's games. It asks before it clears them. */
#define LLK_TYPE_RECORDS (llk_records_get_type())
G_DECLARE_FINAL_TYPE(LlkRecords, llk_records, LLK, RECORDS, LlkPlace)
