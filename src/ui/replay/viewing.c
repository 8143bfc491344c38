#include "ui/replay/viewing.h"

struct _LlkViewing {
    GObject parent_instance;
    LlkPlayback *playback;
    LlkCourse *course;
    char id[LLK_GAME_ID_SIZE];
};

G_DEFINE_FINAL_TYPE(LlkViewing, llk_viewing, G_TYPE_OBJECT)

static guint changed_signal;

static gpointer make(LlkShell *shell)
{
    return g_object_new(LLK_TYPE_VIEWING, NULL);
}

LlkViewing *llk_viewing_of(LlkShell *shell)
{
    return llk_shell_ensure(shell, LLK_TYPE_VIEWING, make);
}

void llk_viewing_start(LlkViewing *self, LlkPlayback *playback, const char *id, LlkCourse *course)
{
    /* Until the page has let go of it. */
    g_autoptr(LlkCourse) before = g_steal_pointer(&self->course);

    llk_viewing_end(self);
    self->course = course;
    self->playback = g_object_ref(playback);
    g_strlcpy(self->id, id, sizeof self->id);
    g_signal_emit(self, changed_signal, 0);
}

void llk_viewing_end(LlkViewing *self)
{
    if (self->playback != NULL)
        llk_playback_set_playing(self->playback, FALSE);
    g_clear_object(&self->playback);
    g_clear_pointer(&self->course, llk_course_free);
}

LlkPlayback *llk_viewing_get_playback(LlkViewing *self)
{
    return self->playback;
}

const LlkCourse *llk_viewing_get_course(LlkViewing *self)
{
    return self->course;
}

const char *llk_viewing_get_id(LlkViewing *self)
{
    return self->id;
}

static void llk_viewing_dispose(GObject *object)
{
    g_clear_object(&LLK_VIEWING(object)->playback);
    g_clear_pointer(&LLK_VIEWING(object)->course, llk_course_free);
    G_OBJECT_CLASS(llk_viewing_parent_class)->dispose(object);
}

static void llk_viewing_class_init(LlkViewingClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_viewing_dispose;
    changed_signal = g_signal_new("changed", LLK_TYPE_VIEWING, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void llk_viewing_init(LlkViewing *self)
{
}
