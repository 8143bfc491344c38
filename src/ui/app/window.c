#include "ui/app/window.h"

#include <glib/gi18n.h>
#include <malloc.h>

#include "config.h"
#include "ui/app/content.h"
#include "ui/app/incoming.h"
#include "ui/app/window-actions.h"
#include "ui/backup/quitting.h"
#include "ui/board/geometry.h"
#include "ui/dialogs/preferences-dialog.h"
#include "ui/kit/compat.h"
#include "ui/kit/key-layouts.h"
#include "ui/kit/key-repeat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"

#define MIN_WIDTH 360
#define MIN_HEIGHT 480
/* The arrangements' sizes are for this font, and grow with a larger one. */
#define USUAL_FONT_PIXELS 15

struct _LlkWindow {
    AdwApplicationWindow parent_instance;
    LlkSession *session;
    LlkShell *shell;
    LlkContent *content;
    gboolean minimized;
    guint retranslate_source;
    guint launch_source;
    guint midnight_source;
};

G_DEFINE_FINAL_TYPE(LlkWindow, llk_window, ADW_TYPE_APPLICATION_WINDOW)

LlkShell *llk_window_get_shell(LlkWindow *self)
{
    return self->shell;
}

static void fit_content(LlkWindow *self)
{
    const double scale = MAX(llk_widget_get_font_pixels(GTK_WIDGET(self)) / USUAL_FONT_PIXELS, 1);
    int width = gtk_widget_get_width(GTK_WIDGET(self));
    int height = gtk_widget_get_height(GTK_WIDGET(self));

    if (width == 0)
        gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    llk_shell_set_size(self->shell, (int)(width / scale), (int)(height / scale));
}

static gboolean retranslate_now(gpointer data)
{
    LlkWindow *self = data;

    self->retranslate_source = 0;
    gtk_window_set_title(GTK_WINDOW(self), _("Lianliankan"));
    llk_content_retranslate(self->content);
    if (LLK_IS_PREFERENCES_DIALOG(llk_shell_get_dialog(self->shell)))
        llk_show_preferences(self->shell);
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

static gboolean on_midnight(gpointer data);

/* A timer stands still while the machine sleeps, so coming back to the window counts too. */
static void follow_date(LlkWindow *self)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_local();
    const int seconds = 3600 * (24 - g_date_time_get_hour(now)) - 60 * g_date_time_get_minute(now) -
                        g_date_time_get_second(now);

    g_clear_handle_id(&self->midnight_source, g_source_remove);
    self->midnight_source = g_timeout_add_seconds((guint)seconds + 1, on_midnight, self);
    llk_session_renew(self->session);
}

static gboolean on_midnight(gpointer data)
{
    LLK_WINDOW(data)->midnight_source = 0;
    follow_date(data);
    return G_SOURCE_REMOVE;
}

static void on_active_changed(LlkWindow *self)
{
    if (gtk_window_is_active(GTK_WINDOW(self)))
        follow_date(self);
}

static gboolean llk_window_close_request(GtkWindow *window)
{
    return !llk_may_quit(LLK_WINDOW(window)->shell) ||
           GTK_WINDOW_CLASS(llk_window_parent_class)->close_request(window);
}

/* What the first frame does not need. */
static gboolean finish_launch(gpointer data)
{
    LlkWindow *self = data;

    self->launch_source = 0;
    gtk_window_set_default_icon_name(LLK_APP_ID);
    llk_speaker_prepare(llk_shell_get_speaker(self->shell));
#ifdef __GLIBC__
    /* Parsing style sheets and drawings has left megabytes free all over the heap. */
    malloc_trim(0);
#endif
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
    g_signal_connect_object(surface, "layout", G_CALLBACK(fit_content), widget,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(gdk_surface_get_frame_clock(surface), "after-paint",
                            G_CALLBACK(on_first_frame), widget, G_CONNECT_SWAPPED);
}

static void remember_size(LlkWindow *self)
{
    GSettings *settings = llk_shell_get_settings(self->shell);
    const int tile_width = self->content != NULL ? llk_content_get_tile_width(self->content) : 0;
    int width = 0;
    int height = 0;

    gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
    g_settings_set_int(settings, "window-width", MAX(width, MIN_WIDTH));
    g_settings_set_int(settings, "window-height", MAX(height, MIN_HEIGHT));
    g_settings_set_boolean(settings, "window-maximized", gtk_window_is_maximized(GTK_WINDOW(self)));
    if (tile_width > 0)
        g_settings_set_int(settings, "window-tile-width", MIN(tile_width, LLK_MAX_CELL_WIDTH));
}

static void llk_window_unmap(GtkWidget *widget)
{
    LlkWindow *self = LLK_WINDOW(widget);

    remember_size(self);
    llk_shell_close_dialog(self->shell);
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
    g_clear_handle_id(&self->midnight_source, g_source_remove);
    /* The pages go first, while all that they borrow is still there. */
    if (g_steal_pointer(&self->content) != NULL) {
        llk_shell_close_dialog(self->shell);
        gtk_window_set_focus(GTK_WINDOW(self), NULL);
        adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), NULL);
        g_object_run_dispose(G_OBJECT(self->shell));
    }
    G_OBJECT_CLASS(llk_window_parent_class)->dispose(object);
}

static void llk_window_finalize(GObject *object)
{
    LlkWindow *self = LLK_WINDOW(object);

    g_object_unref(self->shell);
    g_object_unref(self->session);
    G_OBJECT_CLASS(llk_window_parent_class)->finalize(object);
}

static void llk_window_class_init(LlkWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_window_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_window_finalize;
    GTK_WINDOW_CLASS(klass)->close_request = llk_window_close_request;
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
    GSettings *settings = llk_session_get_context(session)->settings;

    self->session = g_object_ref(session);
    self->shell = llk_shell_new(GTK_WINDOW(self), session);
    gtk_window_set_title(GTK_WINDOW(self), _("Lianliankan"));
    gtk_window_set_default_size(GTK_WINDOW(self), g_settings_get_int(settings, "window-width"),
                                g_settings_get_int(settings, "window-height"));
    if (g_settings_get_boolean(settings, "window-maximized"))
        gtk_window_maximize(GTK_WINDOW(self));

    llk_window_actions_add(self->shell);
    llk_guard_single_keys(self->shell);
    llk_key_repeat_filter(GTK_WINDOW(self));
    llk_key_layouts_attach(GTK_WINDOW(self));
    llk_incoming_accept_drops(self->shell);
    llk_connect(session, "deal-failed", llk_incoming_refuse, self->shell);
    g_signal_connect(self, "notify::is-active", G_CALLBACK(on_active_changed), NULL);
    fit_content(self);
    self->content = g_object_new(LLK_TYPE_CONTENT, NULL);
    adw_application_window_set_content(ADW_APPLICATION_WINDOW(self), GTK_WIDGET(self->content));
    llk_content_open(self->content, self->shell);
    return self;
}
