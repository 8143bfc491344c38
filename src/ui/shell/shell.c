#include "ui/shell/shell.h"

#include "game/derived.h"
#include "ui/art/tile-sets.h"
#include "ui/kit/announcer.h"
#include "ui/kit/click-filter.h"
#include "ui/kit/messages.h"

#define TABS_FIT_FROM 900
#define NARROW_BELOW 780
#define COMPACT_BELOW 540
#define SHORT_BELOW 600
#define WIDE_FROM 1080
#define WIDE_FROM_PERCENT_OF_HEIGHT 150
/* What a magnified window has room for, at least. */
#define LAPTOP_WIDTH 1340
#define LAPTOP_HEIGHT 730

const int llk_magnifications[] = {118, 138, 180, 270, 0};

struct _LlkShell {
    GObject parent_instance;
    GtkWindow *window;
    LlkSession *session;
    LlkSpeaker *speaker;
    LlkAnnouncer *announcer;
    GPtrArray *helpers; /* of llk_shell_ensure() */
    GtkWindow *dialog;
    const LlkPlaceName *place;
    const char *leaving_warning;
    int width;
    int height;
    int stage;
    gboolean revealed;
    gboolean has_music;
    int known[LLK_MAX_DERIVED];
};

G_DEFINE_FINAL_TYPE(LlkShell, llk_shell, G_TYPE_OBJECT)

static guint faces_changed_signal;
static guint note_signal;
static guint problem_signal;
static guint page_requested_signal;
static guint place_changed_signal;
static guint dialog_closed_signal;
static guint gives_up_race_signal;

GtkWindow *llk_shell_get_window(LlkShell *self)
{
    return self->window;
}

LlkSession *llk_shell_get_session(LlkShell *self)
{
    return self->session;
}

GSettings *llk_shell_get_settings(LlkShell *self)
{
    return llk_session_get_context(self->session)->settings;
}

LlkStore *llk_shell_get_store(LlkShell *self)
{
    return llk_session_get_context(self->session)->store;
}

LlkSpeaker *llk_shell_get_speaker(LlkShell *self)
{
    return self->speaker;
}

GtkWindow *llk_shell_get_dialog(LlkShell *self)
{
    return self->dialog;
}

gpointer llk_shell_ensure(LlkShell *self, GType type, gpointer (*make)(LlkShell *shell))
{
    for (guint i = 0; i < self->helpers->len; i++)
        if (G_OBJECT_TYPE(self->helpers->pdata[i]) == type)
            return self->helpers->pdata[i];

    gpointer helper = make(self);
    g_ptr_array_add(self->helpers, helper);
    return helper;
}

void llk_shell_show_page(LlkShell *self, GType page_type)
{
    g_signal_emit(self, page_requested_signal, 0, page_type);
}

void llk_shell_set_place(LlkShell *self, const LlkPlaceName *place)
{
    self->place = place;
    g_signal_emit(self, place_changed_signal, 0);
}

const LlkPlaceName *llk_shell_get_place(LlkShell *self)
{
    return self->place;
}

static void on_dialog_hidden(LlkShell *self, GtkWindow *dialog)
{
    g_signal_handlers_disconnect_by_func(dialog, on_dialog_hidden, self);
    if (self->dialog == dialog)
        self->dialog = NULL;
    llk_session_release(self->session);
    g_signal_emit(self, dialog_closed_signal, 0);
}

void llk_shell_close_dialog(LlkShell *self)
{
    if (self->dialog != NULL)
        gtk_window_destroy(self->dialog);
}

void llk_shell_present_dialog(LlkShell *self, GtkWindow *dialog)
{
    g_return_if_fail(LLK_IS_SHELL(self));

    llk_session_hold(self->session);
    llk_shell_close_dialog(self);
    self->dialog = dialog;
    g_signal_connect_swapped(dialog, "unmap", G_CALLBACK(on_dialog_hidden), self);
    gtk_window_set_transient_for(dialog, self->window);
    gtk_window_set_modal(dialog, TRUE);
    gtk_window_present(dialog);
}

void llk_shell_set_leaving_warning(LlkShell *self, const char *warning)
{
    self->leaving_warning = warning;
}

const char *llk_shell_get_leaving_warning(LlkShell *self)
{
    return self->leaving_warning;
}

gboolean llk_shell_gives_up_race(LlkShell *self, const char *action)
{
    gboolean gives_up = FALSE;

    g_signal_emit(self, gives_up_race_signal, 0, action, &gives_up);
    return gives_up;
}

void llk_shell_show_error(LlkShell *self, const char *heading, const char *cause)
{
    if (self->window != NULL)
        llk_shell_present_dialog(self, llk_message_dialog_new(heading, cause));
}

void llk_shell_say(LlkShell *self, const char *text)
{
    if (self->announcer != NULL)
        llk_announcer_say(self->announcer, text);
}

void llk_shell_show_note(LlkShell *self, const char *text)
{
    g_signal_emit(self, note_signal, 0, text);
    llk_shell_say(self, text);
}

void llk_shell_show_problem(LlkShell *self, const char *text, gboolean lasts)
{
    g_signal_emit(self, problem_signal, 0, text, lasts);
    llk_shell_say(self, text);
}

LlkScene llk_shell_get_scene(LlkShell *self)
{
    return llk_scene_choose(llk_shell_get_settings(self), self->stage);
}

gboolean llk_shell_is_revealed(LlkShell *self)
{
    return self->revealed && llk_shell_get_scene(self) != LLK_SCENE_PLAIN;
}

gboolean llk_shell_fits_tabs(LlkShell *self)
{
    return self->width >= TABS_FIT_FROM;
}

gboolean llk_shell_is_narrow(LlkShell *self)
{
    return self->width < NARROW_BELOW;
}

gboolean llk_shell_is_compact(LlkShell *self)
{
    return self->width < COMPACT_BELOW;
}

gboolean llk_shell_is_short(LlkShell *self)
{
    return self->height < SHORT_BELOW;
}

gboolean llk_shell_is_wide(LlkShell *self)
{
    return self->width >= WIDE_FROM &&
           100 * self->width >= WIDE_FROM_PERCENT_OF_HEIGHT * self->height;
}

int llk_shell_get_magnification(LlkShell *self)
{
    const int room = MIN(100 * self->width / LAPTOP_WIDTH, 100 * self->height / LAPTOP_HEIGHT);
    int largest = 100;

    for (const int *percent = llk_magnifications; *percent != 0 && *percent <= room; percent++)
        largest = *percent;
    return largest;
}

int llk_shell_magnify(LlkShell *self, int pixels)
{
    return pixels * llk_shell_get_magnification(self) / 100;
}

static int is_tall(gpointer self)
{
    return LLK_SHELL(self)->height > LLK_SHELL(self)->width;
}

static int get_scene(gpointer self)
{
    return (int)llk_shell_get_scene(self);
}

static const LlkDerived properties[] = {
    {"fits-tabs", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_fits_tabs)},
    {"narrow", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_is_narrow)},
    {"compact", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_is_compact)},
    {"short", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_is_short)},
    {"wide", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_is_wide)},
    {"tall", G_TYPE_BOOLEAN, is_tall},
    {"magnification", G_TYPE_INT, LLK_GETTER(llk_shell_get_magnification)},
    {"scene", G_TYPE_INT, get_scene},
    {"revealed", G_TYPE_BOOLEAN, LLK_GETTER(llk_shell_is_revealed)},
    {0},
};

static void notify_changes(LlkShell *self)
{
    llk_derived_notify(self, properties, self->known);
}

void llk_shell_set_size(LlkShell *self, int width, int height)
{
    if (self->width == width && self->height == height)
        return;
    self->width = width;
    self->height = height;
    notify_changes(self);
}

void llk_shell_set_stage(LlkShell *self, int stage, gboolean revealed, gboolean has_music)
{
    self->stage = stage;
    self->revealed = revealed;
    llk_speaker_set_music(self->speaker, (int)llk_scene_for_stage(stage), has_music);
    notify_changes(self);
}

LlkFaces *llk_shell_new_faces(LlkShell *self, LlkGame *game)
{
    if (llk_game_get_setup(game)->words != NULL)
        return llk_faces_new_for_words(llk_game_get_setup(game)->words, llk_game_get_deal(game));

    g_autofree char *id = g_settings_get_string(llk_shell_get_settings(self), "tile-set");
    g_autoptr(LlkTileSet) set = llk_tile_sets_load(llk_shell_get_store(self), id);

    return llk_faces_new(set, llk_game_get_deal(game));
}

void llk_shell_refresh_faces(LlkShell *self)
{
    g_signal_emit(self, faces_changed_signal, 0);
}

LlkShell *llk_shell_new(GtkWindow *window, LlkSession *session)
{
    LlkShell *self = g_object_new(LLK_TYPE_SHELL, NULL);

    self->window = window;
    self->session = g_object_ref(session);
    self->speaker = llk_speaker_new(llk_shell_get_settings(self));
    self->announcer = llk_announcer_new(window);
    self->helpers = g_ptr_array_new_with_free_func(g_object_unref);
    llk_click_filter_attach(GTK_WIDGET(window));
    g_signal_connect_object(llk_shell_get_settings(self), "changed::scenery",
                            G_CALLBACK(notify_changes), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(adw_style_manager_get_default(), "notify::high-contrast",
                            G_CALLBACK(notify_changes), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(llk_shell_get_settings(self), "changed::tile-set",
                            G_CALLBACK(llk_shell_refresh_faces), self, G_CONNECT_SWAPPED);
    return self;
}

static void llk_shell_dispose(GObject *object)
{
    LlkShell *self = LLK_SHELL(object);

    llk_shell_close_dialog(self);
    self->window = NULL;
    g_ptr_array_set_size(self->helpers, 0);
    g_clear_pointer(&self->announcer, llk_announcer_free);
    G_OBJECT_CLASS(llk_shell_parent_class)->dispose(object);
}

static void llk_shell_finalize(GObject *object)
{
    LlkShell *self = LLK_SHELL(object);

    g_ptr_array_unref(self->helpers);
    llk_speaker_free(self->speaker);
    g_object_unref(self->session);
    G_OBJECT_CLASS(llk_shell_parent_class)->finalize(object);
}

static void llk_shell_class_init(LlkShellClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_shell_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_shell_finalize;
    llk_derived_install(G_OBJECT_CLASS(klass), properties);

    faces_changed_signal = g_signal_new("faces-changed", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
    note_signal = g_signal_new("note", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_STRING);
    problem_signal = g_signal_new("problem", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_BOOLEAN);
    page_requested_signal = g_signal_new("page-requested", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_GTYPE);
    place_changed_signal = g_signal_new("place-changed", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
    dialog_closed_signal = g_signal_new("dialog-closed", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0, NULL,
                                        NULL, NULL, G_TYPE_NONE, 0);
    gives_up_race_signal = g_signal_new("gives-up-race", LLK_TYPE_SHELL, G_SIGNAL_RUN_LAST, 0,
                                        g_signal_accumulator_true_handled, NULL, NULL,
                                        G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

static void llk_shell_init(LlkShell *self)
{
}
