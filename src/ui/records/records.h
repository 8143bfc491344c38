#pragma once

#include "ui/shell/place.h"

/* All that the player has earned, in four sections: pictures, scenes, trophies and records. */
#define LLK_TYPE_RECORDS (llk_records_get_type())
G_DECLARE_FINAL_TYPE(LlkRecords, llk_records, LLK, RECORDS, LlkPlace)
