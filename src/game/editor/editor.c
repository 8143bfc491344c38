#include "game/editor/editor.h"

#include "game/editor/own-boards.h"
#include "store/boards/title.h"

#define MAX_STEPS 1000

typedef enum {
    STEP_SINGLE,
    STEP_SIZE,
    STEP_SLIDE,
    STEP_TYPES,
    STEP_TIME,
} StepKind;

struct _LlkEditor {
    GObject parent_instance;
    LlkStore *store;
    LlkCheck *check;
    char *id;
    char *title;
    LlkMirror mirror;

    LlkDesign design; /* the current step's, and the stroke so far */
    GArray *steps;    /* of LlkDesign */
    guint current;
    StepKind run; /* what the current step may still take in */

    /* What may be written over unkept: this editor's last save, while small steps lead on from it.
     */
    gboolean has_saved;
    LlkDesign saved;
    char *saved_title;

    gboolean is_in_stroke;
    LlkBrush brush;
    LlkSpot stroke_end;
};

G_DEFINE_FINAL_TYPE(LlkEditor, llk_editor, G_TYPE_OBJECT)

static guint changed_signal;

const char *llk_editor_get_id(LlkEditor *self)
{
    return self->id;
}

const LlkDesign *llk_editor_get_design(LlkEditor *self)
{
    return &self->design;
}

LlkCheck *llk_editor_get_check(LlkEditor *self)
{
    return self->check;
}

const char *llk_editor_get_title(LlkEditor *self)
{
    return self->title;
}

LlkMirror llk_editor_get_mirror(LlkEditor *self)
{
    return self->mirror;
}

gboolean llk_editor_is_in_stroke(LlkEditor *self)
{
    return self->is_in_stroke;
}

gboolean llk_editor_can_undo(LlkEditor *self)
{
    return self->current > 0;
}

gboolean llk_editor_can_redo(LlkEditor *self)
{
    return self->current + 1 < self->steps->len;
}

void llk_editor_save(LlkEditor *self)
{
    llk_store_begin(self->store);
    llk_own_board_keep(self->store, self->id, self->has_saved ? &self->saved : &self->design,
                       self->has_saved ? self->saved_title : self->title);
    llk_own_board_save(self->store, self->id, &self->design, self->title);
    llk_store_commit(self->store);
    self->has_saved = TRUE;
    self->saved = self->design;
    g_free(self->saved_title);
    self->saved_title = g_strdup(self->title);
}

static const LlkDesign *get_step(LlkEditor *self, guint index)
{
    return &g_array_index(self->steps, LlkDesign, index);
}

static void go_to_step(LlkEditor *self, guint index, StepKind run)
{
    self->current = index;
    self->run = run;
    self->design = *get_step(self, index);
    llk_editor_save(self);
    llk_check_set_design(self->check, &self->design);
    g_signal_emit(self, changed_signal, 0);
}

static gboolean continues_run(LlkEditor *self, StepKind kind)
{
    return kind != STEP_SINGLE && kind == self->run;
}

static void take_step(LlkEditor *self, const LlkDesign *design, StepKind kind)
{
    if (llk_design_equal(design, get_step(self, self->current)))
        return;
    g_array_set_size(self->steps, self->current + (continues_run(self, kind) ? 0 : 1));
    /* A run that ends where it began is no step. */
    if (llk_design_equal(design, get_step(self, self->steps->len - 1)))
        kind = STEP_SINGLE;
    else
        g_array_append_vals(self->steps, design, 1);
    if (self->steps->len > MAX_STEPS + 1)
        g_array_remove_index(self->steps, 0);
    go_to_step(self, self->steps->len - 1, kind);
}

void llk_editor_set_title(LlkEditor *self, const char *title)
{
    g_autofree char *valid = g_strstrip(g_utf8_make_valid(title, -1));
    const glong length = g_utf8_strlen(valid, -1);
    g_autofree char *cut = g_utf8_substring(valid, 0, MIN(length, LLK_MAX_TITLE_CHARACTERS));
    g_autofree char *line = llk_title_format(cut);
    /* What a board file would give back. */
    g_autofree char *kept = line != NULL ? llk_title_from_key_line(line) : NULL;

    if (g_strcmp0(kept, self->title) == 0)
        return;
    g_free(self->title);
    self->title = g_steal_pointer(&kept);
    llk_editor_save(self);
    g_signal_emit(self, changed_signal, 0);
}

void llk_editor_set_mirror(LlkEditor *self, LlkMirror mirror)
{
    self->mirror = mirror;
    g_signal_emit(self, changed_signal, 0);
}

static void paint(LlkEditor *self, LlkSpot spot)
{
    LlkPosition *layout = &self->design.layout;
    const int row = self->mirror & LLK_MIRROR_TOP_BOTTOM ? layout->rows + 1 - spot.row : spot.row;
    const int column =
        self->mirror & LLK_MIRROR_LEFT_RIGHT ? layout->columns + 1 - spot.column : spot.column;
    const LlkSpot images[] = {spot, {row, spot.column}, {spot.row, column}, {row, column}};

    for (gsize i = 0; llk_position_contains(layout, spot) && i < G_N_ELEMENTS(images); i++) {
        llk_position_set(layout, images[i], self->brush.cell);
        llk_position_set_trait(layout, images[i], self->brush.trait);
    }
}

void llk_editor_begin_stroke(LlkEditor *self, LlkSpot spot, LlkBrush brush)
{
    g_return_if_fail(brush.cell == LLK_CELL_UNDEALT || !llk_cell_is_tile(brush.cell));

    llk_editor_end_stroke(self);
    self->is_in_stroke = TRUE;
    self->brush = brush;
    self->stroke_end = spot;
    paint(self, spot);
    g_signal_emit(self, changed_signal, 0);
}

/* `part` of `whole` along `distance`, to the nearest cell. */
static int advance(int distance, int part, int whole)
{
    return (2 * distance * part + (distance < 0 ? -whole : whole)) / (2 * whole);
}

void llk_editor_extend_stroke(LlkEditor *self, LlkSpot spot)
{
    const LlkSpot from = self->stroke_end;
    const int down = spot.row - from.row;
    const int across = spot.column - from.column;
    const int length = MAX(ABS(down), ABS(across));

    if (!self->is_in_stroke || length == 0)
        return;
    for (int i = 1; i <= length; i++)
        paint(self, (LlkSpot){from.row + advance(down, i, length),
                              from.column + advance(across, i, length)});
    self->stroke_end = spot;
    g_signal_emit(self, changed_signal, 0);
}

void llk_editor_end_stroke(LlkEditor *self)
{
    if (!self->is_in_stroke)
        return;
    self->is_in_stroke = FALSE;
    if (llk_design_equal(&self->design, get_step(self, self->current)))
        g_signal_emit(self, changed_signal, 0);
    else
        take_step(self, &self->design, STEP_SINGLE);
}

/* The design that a step of this kind changes. */
static LlkDesign begin_step(LlkEditor *self, StepKind kind)
{
    llk_editor_end_stroke(self);
    return *get_step(self, self->current - (continues_run(self, kind) ? 1 : 0));
}

void llk_editor_resize(LlkEditor *self, int rows, int columns)
{
    LlkDesign design = begin_step(self, STEP_SIZE);

    if (!continues_run(self, STEP_SIZE))
        self->has_saved = FALSE;
    llk_design_resize(&design, CLAMP(rows, 1, LLK_MAX_SIDE), CLAMP(columns, 1, LLK_MAX_SIDE));
    take_step(self, &design, STEP_SIZE);
}

void llk_editor_set_slide(LlkEditor *self, LlkSlide slide)
{
    g_return_if_fail(slide < LLK_N_SLIDES);

    LlkDesign design = begin_step(self, STEP_SLIDE);

    design.layout.slide = slide;
    take_step(self, &design, STEP_SLIDE);
}

void llk_editor_set_types(LlkEditor *self, int types)
{
    LlkDesign design = begin_step(self, STEP_TYPES);

    design.types = CLAMP(types, LLK_TYPES_AUTOMATIC, LLK_N_TYPES);
    take_step(self, &design, STEP_TYPES);
}

void llk_editor_set_time_limit(LlkEditor *self, int seconds)
{
    LlkDesign design = begin_step(self, STEP_TIME);

    design.time_limit = CLAMP(seconds, LLK_TIME_UNSET, LLK_BOARD_FILE_MAX_SECONDS);
    take_step(self, &design, STEP_TIME);
}

void llk_editor_fill(LlkEditor *self, LlkCell cell)
{
    LlkDesign design = begin_step(self, STEP_SINGLE);

    llk_position_init(&design.layout, design.layout.rows, design.layout.columns,
                      design.layout.slide, cell);
    llk_editor_replace(self, &design);
}

void llk_editor_replace(LlkEditor *self, const LlkDesign *design)
{
    llk_editor_end_stroke(self);
    self->has_saved = FALSE;
    take_step(self, design, STEP_SINGLE);
}

void llk_editor_undo(LlkEditor *self)
{
    llk_editor_end_stroke(self);
    if (llk_editor_can_undo(self))
        go_to_step(self, self->current - 1, STEP_SINGLE);
}

void llk_editor_redo(LlkEditor *self)
{
    llk_editor_end_stroke(self);
    if (llk_editor_can_redo(self))
        go_to_step(self, self->current + 1, STEP_SINGLE);
}

void llk_editor_close(LlkEditor *self)
{
    llk_editor_end_stroke(self);
    if (!llk_editor_can_redo(self))
        return;
    /* The furthest step is stored for a moment, so that it is what gets kept. */
    llk_store_begin(self->store);
    llk_own_board_keep(self->store, self->id, &self->design, self->title);
    llk_own_board_save(self->store, self->id, get_step(self, self->steps->len - 1), self->title);
    self->has_saved = FALSE;
    llk_editor_save(self);
    llk_store_commit(self->store);
}

/* Takes over `id` and `title`. */
static LlkEditor *create(LlkStore *store, char *id, const LlkDesign *design, char *title,
                         guint64 seed)
{
    LlkEditor *self = g_object_new(LLK_TYPE_EDITOR, NULL);

    self->store = g_object_ref(store);
    self->check = llk_check_new(seed);
    self->id = id;
    self->title = title;
    self->design = *design;
    g_array_append_vals(self->steps, design, 1);
    llk_check_set_design(self->check, design);
    return self;
}

LlkEditor *llk_editor_new(LlkStore *store, const LlkDesign *design, const char *title, guint64 seed)
{
    return create(store, g_uuid_string_random(), design,
                  title != NULL ? g_strdup(title) : llk_own_board_new_title(store), seed);
}

LlkEditor *llk_editor_open(LlkStore *store, const char *id, guint64 seed, GError **error)
{
    LlkDesign design;
    char *title = NULL;

    if (!llk_own_board_load(store, id, &design, &title, error))
        return NULL;
    return create(store, g_strdup(id), &design, title, seed);
}

static void llk_editor_finalize(GObject *object)
{
    LlkEditor *self = LLK_EDITOR(object);

    g_object_unref(self->check);
    g_object_unref(self->store);
    g_array_unref(self->steps);
    g_free(self->id);
    g_free(self->saved_title);
    g_free(self->title);
    G_OBJECT_CLASS(llk_editor_parent_class)->finalize(object);
}

static void llk_editor_class_init(LlkEditorClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_editor_finalize;
    changed_signal = g_signal_new("changed", LLK_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_editor_init(LlkEditor *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(LlkDesign));
}
