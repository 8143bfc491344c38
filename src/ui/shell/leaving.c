#include "ui/shell/leaving.h"

#include <glib/gi18n.h>

#include "ui/kit/catalogue.h"
#include "ui/kit/connect.h"
#include "ui/kit/messages.h"

#define LEAVE_ACTION "win.race-leave"

typedef enum {
    GIVE_UP_RACE,
    LEAVE_ROOM_BY_ACTION, /* which leaves by itself */
    LEAVE_ROOM_FIRST,
} Step;

/* What a yes does. The question owns it, and the shell outlives the question. */
typedef struct {
    LlkShell *shell;
    Step step;
    LlkPlayFunc go_on;
    char *argument;
} Intent;

static void free_intent(gpointer data, GClosure *closure)
{
    Intent *intent = data;

    g_free(intent->argument);
    g_free(intent);
}

static void activate(LlkShell *shell, const char *action)
{
    llk_catalogue_activate(GTK_WIDGET(llk_shell_get_window(shell)), action);
}

static void on_accepted(GtkWindow *question, const char *response, const Intent *intent)
{
    if (intent->step != GIVE_UP_RACE)
        llk_shell_set_leaving_warning(intent->shell, NULL);
    if (intent->step == LEAVE_ROOM_FIRST)
        activate(intent->shell, LEAVE_ACTION);
    intent->go_on(intent->shell, intent->argument);
}

static void ask(LlkShell *shell, Step step, LlkPlayFunc go_on, const char *argument)
{
    GtkWindow *question =
        step == GIVE_UP_RACE
            ? llk_question_dialog_new(_("Give Up This Race?"), _("You cannot come back to it."),
                                      _("_Give Up"), TRUE)
            : llk_question_dialog_new(_("Leave the Room?"), _(llk_shell_get_leaving_warning(shell)),
                                      _("_Leave"), TRUE);
    Intent *intent = g_new(Intent, 1);

    *intent = (Intent){shell, step, go_on, g_strdup(argument)};
    g_signal_connect_data(question, "response::accept", G_CALLBACK(on_accepted), intent,
                          free_intent, G_CONNECT_DEFAULT);
    llk_shell_present_dialog(shell, question);
}

gboolean llk_may_leave(LlkShell *shell, const char *action)
{
    const char *warning = llk_shell_get_leaving_warning(shell);

    if (warning == NULL)
        return TRUE;
    if (action == NULL) {
        llk_shell_show_error(shell, _("Leave the Room First"), _(warning));
        return FALSE;
    }

    /* Another action of the window may only open a chooser, which can be cancelled. */
    const gboolean leaves = !g_str_has_prefix(action, "win.") || g_str_equal(action, LEAVE_ACTION);

    ask(shell, leaves ? LEAVE_ROOM_BY_ACTION : LEAVE_ROOM_FIRST, activate, action);
    return FALSE;
}

gboolean llk_may_leave_to_play(LlkShell *shell, LlkPlayFunc play, const char *id)
{
    if (llk_shell_get_leaving_warning(shell) == NULL)
        return TRUE;
    ask(shell, LEAVE_ROOM_FIRST, play, id);
    return FALSE;
}

void llk_activate_with_care(LlkShell *shell, const char *action)
{
    /* With a warning, the action has a question of its own. */
    if (llk_shell_get_leaving_warning(shell) == NULL && llk_shell_gives_up_race(shell, action))
        ask(shell, GIVE_UP_RACE, activate, action);
    else
        activate(shell, action);
}

static gboolean on_key(LlkShell *shell, guint keyval, guint keycode, GdkModifierType modifiers)
{
    const LlkActionInfo *info = (modifiers & gtk_accelerator_get_default_mod_mask()) == 0
                                    ? llk_catalogue_find_key(keyval, 0)
                                    : NULL;

    if (info == NULL || llk_shell_get_leaving_warning(shell) != NULL ||
        !llk_shell_gives_up_race(shell, info->action))
        return GDK_EVENT_PROPAGATE;
    ask(shell, GIVE_UP_RACE, activate, info->action);
    return GDK_EVENT_STOP;
}

void llk_guard_single_keys(LlkShell *shell)
{
    GtkEventController *keys = gtk_event_controller_key_new();

    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    llk_connect(keys, "key-pressed", on_key, shell);
    gtk_widget_add_controller(GTK_WIDGET(llk_shell_get_window(shell)), keys);
}
