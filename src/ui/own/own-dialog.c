#include "ui/own/own-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/modes/file.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/connect.h"
#include "ui/own/own-section.h"
#include "ui/own/racing.h"
#include "ui/own/rename-dialog.h"
#include "ui/shell/undo-bar.h"

#define SEARCH_FROM 8
#define WIDTH 500
#define HEIGHT 750

typedef struct {
    const LlkOwnKind *kind;
    char id[LLK_THING_ID_SIZE];
} Target;

struct _LlkOwnDialog {
    LlkSheet parent_instance;
    GtkEditable *search;
    LlkUndoBar *undo_bar;
    GtkWidget *sections;
    GtkWidget *nothing_found;
    GtkWidget *ways_in;
    GtkWidget *opened_board;

    LlkShell *shell;
    const LlkOwnKind *const *kinds;
    Target renamed;
};

G_DEFINE_FINAL_TYPE(LlkOwnDialog, llk_own_dialog, LLK_TYPE_SHEET)

static LlkOwnRow *find_row(LlkOwnDialog *self, const char *id)
{
    LlkOwnRow *row = NULL;

    for (GtkWidget *section = gtk_widget_get_next_sibling(self->nothing_found);
         section != NULL && row == NULL; section = gtk_widget_get_next_sibling(section))
        row = llk_own_section_find(LLK_OWN_SECTION(section), id);
    return row;
}

static Target target_of(LlkOwnRow *row)
{
    Target target = {.kind = llk_own_row_get_kind(row)};

    g_strlcpy(target.id, llk_own_row_get_id(row), sizeof target.id);
    return target;
}

static void refresh(LlkOwnDialog *self)
{
    gboolean shows_any = FALSE;
    guint count = 0;

    for (GtkWidget *section = gtk_widget_get_next_sibling(self->nothing_found); section != NULL;
         section = gtk_widget_get_next_sibling(section)) {
        count +=
            llk_own_section_refresh(LLK_OWN_SECTION(section), gtk_editable_get_text(self->search));
        shows_any |= gtk_widget_get_visible(section);
    }
    gtk_widget_set_visible(self->nothing_found, !shows_any && count > 0);
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        gtk_widget_set_visible(GTK_WIDGET(self->search), count >= SEARCH_FROM);
}

/* Refreshing makes every row anew, so the focus needs a new place. `id` may be NULL. */
static void refresh_and_focus(LlkOwnDialog *self, const char *id)
{
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    refresh(self);

    LlkOwnRow *row = id != NULL ? find_row(self, id) : NULL;
    if (row != NULL)
        gtk_widget_grab_focus(GTK_WIDGET(row));
    else
        gtk_widget_child_focus(self->sections, GTK_DIR_TAB_FORWARD);
}

static void on_search_stopped(LlkOwnDialog *self)
{
    if (*gtk_editable_get_text(self->search) == '\0')
        gtk_window_close(GTK_WINDOW(self));
    else
        gtk_editable_set_text(self->search, "");
}

static void tell_kind(LlkOwnDialog *self, const Target *target)
{
    if (target->kind->changed != NULL)
        target->kind->changed(self->shell, target->id);
}

static void on_rename_confirmed(LlkOwnDialog *self, const char *response, AdwMessageDialog *dialog)
{
    g_autofree char *title = llk_rename_dialog_dup_title(dialog);
    LlkStore *store = llk_shell_get_store(self->shell);

    if (title == NULL)
        return;
    llk_store_begin(store);
    llk_store_rename_thing(store, self->renamed.id, title);
    tell_kind(self, &self->renamed);
    llk_store_commit(store);
    refresh_and_focus(self, self->renamed.id);
}

static void ask_title(LlkOwnDialog *self, LlkOwnRow *row)
{
    AdwMessageDialog *dialog = llk_rename_dialog_new(GTK_WINDOW(self), llk_own_row_get_title(row));

    self->renamed = target_of(row);
    llk_connect(dialog, "response::rename", on_rename_confirmed, self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void undo(GtkWidget *widget, const char *action, GVariant *parameter)
{
    llk_undo_bar_undo(LLK_OWN_DIALOG(widget)->undo_bar);
}

static char *dup_neighbour_id(LlkOwnRow *row)
{
    GtkWidget *next = gtk_widget_get_next_sibling(GTK_WIDGET(row));
    GtkWidget *other = LLK_IS_OWN_ROW(next) ? next : gtk_widget_get_prev_sibling(GTK_WIDGET(row));

    return LLK_IS_OWN_ROW(other) ? g_strdup(llk_own_row_get_id(LLK_OWN_ROW(other))) : NULL;
}

static void remove_thing(LlkOwnDialog *self, LlkOwnRow *row)
{
    const Target target = target_of(row);
    g_autofree char *neighbour = dup_neighbour_id(row);
    g_autofree char *entry = llk_store_remove_thing(llk_shell_get_store(self->shell), target.id);

    llk_undo_bar_offer(self->undo_bar, self->shell, target.kind, target.id, entry,
                       llk_own_row_get_title(row));
    tell_kind(self, &target);
    refresh_and_focus(self, neighbour);
    llk_undo_bar_announce(self->undo_bar);
}

static void change_thing(GtkWidget *widget, const char *action, GVariant *id)
{
    LlkOwnDialog *self = LLK_OWN_DIALOG(widget);
    LlkOwnRow *row = find_row(self, g_variant_get_string(id, NULL));

    if (row != NULL)
        (g_str_equal(action, "own.rename") ? ask_title : remove_thing)(self, row);
}

static void activate_in_window(LlkShell *shell, const char *action)
{
    llk_catalogue_activate(GTK_WIDGET(llk_shell_get_window(shell)), action);
}

static void leave(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LlkOwnDialog *self = LLK_OWN_DIALOG(widget);
    LlkShell *shell = self->shell;
    g_autofree char *argument = g_variant_dup_string(parameter, NULL);
    LlkOwnRow *row = find_row(self, argument);
    void (*next)(LlkShell *, const char *) = activate_in_window;
    const LlkOwnKind *added =
        g_str_equal(action, "own.add") ? llk_own_kinds_find(self->kinds, argument) : NULL;

    if (g_str_equal(action, "own.race"))
        next = llk_racing_offer;
    else if (row != NULL && g_str_equal(action, "own.export"))
        next = llk_own_row_get_kind(row)->export;
    else if (row != NULL)
        next = g_str_equal(action, "own.edit") ? llk_own_row_get_kind(row)->edit
                                               : llk_own_row_get_kind(row)->play;

    /* The game must not run between this dialog and the next. */
    llk_session_hold(llk_shell_get_session(shell));
    gtk_window_destroy(GTK_WINDOW(self));
    if (added != NULL)
        added->add(shell);
    else
        next(shell, argument);
    llk_session_release(llk_shell_get_session(shell));
}

static void llk_own_dialog_class_init(LlkOwnDialogClass *klass)
{
    static const char *const ways_out[] = {"own.add",  "own.play",   "own.edit",
                                           "own.race", "own.export", "own.leave-for"};
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(LLK_TYPE_UNDO_BAR);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/own/own-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, search);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, undo_bar);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, sections);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, nothing_found);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, ways_in);
    gtk_widget_class_bind_template_child(widget_class, LlkOwnDialog, opened_board);
    gtk_widget_class_bind_template_callback(widget_class, refresh);
    gtk_widget_class_bind_template_callback(widget_class, refresh_and_focus);
    gtk_widget_class_bind_template_callback(widget_class, on_search_stopped);

    for (gsize i = 0; i < G_N_ELEMENTS(ways_out); i++)
        gtk_widget_class_install_action(widget_class, ways_out[i], "s", leave);
    gtk_widget_class_install_action(widget_class, "own.rename", "s", change_thing);
    gtk_widget_class_install_action(widget_class, "own.remove", "s", change_thing);
    gtk_widget_class_install_action(widget_class, "own.undo", NULL, undo);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "own.undo",
                                        NULL);
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_o, GDK_CONTROL_MASK, "own.leave-for",
                                        "s", "win.open");
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "own.leave-for",
                                        "s", "win.paste");
}

static void llk_own_dialog_init(LlkOwnDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void llk_show_your_own(LlkShell *shell, const LlkOwnKind *const *kinds)
{
    LlkOwnDialog *self = g_object_new(LLK_TYPE_OWN_DIALOG, NULL);
    LlkSession *session = llk_shell_get_session(shell);
    GtkWidget *window = GTK_WIDGET(llk_shell_get_window(shell));
    const gboolean shows_all = kinds[1] != NULL;

    self->kinds = kinds;
    self->shell = shell;
    gtk_window_set_default_size(GTK_WINDOW(self), MIN(WIDTH, gtk_widget_get_width(window)),
                                MIN(HEIGHT, gtk_widget_get_height(window)));
    for (const LlkOwnKind *const *kind = kinds; *kind != NULL; kind++)
        gtk_box_append(GTK_BOX(self->sections), GTK_WIDGET(llk_own_section_new(shell, *kind)));
    refresh(self);
    gtk_widget_set_visible(self->ways_in, shows_all);
    gtk_widget_set_visible(self->opened_board,
                           shows_all && llk_session_get_mode(session) != &llk_file_mode &&
                               llk_session_find_chooser(session, &llk_file_mode) == NULL);
    llk_shell_present_dialog(shell, GTK_WINDOW(self));
}
