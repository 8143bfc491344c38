#pragma once

#include <gtk/gtk.h>

#include "game/replay/playback.h"

/* The buttons that play, pause, step and change the speed.
 *
 * ::stepped () after a step */
#define LLK_TYPE_TRANSPORT (llk_transport_get_type())
G_DECLARE_FINAL_TYPE(LlkTransport, llk_transport, LLK, TRANSPORT, GtkBox)

void llk_transport_set_playback(LlkTransport *self, LlkPlayback *playback); /* or NULL */
