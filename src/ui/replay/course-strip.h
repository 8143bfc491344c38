#pragma once

#include <gtk/gtk.h>

#include "game/race/course.h"

/* How far the player and the best rivals have come, in the replay of a race. */
#define LLK_TYPE_COURSE_STRIP (llk_course_strip_get_type())
G_DECLARE_FINAL_TYPE(LlkCourseStrip, llk_course_strip, LLK, COURSE_STRIP, GtkBox)

/* It is hidden with NULL. The course must outlast its showing. */
void llk_course_strip_set_course(LlkCourseStrip *self, const LlkCourse *course);
void llk_course_strip_show_time(LlkCourseStrip *self, gint64 time_ms);
