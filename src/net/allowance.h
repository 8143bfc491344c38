#pragma once

#include <glib.h>

/* A token bucket. Start one with (LlkAllowance){.burst = ..., .per_second = ...}; it is full. */
typedef struct {
    int burst;
    int per_second;
    gint64 debt; /* in thousandths of a token */
    gint64 updated_ms;
} LlkAllowance;

static inline gboolean llk_allowance_take_many(LlkAllowance *self, gint64 count, gint64 now_ms)
{
    self->debt = MAX(0, self->debt - (now_ms - self->updated_ms) * self->per_second);
    self->updated_ms = now_ms;
    if (self->debt + count * 1000 > (gint64)self->burst * 1000)
        return FALSE;
    self->debt += count * 1000;
    return TRUE;
}

static inline gboolean llk_allowance_take(LlkAllowance *self, gint64 now_ms)
{
    return llk_allowance_take_many(self, 1, now_ms);
}

static inline gboolean llk_allowance_is_full(const LlkAllowance *self, gint64 now_ms)
{
    return self->debt <= (now_ms - self->updated_ms) * self->per_second;
}
