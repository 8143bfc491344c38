#include "ui/editor/editor-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/modes/file.h"
#include "ui/editor/design-options.h"
#include "ui/editor/design-tools.h"
#include "ui/editor/start-dialog.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"
#include "ui/shell/outgoing.h"

#define INSET 24

struct _LlkEditorDialog {
    LlkSheet parent_instance;
    AdwWindowTitle *heading;
    GtkWidget *play;
    GtkWidget *undo;
    GtkWidget *redo;
    GtkWidget *menu;
    GtkWidget *options_toggle;
    LlkDesignTools *tools;
    AdwToastOverlay *toasts;
    LlkDesignGrid *grid;
    LlkDesignOptions *options;
    GtkWidget *verdict;
    GtkWidget *verdict_text;
    GtkWidget *start_from;
    GtkWidget *show_flaw;
    GtkWidget *problem;

    LlkShell *shell;
    LlkEditor *editor;
    LlkPlayFunc play_stored;
    gboolean plays_when_dealt;
    int spoken_kind; /* of the last verdict that was spoken unasked */
};

G_DEFINE_FINAL_TYPE(LlkEditorDialog, llk_editor_dialog, LLK_TYPE_SHEET)

static LlkCheck *get_check(LlkEditorDialog *self)
{
    return llk_editor_get_check(self->editor);
}

static void tell(LlkEditorDialog *self, const char *text)
{
    /* A toast's own title is markup. */
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);

    adw_toast_overlay_add_toast(self->toasts,
                                g_object_new(ADW_TYPE_TOAST, "custom-title", label, NULL));
}

static void point_out_verdict(LlkEditorDialog *self)
{
    const LlkFlaw *flaw = llk_check_get_flaw(get_check(self));
    g_autofree char *text = llk_check_describe(get_check(self));

    if (flaw->spot.row > 0)
        llk_design_grid_show_spot(self->grid, flaw->spot);
    llk_announce(GTK_WINDOW(self), text);
}

static void play(LlkEditorDialog *self)
{
    LlkShell *shell = self->shell;
    LlkSession *session = llk_shell_get_session(shell);
    guint64 seed = 0;

    self->plays_when_dealt = llk_check_get_state(get_check(self)) == LLK_CHECK_DEALING;
    if (self->plays_when_dealt)
        return;
    if (!llk_check_has_dealt(get_check(self), &seed)) {
        gtk_widget_error_bell(GTK_WIDGET(self));
        point_out_verdict(self);
        return;
    }

    const LlkPlayFunc play_stored = self->play_stored; /* the dialog goes first */
    g_autofree char *id = g_strdup(llk_editor_get_id(self->editor));
    LlkDealRequest *request = llk_file_request_own(llk_session_get_context(session), id,
                                                   llk_editor_get_design(self->editor),
                                                   llk_editor_get_title(self->editor), NULL);

    request->seed = seed;
    llk_editor_save(self->editor);
    gtk_window_destroy(GTK_WINDOW(self));
    if (llk_may_leave_to_play(shell, play_stored, id))
        llk_session_play(session, request);
    else
        llk_deal_request_free(request);
}

/* Every other tile makes the count odd, and hearing that would drown the cells' names. */
static void speak_if_new(LlkEditorDialog *self, const char *text)
{
    const LlkCheckState state = llk_check_get_state(get_check(self));
    const LlkFlawKind flaw = llk_check_get_flaw(get_check(self))->kind;
    const int kind = state == LLK_CHECK_FLAWED ? -(int)flaw : (int)state;

    if (state == LLK_CHECK_DEALING || flaw == LLK_FLAW_ODD_COUNT || kind == self->spoken_kind)
        return;
    self->spoken_kind = kind;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        llk_announce(GTK_WINDOW(self), text);
}

static void show_verdict(LlkEditorDialog *self)
{
    const LlkCheckState state = llk_check_get_state(get_check(self));
    const gboolean has_marks = llk_check_get_flaw(get_check(self))->spot.row > 0;
    g_autofree char *text = llk_check_describe(get_check(self));

    llk_label_update(self->verdict_text, text);
    llk_widget_set_style(self->verdict, "flawed", has_marks || state == LLK_CHECK_NO_DEAL_FOUND);
    gtk_widget_set_visible(self->start_from, state == LLK_CHECK_FLAWED && !has_marks);
    gtk_widget_set_visible(self->show_flaw, has_marks);
    speak_if_new(self, text);
    if (self->plays_when_dealt)
        play(self);
}

static void show_editor(LlkEditorDialog *self)
{
    const char *title = llk_editor_get_title(self->editor);

    /* Whoever goes on painting no longer waits to play. */
    self->plays_when_dealt &= !llk_editor_is_in_stroke(self->editor);
    adw_window_title_set_title(self->heading, title != NULL ? title : _("Untitled Board"));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "editor.undo",
                                  llk_editor_can_undo(self->editor));
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "editor.redo",
                                  llk_editor_can_redo(self->editor));
}

/* The window's own bar for this lies behind the editor. */
static void show_problem(LlkEditorDialog *self)
{
    g_autofree char *problem = llk_store_dup_problem(llk_shell_get_store(self->shell));

    llk_label_update(self->problem, problem != NULL ? problem : "");
    gtk_widget_set_visible(self->problem, problem != NULL);
}

static void export_board(LlkEditorDialog *self)
{
    if (llk_check_get_state(get_check(self)) == LLK_CHECK_FLAWED) {
        point_out_verdict(self);
        tell(self, _("Only a finished board can be exported."));
        return;
    }

    const char *title = llk_editor_get_title(self->editor);
    g_autofree char *text = llk_design_to_text(llk_editor_get_design(self->editor), title);
    g_autofree char *name =
        title != NULL ? llk_outgoing_name_file(title, ".llk") : g_strdup(_("board.llk"));

    llk_outgoing_save(self->shell, _("Export Board"), name, text);
}

static void undo(LlkEditorDialog *self)
{
    llk_editor_undo(self->editor);
    llk_announce(GTK_WINDOW(self), _("Undone."));
}

static void redo(LlkEditorDialog *self)
{
    llk_editor_redo(self->editor);
    llk_announce(GTK_WINDOW(self), _("Redone."));
}

static void fill(LlkEditorDialog *self)
{
    llk_editor_fill(self->editor, LLK_CELL_UNDEALT);
}

static void clear(LlkEditorDialog *self)
{
    llk_editor_fill(self->editor, LLK_CELL_EMPTY);
}

static void choose_start(LlkEditorDialog *self)
{
    llk_show_starts(GTK_WINDOW(self), self->editor, llk_shell_get_session(self->shell));
}

static const struct {
    const char *action;
    void (*run)(LlkEditorDialog *self);
    const char *keys; /* as GtkShortcutTrigger reads them, or NULL */
} commands[] = {
    {"editor.play", play, "F5|<Control>Return"},
    {"editor.undo", undo, "<Control>z"},
    {"editor.redo", redo, "<Control><Shift>z|<Control>y"},
    {"editor.show-verdict", point_out_verdict, "i"},
    {"editor.start-from", choose_start, "<Control>l"},
    {"editor.fill", fill, NULL},
    {"editor.clear", clear, NULL},
    {"editor.export", export_board, "<Control>s"},
};

static void on_command(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LlkEditorDialog *self = LLK_EDITOR_DIALOG(widget);

    self->plays_when_dealt = FALSE;
    llk_editor_end_stroke(self->editor);
    llk_design_options_commit(self->options);
    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
        if (g_str_equal(action, commands[i].action))
            commands[i].run(self);
}

static void llk_editor_dialog_unmap(GtkWidget *widget)
{
    LlkEditorDialog *self = LLK_EDITOR_DIALOG(widget);

    g_signal_handlers_disconnect_by_data(get_check(self), self);
    g_signal_handlers_disconnect_by_data(self->editor, self);
    g_signal_handlers_disconnect_by_data(self->shell, self);
    g_signal_handlers_disconnect_by_data(llk_shell_get_store(self->shell), self);
    llk_editor_end_stroke(self->editor);
    llk_design_options_commit(self->options);
    llk_editor_close(self->editor);
    GTK_WIDGET_CLASS(llk_editor_dialog_parent_class)->unmap(widget);
}

static void llk_editor_dialog_finalize(GObject *object)
{
    g_object_unref(LLK_EDITOR_DIALOG(object)->editor);
    G_OBJECT_CLASS(llk_editor_dialog_parent_class)->finalize(object);
}

static void llk_editor_dialog_class_init(LlkEditorDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = llk_editor_dialog_finalize;
    widget_class->unmap = llk_editor_dialog_unmap;
    g_type_ensure(LLK_TYPE_DESIGN_GRID);
    g_type_ensure(LLK_TYPE_DESIGN_OPTIONS);
    g_type_ensure(LLK_TYPE_DESIGN_TOOLS);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/editor/editor-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, play);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, undo);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, redo);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, menu);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, options_toggle);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, tools);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, toasts);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, grid);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, options);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, verdict);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, verdict_text);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, start_from);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, show_flaw);
    gtk_widget_class_bind_template_child(widget_class, LlkEditorDialog, problem);

    for (gsize i = 0; i < G_N_ELEMENTS(commands); i++) {
        gtk_widget_class_install_action(widget_class, commands[i].action, NULL, on_command);
        if (commands[i].keys == NULL)
            continue;

        g_autoptr(GtkShortcut) shortcut =
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(commands[i].keys),
                             gtk_named_action_new(commands[i].action));
        gtk_widget_class_add_shortcut(widget_class, shortcut);
    }
}

static void name_button(GtkWidget *button, const char *title, const char *key)
{
    g_autofree char *tooltip = key != NULL ? g_strdup_printf(_("%s (%s)"), title, key) : NULL;

    llk_widget_set_tooltip(button, key != NULL ? tooltip : title);
    llk_widget_set_accessible_label(button, title);
    if (key != NULL)
        llk_widget_set_accessible_key(button, key);
}

static void llk_editor_dialog_init(LlkEditorDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    name_button(self->play, _("Play"), "F5");
    name_button(self->undo, _("Undo"), "Ctrl+Z");
    name_button(self->redo, _("Redo"), "Ctrl+Y");
    name_button(self->show_flaw, _("Show"), "I");
    name_button(self->options_toggle, _("Options"), NULL);
    name_button(self->menu, _("More"), NULL);
    /* In older GTK the inner button has the focus, and no name of its own. */
    llk_widget_set_accessible_label(gtk_widget_get_first_child(self->menu), _("More"));
}

void llk_show_editor(LlkShell *shell, LlkEditor *editor, LlkPlayFunc play_stored)
{
    LlkEditorDialog *self = g_object_new(LLK_TYPE_EDITOR_DIALOG, NULL);
    GtkWidget *window = GTK_WIDGET(llk_shell_get_window(shell));

    self->shell = shell;
    self->editor = g_object_ref(editor);
    self->play_stored = play_stored;
    llk_design_grid_set_editor(self->grid, editor);
    llk_design_options_set_editor(self->options, editor);
    llk_design_tools_attach(self->tools, editor, self->grid);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(show_editor), self);
    g_signal_connect_swapped(get_check(self), "changed", G_CALLBACK(show_verdict), self);
    g_signal_connect_swapped(llk_shell_get_store(shell), "notify::problem",
                             G_CALLBACK(show_problem), self);
    g_signal_connect_swapped(shell, "note", G_CALLBACK(tell), self);
    show_editor(self);
    show_verdict(self);
    show_problem(self);
    if (gtk_widget_get_width(window) > INSET)
        gtk_window_set_default_size(GTK_WINDOW(self), gtk_widget_get_width(window) - INSET,
                                    gtk_widget_get_height(window) - INSET);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(self->grid));
    llk_shell_present_dialog(shell, GTK_WINDOW(self));
}
