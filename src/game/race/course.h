#pragma once

#include "game/race/race-log.h"

/* How every seat of a race stood at each moment, for a replay. */
typedef struct LlkCourse LlkCourse;

LlkCourse *llk_course_new(const LlkRaceSetup *setup, int own_seat);
void llk_course_free(LlkCourse *course);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LlkCourse, llk_course_free)

/* After each entry, with the lane of its seat. */
void llk_course_note(LlkCourse *course, const LlkLane *lane);

const LlkRaceSetup *llk_course_get_setup(const LlkCourse *course);
int llk_course_get_own_seat(const LlkCourse *course);
/* Rivals who were removed come after these places throughout, and are not shown. */
int llk_course_count_places(const LlkCourse *course);

/* At a race time, or at the end with LLK_NEVER. */
int llk_course_get_pairs_left(const LlkCourse *course, int seat, gint64 time_ms);
int llk_course_get_place(const LlkCourse *course, int seat, gint64 time_ms);
