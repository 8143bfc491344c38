#pragma once

#include "game/report/reports.h"
#include "net/attendees.h"

/* Keeps the report of a room's word races, and knows which pupil each member is. Nothing of it is
 * sent to anyone. */
typedef struct LlkReporter LlkReporter;

/* The attendees must outlive it. With no store the report is not kept. */
LlkReporter *llk_reporter_new(const LlkAttendees *attendees, LlkStore *store);
void llk_reporter_free(LlkReporter *self);

/* Once the members have their seats in it. A word race is entered as it ends. */
void llk_reporter_follow_race(LlkReporter *self, LlkRace *race);
/* After any change to the members. A new name, a removal or its undoing holds for every race. */
void llk_reporter_follow_members(LlkReporter *self);

/* Of the latest race, or NULL unless that was on words and is over. */
LlkSummary *llk_reporter_sum_up_race(const LlkReporter *self);
LlkSummary *llk_reporter_sum_up_room(const LlkReporter *self);
/* Of the stored report; NULL before its first race. */
const char *llk_reporter_get_id(const LlkReporter *self);
/* Goes up whenever a summary may have changed by more than a name. */
int llk_reporter_get_revision(const LlkReporter *self);
