#include "ui/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "game/preferences.h"
#include "ui/actions/catalogue.h"
#include "ui/dialogs/dialogs.h"
#include "ui/exchange/board-exchange.h"
#include "ui/language.h"

struct _LlkApplication {
    AdwApplication parent_instance;
    GSettings *settings;
    LlkSession *session;
    LlkWindow *window;
};

G_DEFINE_FINAL_TYPE(LlkApplication, llk_application, ADW_TYPE_APPLICATION)

static void llk_application_activate(GApplication *application)
{
    LlkApplication *self = LLK_APPLICATION(application);

    if (self->window == NULL)
        g_set_weak_pointer(&self->window, llk_window_new(GTK_APPLICATION(self), self->session));
    gtk_window_present(GTK_WINDOW(self->window));
}

static void llk_application_open(GApplication *application, GFile **files, int n_files,
                                 const char *hint)
{
    llk_application_activate(application);
    llk_exchange_open(LLK_APPLICATION(application)->window, files[0]);
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    llk_application_activate(data);
    llk_show_preferences(LLK_APPLICATION(data)->window);
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    llk_application_activate(data);
    llk_show_about(LLK_APPLICATION(data)->window);
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    g_application_quit(data);
}

static gboolean on_termination_signal(gpointer data)
{
    g_application_quit(data);
    return G_SOURCE_CONTINUE;
}

static void on_language_changed(LlkApplication *self)
{
    llk_language_apply(self->settings);
    if (self->window != NULL)
        llk_window_retranslate(self->window);
}

static void llk_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {.name = "preferences", .activate = on_preferences},
        {.name = "about", .activate = on_about},
        {.name = "quit", .activate = on_quit},
    };
    LlkApplication *self = LLK_APPLICATION(application);

    g_set_application_name(_("Lianliankan"));
    if (!gtk_init_check()) {
        g_printerr("%s\n", _("Lianliankan cannot open a display. Start it from a graphical "
                             "desktop, or use lianliankan-cli in a terminal."));
        exit(EXIT_FAILURE);
    }
    G_APPLICATION_CLASS(llk_application_parent_class)->startup(application);

    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "lianliankan", NULL);
    self->session = llk_session_new(self->settings, folder, &llk_system_clock);

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    llk_catalogue_set_shortcuts(GTK_APPLICATION(self));
    g_signal_connect_swapped(self->settings, "changed::language", G_CALLBACK(on_language_changed),
                             self);
    g_unix_signal_add(SIGTERM, on_termination_signal, self);
    g_unix_signal_add(SIGINT, on_termination_signal, self);
    g_unix_signal_add(SIGHUP, on_termination_signal, self);
    /* A file size limit should fail the write, like a full disk, and not kill the game. */
    signal(SIGXFSZ, SIG_IGN);
}

static void llk_application_shutdown(GApplication *application)
{
    LlkApplication *self = LLK_APPLICATION(application);

    if (self->window != NULL)
        gtk_window_destroy(GTK_WINDOW(self->window));
    llk_session_close(self->session);
    G_APPLICATION_CLASS(llk_application_parent_class)->shutdown(application);
}

static int llk_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("lianliankan %s\n", LLK_VERSION);
        return EXIT_SUCCESS;
    }
    if (LLK_APPLICATION(application)->settings == NULL) {
        g_printerr("%s\n", _("Lianliankan's settings schema is missing. Install the game again."));
        return EXIT_FAILURE;
    }
    return -1;
}

static void llk_application_finalize(GObject *object)
{
    LlkApplication *self = LLK_APPLICATION(object);

    g_clear_weak_pointer(&self->window);
    g_clear_object(&self->session);
    g_clear_object(&self->settings);
    G_OBJECT_CLASS(llk_application_parent_class)->finalize(object);
}

static void llk_application_class_init(LlkApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_application_finalize;
    application_class->handle_local_options = llk_application_handle_local_options;
    application_class->startup = llk_application_startup;
    application_class->activate = llk_application_activate;
    application_class->open = llk_application_open;
    application_class->shutdown = llk_application_shutdown;
}

static void llk_application_init(LlkApplication *self)
{
    GApplication *application = G_APPLICATION(self);

    self->settings = llk_preferences_new();
    if (self->settings != NULL)
        llk_language_apply(self->settings);

    g_application_set_option_context_parameter_string(application, _("[FILE]"));
    g_application_set_option_context_summary(
        application, _("Connect equal pictures to clear the board. FILE is a board or a layout."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version and exit"), NULL);
}

LlkApplication *llk_application_new(void)
{
    return g_object_new(LLK_TYPE_APPLICATION, "application-id", LLK_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
