#pragma once

#include "ui/records/record-line.h"

/* The page behind a link, as a new list of LlkRecordLine, and its title. */
GListModel *llk_result_list_new(LlkStore *store, const LlkRecordLink *link, char **title);
