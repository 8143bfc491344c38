#pragma once

#include "store/recovery/salvage.h"

/* How a repair has come out. */
typedef struct {
    const LlkSalvage *own; /* with its gaps filled, and the sums of its parts as they should be */
    const LlkSalvage *reference;
    gboolean is_up_to_date; /* the reference had every transaction */
    gint64 known_until;     /* the Unix time of its last one, or 0 */
    int nameless;           /* things that were given the stand-in title */
} LlkRepairOutcome;

/* What is lost, and then what may be, in whole sentences. NULL if there is neither. */
char *llk_losses_describe(const LlkRepairOutcome *outcome);

const char *llk_losses_get_stand_in_title(void);
