#include "ui/window.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/actions/window-actions.h"
#include "ui/compat.h"
#include "ui/dialogs/dialogs.h"
#include "ui/exchange/board-exchange.h"
#include "ui/input/key-repeat.h"
#include "ui/pages/play-view.h"
#include "ui/widgets/shorthand.h"

#define MIN_WIDTH 360
#define MIN_HEIGHT 480

struct _LlkWindow {
    AdwApplicationWindow parent_instance;
    LlkSession *session;
    LlkSpeaker *speaker;
    LlkPlayView *view;
    GtkWindow *dialog;
    gboolean minimized;
    guint retranslate_source;
    guint launch_source;
};

G_DEFINE_FINAL_TYPE(LlkWindow, llk_window, ADW_TYPE_APPLICATION_WINDOW)

LlkSession *llk_window_get_session(LlkWindow *self)
{
    return self->session;
}

void llk_window_show_note(LlkWindow *self, const char *text)
{
    llk_play_view_show_note(self->view, text);
}

void llk_window_show_warning(LlkWindow *self, const char *text)
{
    llk_play_view_show_problem(self->view, text, LLK_PROBLEM_OF_THE_GAME);
}

static void on_dialog_hidden(LlkWindow *self, GtkWindow *dialog)
{
    g_signal_handlers_disconnect_by_func(dialog, on_dialog_hidden, self);
    if (self->dialog == dialog)
        self->dialog = NULL;
    llk_session_release(self->session);
}

void llk_window_present_dialog(LlkWindow *self, GtkWindow *dialog)
{
    g_return_if_fail(LLK_IS_WINDOW(self));

    llk_session_hold(self->session);
    if (self->dialog != NULL)
        gtk_window_destroy(self->dialog);
    self->dialog = dialog;
    g_signal_connect_swapped(dialog, "unmap", G_CALLBACK(on_dialog_hidden), self);
    gtk_window_set_transient_for(dialog, GTK_WINDOW(self));
    gtk_window_set_modal(dialog, TRUE);
    gtk_window_present(dialog);
}

static void fit_view(LlkWindow *self)
{
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));

    if (width == 0)
        gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    llk_play_view_fit(self->view, width, height);
}

static void build_view(LlkWindow *self)
{
    gtk_window_set_title(GTK_WINDOW(self), _("Lianliankan"));
    self->view = llk_play_view_new(self->session, self->speaker);
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), GTK_WIDGET(self->view));
    fit_view(self);
    llk_play_view_update(self->view);
}

static gboolean retranslate_now(gpointer data)
{
    LlkWindow *self = data;

    self->retranslate_source = 0;
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    build_view(self);
    if (ADW_IS_PREFERENCES_WINDOW(self->dialog))
        llk_show_preferences(self);
    return G_SOURCE_REMOVE;
}

void llk_window_retranslate(LlkWindow *self)
{
    g_return_if_fail(LLK_IS_WINDOW(self));

    /* Later, because the widget that chose the language is still handling its click. */
    if (self->retranslate_source == 0)
        self->retranslate_source = g_idle_add(retranslate_now, self);
}

static void set_minimized(LlkWindow *self, gboolean minimized)
{
    if (self->minimized == minimized)
        return;
    self->minimized = minimized;
    if (minimized)
        llk_session_hold(self->session);
    else
        llk_session_release(self->session);
}

static void on_surface_state(LlkWindow *self, GParamSpec *property, GdkToplevel *toplevel)
{
    set_minimized(self, llk_toplevel_is_minimized(toplevel));
}

/* What the first frame does not need. */
static gboolean finish_launch(gpointer data)
{
    LlkWindow *self = data;

    self->launch_source = 0;
    gtk_window_set_default_icon_name(LLK_APP_ID);
    llk_speaker_prepare(self->speaker);
    return G_SOURCE_REMOVE;
}

static void on_first_frame(LlkWindow *self, GdkFrameClock *clock)
{
    g_signal_handlers_disconnect_by_func(clock, on_first_frame, self);
    self->launch_source = g_idle_add(finish_launch, self);
}

static void llk_window_realize(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(llk_window_parent_class)->realize(widget);

    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(widget));

    g_signal_connect_swapped(surface, "notify::state", G_CALLBACK(on_surface_state), widget);
    g_signal_connect_object(surface, "layout", G_CALLBACK(fit_view), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(gdk_surface_get_frame_clock(surface), "after-paint",
                            G_CALLBACK(on_first_frame), widget, G_CONNECT_SWAPPED);
}

static void remember_size(LlkWindow *self)
{
    GSettings *settings = llk_session_get_settings(self->session);
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(settings, "window-width", MAX(width, MIN_WIDTH));
    g_settings_set_int(settings, "window-height", MAX(height, MIN_HEIGHT));
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
}

static void llk_window_unmap(GtkWidget *widget)
{
    LlkWindow *self = LLK_WINDOW(widget);

    remember_size(self);
    if (self->dialog != NULL)
        gtk_window_destroy(self->dialog);
    GTK_WIDGET_CLASS(llk_window_parent_class)->unmap(widget);
}

static void llk_window_unrealize(GtkWidget *widget)
{
    g_signal_handlers_disconnect_by_func(gtk_native_get_surface(GTK_NATIVE(widget)),
                                         on_surface_state, widget);
    set_minimized(LLK_WINDOW(widget), FALSE);
    GTK_WIDGET_CLASS(llk_window_parent_class)->unrealize(widget);
}

static void llk_window_dispose(GObject *object)
{
    LlkWindow *self = LLK_WINDOW(object);

    g_clear_handle_id(&self->retranslate_source, g_source_remove);
    g_clear_handle_id(&self->launch_source, g_source_remove);
    G_OBJECT_CLASS(llk_window_parent_class)->dispose(object);
}

static void llk_window_finalize(GObject *object)
{
    LlkWindow *self = LLK_WINDOW(object);

    llk_speaker_free(self->speaker);
    g_object_unref(self->session);
    G_OBJECT_CLASS(llk_window_parent_class)->finalize(object);
}

static void llk_window_class_init(LlkWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_window_finalize;
    GTK_WIDGET_CLASS(klass)->realize = llk_window_realize;
    GTK_WIDGET_CLASS(klass)->unrealize = llk_window_unrealize;
    GTK_WIDGET_CLASS(klass)->unmap = llk_window_unmap;
}

static void llk_window_init(LlkWindow *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), MIN_WIDTH, MIN_HEIGHT);
    gtk_widget_add_css_class(GTK_WIDGET(self), "table");
    llk_widget_follow_theme(GTK_WIDGET(self));
}

LlkWindow *llk_window_new(GtkApplication *application, LlkSession *session)
{
    LlkWindow *self = g_object_new(LLK_TYPE_WINDOW, "application", application, NULL);
    GSettings *settings = llk_session_get_settings(session);

    self->session = g_object_ref(session);
    self->speaker = llk_speaker_new(settings);
    gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                                g_settings_get_int(settings, "window-height"));
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));

    llk_window_add_actions(self);
    llk_key_repeat_filter(GTK_WINDOW(self));
    llk_exchange_accept_drops(self);
    build_view(self);
    return self;
}
