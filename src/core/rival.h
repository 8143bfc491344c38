#pragma once

#include "core/log.h"

/* What a computer rival does next, and when: a match, the use of an item, or a free shuffle. It is
 * the simulated player at `pace` percent of its times, with no memory but its log, so a race that
 * is resumed goes on as it would have. It never consults the solver.
 *
 * The log is a racer's that is not won. The command still lacks what its item or shuffle produces
 * or is aimed at. `may_attack` says whether there is a target worth an attack now. */
LlkCommand llk_rival_plan(const LlkLog *log, guint64 seed, int pace, gint64 start_ms,
                          gboolean may_attack);
