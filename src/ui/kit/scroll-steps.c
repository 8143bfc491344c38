#include "ui/kit/scroll-steps.h"

/* A touchpad on Wayland reports pixels. */
#define PIXELS_PER_STEP 50.0
/* After such a rest, the next delta begins another stroke. */
#define STROKE_ENDS_MS 1000
/* The parts of one click may add up to a little less than 1. */
#define ROUNDING 1.001

int llk_scroll_steps_add(LlkScrollSteps *steps, double delta, GdkScrollUnit unit, guint32 time)
{
    if (delta * steps->rest < 0 || time - steps->time > STROKE_ENDS_MS)
        steps->rest = 0;
    steps->time = time;
    steps->rest += unit == GDK_SCROLL_UNIT_SURFACE ? delta / PIXELS_PER_STEP : delta;

    const int whole = (int)(steps->rest * ROUNDING);

    steps->rest -= whole;
    return whole;
}
