#pragma once

#include <pulse/glib-mainloop.h>
#include <pulse/pulseaudio.h>

#include "store/library.h"

/* libpulse brings a dozen libraries with it, which the first frame should not wait for. NULL if the
 * system lacks it. */
gpointer llk_pulse_load(void);

#define LLK_PULSE(function) LLK_FROM(llk_pulse_load(), function)
