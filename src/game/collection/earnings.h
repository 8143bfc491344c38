#pragma once

#include <glib.h>

/* What one win added to the collection. All zero is nothing. */
typedef struct {
    int first_picture; /* a type; the others follow it */
    int n_pictures;
    int chapter;    /* from 1, whose scene it was */
    guint32 trophy; /* the first day of its month */
} LlkEarnings;

static inline gboolean llk_earnings_any(const LlkEarnings *earnings)
{
    return earnings->n_pictures > 0 || earnings->chapter > 0 || earnings->trophy != 0;
}
