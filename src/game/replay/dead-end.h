#pragma once

#include "game/job.h"
#include "game/replay/finding.h"
#include "game/replay/recording.h"

/* How hard the solver tries: it may ask its budget `asks` times for each position. That is the
 * same on every machine, so a game always gets the same review. `job` may be NULL. */
typedef struct {
    int asks;
    const LlkJob *job;
} LlkEffort;

/* Finds where a frame's position became unwinnable. FALSE unless it is known to be so. */
gboolean llk_dead_end_find(const LlkRecording *recording, int frame, LlkEffort effort,
                           LlkFinding *finding);
