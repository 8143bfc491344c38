#pragma once

#include <gtk/gtk.h>

#include "game/replay/playback.h"

/* What the review found, a button each, which takes the playback there.
 *
 * ::chosen () after that */
#define LLK_TYPE_FINDING_LIST (llk_finding_list_get_type())
G_DECLARE_FINAL_TYPE(LlkFindingList, llk_finding_list, LLK, FINDING_LIST, GtkBox)

void llk_finding_list_set_playback(LlkFindingList *self, LlkPlayback *playback); /* or NULL */
