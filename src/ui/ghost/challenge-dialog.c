#include "ui/ghost/challenge-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "ui/kit/shorthand.h"
#include "ui/race/ghost-phrases.h"
#include "ui/shell/outgoing.h"
#include "ui/widgets/illustration.h"

struct _LlkChallengeDialog {
    LlkSheet parent_instance;
    LlkShell *shell;
    LlkChallenge *challenge;
    GtkLabel *summary;
    GtkEntry *name;
};

G_DEFINE_FINAL_TYPE(LlkChallengeDialog, llk_challenge_dialog, LLK_TYPE_SHEET)

/* Remembers the name, closes the dialog, and returns the message for a friend. */
static char *finish(LlkChallengeDialog *self)
{
    GSettings *settings = llk_shell_get_settings(self->shell);
    LlkChallenge *challenge = self->challenge;

    llk_challenge_set_sender(challenge, gtk_editable_get_text(GTK_EDITABLE(self->name)),
                             g_settings_get_int(settings, "player-picture"));
    g_settings_set_string(settings, "player-name", challenge->name);

    g_autofree char *summary = llk_ghost_describe(challenge);
    g_autofree char *code = llk_challenge_format(challenge);
    g_autofree char *greeting =
        challenge->name[0] != '\0'
            ? g_strdup_printf(_("%s challenges you at Lianliankan!"), challenge->name)
            : g_strdup(_("I challenge you at Lianliankan!"));

    gtk_window_destroy(GTK_WINDOW(self));
    return g_strjoin(
        "\n", greeting, summary,
        _("Copy this message and press Ctrl+V in the game to race my ghost, a replay of my moves."),
        code, "", NULL);
}

static void on_copy(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    LlkShell *shell = LLK_CHALLENGE_DIALOG(dialog)->shell;
    g_autofree char *text = finish(LLK_CHALLENGE_DIALOG(dialog));

    llk_outgoing_copy(shell, text, _("Copied. A friend can paste it to race your ghost."));
}

static void on_save(GtkWidget *dialog, const char *action, GVariant *parameter)
{
    LlkShell *shell = LLK_CHALLENGE_DIALOG(dialog)->shell;
    g_autofree char *text = finish(LLK_CHALLENGE_DIALOG(dialog));

    llk_outgoing_save(shell, _("Save Challenge"), _("challenge.llk"), text);
}

GtkWindow *llk_challenge_dialog_new(LlkShell *shell, LlkChallenge *challenge)
{
    LlkChallengeDialog *self = g_object_new(LLK_TYPE_CHALLENGE_DIALOG, NULL);
    g_autofree char *summary = llk_ghost_describe(challenge);
    g_autofree char *name = g_settings_get_string(llk_shell_get_settings(shell), "player-name");

    self->shell = shell;
    self->challenge = challenge;
    gtk_label_set_text(self->summary, summary);
    gtk_editable_set_text(GTK_EDITABLE(self->name), name);
    return GTK_WINDOW(self);
}

static void llk_challenge_dialog_finalize(GObject *object)
{
    g_clear_pointer(&LLK_CHALLENGE_DIALOG(object)->challenge, llk_challenge_free);
    G_OBJECT_CLASS(llk_challenge_dialog_parent_class)->finalize(object);
}

static void llk_challenge_dialog_class_init(LlkChallengeDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_challenge_dialog_finalize;
    g_type_ensure(LLK_TYPE_ILLUSTRATION);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/ghost/challenge-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkChallengeDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, LlkChallengeDialog, name);
    gtk_widget_class_install_action(widget_class, "challenge.copy", NULL, on_copy);
    gtk_widget_class_install_action(widget_class, "challenge.save", NULL, on_save);
}

static void llk_challenge_dialog_init(LlkChallengeDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_entry_set_max_length(self->name, LLK_CHALLENGE_MAX_NAME_CHARS);
    llk_widget_set_accessible_label(GTK_WIDGET(self->name), _("Your name"));
}
