#include "ui/side/players-dialog.h"

#include <glib/gi18n.h>

#include "game/race/sides.h"
#include "ui/kit/shorthand.h"
#include "ui/room/picture-button.h"

#define WIDTH 360

struct _LlkPlayersDialog {
    LlkOptionsSheet parent_instance;
    GtkWidget *names[LLK_N_HALVES];
};

G_DEFINE_FINAL_TYPE(LlkPlayersDialog, llk_players_dialog, LLK_TYPE_OPTIONS_SHEET)

static GtkWidget *row_new(LlkPlayersDialog *self, int seat)
{
    GSettings *draft = llk_options_sheet_get_draft(LLK_OPTIONS_SHEET(self));
    GtkWidget *row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 12, seat == 0 ? "first" : "second");
    GtkWidget *name =
        g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Type a name"), "max-length",
                     LLK_MAX_NAME_CHARS, "activates-default", TRUE, "width-chars", 8, "hexpand",
                     TRUE, "valign", GTK_ALIGN_CENTER, NULL);

    llk_box_add(row, llk_picture_button_new(draft, llk_half_keys[seat].picture,
                                            seat == 0 ? _("The first player’s picture")
                                                      : _("The second player’s picture")));
    self->names[seat] = llk_box_add(row, name);
    llk_widget_set_accessible_label(name, seat == 0 ? _("The first player’s name")
                                                    : _("The second player’s name"));
    g_settings_bind(draft, llk_half_keys[seat].name, name, "text", G_SETTINGS_BIND_DEFAULT);
    return row;
}

GtkWindow *llk_players_dialog_new(int seat)
{
    LlkPlayersDialog *self = g_object_new(LLK_TYPE_PLAYERS_DIALOG, NULL);

    gtk_window_set_focus(GTK_WINDOW(self), self->names[seat]);
    return GTK_WINDOW(self);
}

static void llk_players_dialog_class_init(LlkPlayersDialogClass *klass)
{
}

static void llk_players_dialog_init(LlkPlayersDialog *self)
{
    GtkWidget *content = llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *header = llk_box_add(content, adw_header_bar_new());
    GtkWidget *rows = llk_box_add(content, llk_box_new(GTK_ORIENTATION_VERTICAL, 12, "players"));
    GtkWidget *apply =
        g_object_new(GTK_TYPE_BUTTON, "label", _("Apply"), "action-name", "options.choose", NULL);

    gtk_widget_add_css_class(apply, "suggested-action");
    adw_header_bar_pack_end(ADW_HEADER_BAR(header), apply);
    for (int seat = 0; seat < LLK_N_HALVES; seat++)
        llk_box_add(rows, row_new(self, seat));
    g_object_set(self, "title", _("Players"), "default-width", WIDTH, "content", content,
                 "default-widget", apply, NULL);
}
