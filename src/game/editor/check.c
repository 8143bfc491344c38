#include "game/editor/check.h"

#include <glib/gi18n.h>

#include "core/deal.h"
#include "game/job.h"
#include "game/phrases.h"

#define ATTEMPTS 3

typedef struct {
    LlkDesign design;
    guint64 seed;
    int is_stale; /* atomic */
    LlkCheckState outcome;
} Trial;

struct _LlkCheck {
    GObject parent_instance;
    LlkRandom random;
    LlkDesign design;
    LlkFlaw flaw;
    LlkCheckState state;
    guint64 seed;
    LlkJob *job;
    Trial *trial; /* the job's, while there is one */
};

G_DEFINE_FINAL_TYPE(LlkCheck, llk_check, G_TYPE_OBJECT)

static guint changed_signal;

static void try_dealing(gpointer data, const LlkJob *job)
{
    Trial *trial = data;
    const int types = llk_design_count_types(&trial->design);
    LlkPosition board;

    for (int attempt = 0; attempt < ATTEMPTS; attempt++, trial->seed++) {
        if (llk_job_is_cancelled(job) || g_atomic_int_get(&trial->is_stale))
            return;
        if (llk_deal(&trial->design.layout, types, &(LlkRandom){trial->seed}, &board, NULL, NULL)) {
            trial->outcome = attempt == 0 ? LLK_CHECK_DEALT : LLK_CHECK_DEALT_AT_LAST;
            return;
        }
    }
}

static void start_trial(LlkCheck *self);

static void on_tried(gpointer owner, gpointer data)
{
    LlkCheck *self = owner;
    const Trial *trial = data;

    self->trial = NULL;
    if (!trial->is_stale) {
        self->state = trial->outcome;
        self->seed = trial->seed;
        g_signal_emit(self, changed_signal, 0);
    } else if (self->state == LLK_CHECK_DEALING) {
        start_trial(self);
    }
}

static void start_trial(LlkCheck *self)
{
    static const LlkJobKind kind = {try_dealing, on_tried, g_free};

    self->trial = g_new(Trial, 1);
    *self->trial =
        (Trial){self->design, llk_random_next(&self->random), FALSE, LLK_CHECK_NO_DEAL_FOUND};
    llk_job_start(&self->job, &kind, self, self->trial);
}

void llk_check_set_design(LlkCheck *self, const LlkDesign *design)
{
    g_return_if_fail(LLK_IS_CHECK(self));

    const gboolean deals_alike = design->types == self->design.types &&
                                 llk_position_equal(&design->layout, &self->design.layout);

    self->design = *design;
    if (deals_alike)
        return;
    self->flaw = llk_flaw_find(&design->layout);
    self->state = self->flaw.kind == LLK_FLAW_NONE ? LLK_CHECK_DEALING : LLK_CHECK_FLAWED;
    /* A deal cannot be interrupted, so the next waits for it rather than taking another core. */
    if (self->trial != NULL)
        g_atomic_int_set(&self->trial->is_stale, TRUE);
    else if (self->state == LLK_CHECK_DEALING)
        start_trial(self);
    g_signal_emit(self, changed_signal, 0);
}

LlkCheckState llk_check_get_state(LlkCheck *self)
{
    return self->state;
}

const LlkFlaw *llk_check_get_flaw(LlkCheck *self)
{
    return &self->flaw;
}

gboolean llk_check_has_dealt(LlkCheck *self, guint64 *seed)
{
    const gboolean has_dealt =
        self->state == LLK_CHECK_DEALT || self->state == LLK_CHECK_DEALT_AT_LAST;

    if (has_dealt && seed != NULL)
        *seed = self->seed;
    return has_dealt;
}

char *llk_check_describe(LlkCheck *self)
{
    const gboolean has_traits = llk_position_has_traits(&self->design.layout);

    if (self->state == LLK_CHECK_FLAWED)
        return llk_flaw_describe(&self->flaw);
    if (self->state == LLK_CHECK_NO_DEAL_FOUND && has_traits)
        return g_strdup(
            _("No way was found to clear this board. Try fewer special tiles or stones."));
    if (self->state == LLK_CHECK_DEALT_AT_LAST && has_traits)
        return g_strdup(_("Ready to play, but with these special tiles the game may sometimes fail "
                          "to lay out the board."));
    if (self->state == LLK_CHECK_NO_DEAL_FOUND)
        return g_strdup(_("No way was found to clear this board. Remove some stones to give the "
                          "lines more room."));
    if (self->state == LLK_CHECK_DEALT_AT_LAST)
        return g_strdup(_("Ready to play, but with these stones the game may sometimes fail to lay "
                          "out the tiles."));

    const int tiles = llk_position_count_tiles(&self->design.layout);
    GString *line = g_string_new(self->state == LLK_CHECK_DEALT ? _("Ready to play")
                                                                : _("Checking the board…"));

    llk_phrase_append(line, g_strdup_printf(ngettext("%d tile", "%d tiles", (gulong)tiles), tiles));
    llk_phrase_append(line, llk_phrase_pictures(llk_design_count_types(&self->design)));
    return g_string_free(line, FALSE);
}

LlkCheck *llk_check_new(guint64 seed)
{
    LlkCheck *self = g_object_new(LLK_TYPE_CHECK, NULL);

    self->random = (LlkRandom){seed};
    return self;
}

static void llk_check_finalize(GObject *object)
{
    llk_job_cancel(&LLK_CHECK(object)->job);
    G_OBJECT_CLASS(llk_check_parent_class)->finalize(object);
}

static void llk_check_class_init(LlkCheckClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_check_finalize;
    changed_signal = g_signal_new("changed", LLK_TYPE_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void llk_check_init(LlkCheck *self)
{
    self->flaw.kind = LLK_FLAW_NO_TILES;
}
