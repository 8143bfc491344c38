#pragma once

#include "game/editor/check.h"
#include "store/player/store.h"

typedef enum {
    LLK_MIRROR_NONE = 0,
    LLK_MIRROR_LEFT_RIGHT = 1 << 0,
    LLK_MIRROR_TOP_BOTTOM = 1 << 1,
} LlkMirror;

/* What a stroke leaves in a cell. */
typedef struct {
    LlkCell cell; /* empty, a stone or LLK_CELL_UNDEALT */
    LlkTrait trait;
} LlkBrush;

/* One of the player's boards while it is edited. Each finished step is stored and checked. The
 * board goes to Recently Removed before the first step, and before each that replaces all of it.
 *
 * ::changed () after anything that a getter tells, also in the middle of a stroke */
#define LLK_TYPE_EDITOR (llk_editor_get_type())
G_DECLARE_FINAL_TYPE(LlkEditor, llk_editor, LLK, EDITOR, GObject)

/* A new board, which is not stored until it is changed or saved. Without `title` it gets one. */
LlkEditor *llk_editor_new(LlkStore *store, const LlkDesign *design, const char *title,
                          guint64 seed);
LlkEditor *llk_editor_open(LlkStore *store, const char *id, guint64 seed, GError **error);
void llk_editor_save(LlkEditor *self);
/* Keeps what was undone, which can no longer be redone. */
void llk_editor_close(LlkEditor *self);

const char *llk_editor_get_id(LlkEditor *self);
const LlkDesign *llk_editor_get_design(LlkEditor *self);
LlkCheck *llk_editor_get_check(LlkEditor *self);

/* Neither of these is a step to undo. A blank title is NULL. */
const char *llk_editor_get_title(LlkEditor *self);
void llk_editor_set_title(LlkEditor *self, const char *title);
LlkMirror llk_editor_get_mirror(LlkEditor *self);
void llk_editor_set_mirror(LlkEditor *self, LlkMirror mirror);

/* A stroke is one step. It paints every cell on the way to each next spot, with its mirror images.
 * Spots may lie off the board. Any other step ends it. */
void llk_editor_begin_stroke(LlkEditor *self, LlkSpot spot, LlkBrush brush);
void llk_editor_extend_stroke(LlkEditor *self, LlkSpot spot);
void llk_editor_end_stroke(LlkEditor *self);
gboolean llk_editor_is_in_stroke(LlkEditor *self);

/* A run of changes to one of these is one step, so shrinking and growing again loses nothing. */
void llk_editor_resize(LlkEditor *self, int rows, int columns);
void llk_editor_set_slide(LlkEditor *self, LlkSlide slide);
void llk_editor_set_types(LlkEditor *self, int types);
void llk_editor_set_time_limit(LlkEditor *self, int seconds);

void llk_editor_fill(LlkEditor *self, LlkCell cell);
void llk_editor_replace(LlkEditor *self, const LlkDesign *design);

gboolean llk_editor_can_undo(LlkEditor *self);
gboolean llk_editor_can_redo(LlkEditor *self);
void llk_editor_undo(LlkEditor *self);
void llk_editor_redo(LlkEditor *self);
