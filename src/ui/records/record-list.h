#pragma once

#include <gio/gio.h>

#include "store/player/store.h"

/* The first page of the records, as a new list of LlkRecordLine. `can_clear` is set to
 * whether clearing the records would lose anything. */
GListModel *llk_record_list_new(LlkStore *store, int streak, gboolean *can_clear);
