#pragma once

#include <gdk/gdk.h>

/* Gathers the small deltas of a touchpad or a fine wheel into steps, each worth a wheel's click.
 * It starts zeroed. */
typedef struct {
    double rest; /* of a step */
    guint32 time;
} LlkScrollSteps;

/* The whole steps that this delta completes, with its sign. `time` is the event's. */
int llk_scroll_steps_add(LlkScrollSteps *steps, double delta, GdkScrollUnit unit, guint32 time);
