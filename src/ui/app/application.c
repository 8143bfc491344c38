#include "ui/app/application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "game/preferences.h"
#include "ui/app/incoming.h"
#include "ui/app/theme.h"
#include "ui/app/warm-up.h"
#include "ui/app/window-actions.h"
#include "ui/app/window.h"
#include "ui/backup/quitting.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/compat.h"
#include "ui/kit/language.h"
#include "ui/kit/messages.h"

struct _LlkApplication {
    AdwApplication parent_instance;
    GSettings *settings;
    LlkSession *session;
    LlkWindow *window;
    GThread *warm_up; /* or NULL */
    guint logout_inhibitor;
};

G_DEFINE_FINAL_TYPE(LlkApplication, llk_application, ADW_TYPE_APPLICATION)

static void llk_application_activate(GApplication *application)
{
    LlkApplication *self = LLK_APPLICATION(application);

    if (self->window == NULL)
        g_set_weak_pointer(&self->window, llk_window_new(GTK_APPLICATION(self), self->session));
    gtk_window_present(GTK_WINDOW(self->window));
}

static LlkShell *get_shell(gpointer application)
{
    llk_application_activate(application);
    return llk_window_get_shell(LLK_APPLICATION(application)->window);
}

static void llk_application_open(GApplication *application, GFile **files, int n_files,
                                 const char *hint)
{
    llk_incoming_open(get_shell(application), files, n_files);
}

static void on_preferences(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    llk_show_preferences(get_shell(data));
}

static void on_about(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    llk_shell_present_dialog(get_shell(data), llk_about_dialog_new());
}

static void on_quit(GSimpleAction *action, GVariant *parameter, gpointer data)
{
    LlkWindow *window = LLK_APPLICATION(data)->window;

    if (window == NULL || llk_may_quit(llk_window_get_shell(window)))
        g_application_quit(data);
}

static gboolean on_termination_signal(gpointer data)
{
    g_application_quit(data);
    return G_SOURCE_CONTINUE;
}

/* Logging out would end the game without the question that Quit asks. */
static void on_problem_changed(LlkApplication *self, GParamSpec *property, LlkStore *store)
{
    g_autofree char *problem = llk_store_dup_problem(store);

    if (problem != NULL && self->logout_inhibitor == 0) {
        self->logout_inhibitor = gtk_application_inhibit(
            GTK_APPLICATION(self), GTK_WINDOW(self->window), GTK_APPLICATION_INHIBIT_LOGOUT,
            _("Some of your play could not be saved."));
    } else if (problem == NULL && self->logout_inhibitor != 0) {
        gtk_application_uninhibit(GTK_APPLICATION(self), self->logout_inhibitor);
        self->logout_inhibitor = 0;
    }
}

static void on_language_changed(LlkApplication *self)
{
    llk_language_apply(self->settings);
    if (self->window != NULL)
        llk_window_retranslate(self->window);
}

/* Tests repeat a whole run, deals and all, by setting LIANLIANKAN_SEED. */
static guint64 choose_seed(void)
{
    const char *given = g_getenv("LIANLIANKAN_SEED");

    return given != NULL ? g_ascii_strtoull(given, NULL, 10)
                         : (guint64)g_random_int() << 32 | g_random_int();
}

static void llk_application_startup(GApplication *application)
{
    static const GActionEntry actions[] = {
        {.name = "preferences", .activate = on_preferences},
        {.name = "about", .activate = on_about},
        {.name = "quit", .activate = on_quit},
    };
    LlkApplication *self = LLK_APPLICATION(application);

    g_autofree char *folder = g_build_filename(g_get_user_data_dir(), "lianliankan", NULL);

    /* A file size limit should fail the write, like a full disk, and not kill the game. */
    signal(SIGXFSZ, SIG_IGN);
    /* It opens on another thread while GTK starts. */
    g_autoptr(LlkStore) store = llk_store_new(folder);

    g_set_application_name(_("Lianliankan"));
    if (!gtk_init_check()) {
        g_printerr("%s\n", _("Lianliankan cannot open a display. Start it from a graphical "
                             "desktop, or use lianliankan-cli in a terminal."));
        exit(EXIT_FAILURE);
    }
    llk_theme_hide_default();

    g_auto(GStrv) icon_folders = llk_warm_up_take_icon_folders();

    self->session = llk_session_new(self->settings, store, &llk_system_clock, choose_seed());
    self->warm_up = llk_warm_up_paint_pictures(self->session);

    G_APPLICATION_CLASS(llk_application_parent_class)->startup(application);
    llk_warm_up_read_icons(icon_folders);
    llk_theme_follow_setting(self->settings);
    llk_theme_restore_default();
    llk_theme_add_game_style();
    llk_mend_menu_names();

    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);
    llk_catalogue_set_shortcuts(GTK_APPLICATION(self));
    g_signal_connect_swapped(self->settings, "changed::language", G_CALLBACK(on_language_changed),
                             self);
    llk_connect(store, "notify::problem", on_problem_changed, self);
    g_unix_signal_add(SIGTERM, on_termination_signal, self);
    g_unix_signal_add(SIGINT, on_termination_signal, self);
    g_unix_signal_add(SIGHUP, on_termination_signal, self);
}

static void llk_application_shutdown(GApplication *application)
{
    LlkApplication *self = LLK_APPLICATION(application);

    if (self->window != NULL)
        gtk_window_destroy(GTK_WINDOW(self->window));
    llk_session_close(self->session);
    if (self->warm_up != NULL)
        g_thread_join(g_steal_pointer(&self->warm_up));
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
        application, _("Connect equal pictures to clear the board. FILE is "
                       "a board, a word list, a challenge, photos or a backup."));
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Show the version and exit"), NULL);
}

LlkApplication *llk_application_new(void)
{
    return g_object_new(LLK_TYPE_APPLICATION, "application-id", LLK_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
