#pragma once

#include "game/race/course.h"
#include "game/replay/playback.h"
#include "ui/shell/shell.h"

/* Which game is being watched. It outlasts the page, for a change of language.
 *
 * ::changed () when another is */
#define LLK_TYPE_VIEWING (llk_viewing_get_type())
G_DECLARE_FINAL_TYPE(LlkViewing, llk_viewing, LLK, VIEWING, GObject)

LlkViewing *llk_viewing_of(LlkShell *shell);

/* `id` is a kept game's, or "" for the one on the table. It takes over the course, which is NULL
 * unless the game was a race. */
void llk_viewing_start(LlkViewing *self, LlkPlayback *playback, const char *id, LlkCourse *course);
void llk_viewing_end(LlkViewing *self);

LlkPlayback *llk_viewing_get_playback(LlkViewing *self);
const LlkCourse *llk_viewing_get_course(LlkViewing *self);
const char *llk_viewing_get_id(LlkViewing *self);
