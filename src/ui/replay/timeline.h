#pragma once

#include <gtk/gtk.h>

#include "game/replay/playback.h"

/* A slider over a playback, with the review's marks on it. The arrow keys step, and Page Up and
 * Page Down go from mark to mark.
 *
 * ::stepped () after a key has moved it */
#define LLK_TYPE_TIMELINE (llk_timeline_get_type())
G_DECLARE_FINAL_TYPE(LlkTimeline, llk_timeline, LLK, TIMELINE, GtkScale)

void llk_timeline_set_playback(LlkTimeline *self, LlkPlayback *playback); /* or NULL */
