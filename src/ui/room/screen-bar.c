#include "ui/room/screen-bar.h"

#include <glib/gi18n.h>

#include "game/phrases.h"
#include "net/host-room.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/room/qr-code.h"
#include "ui/room/room-phrases.h"
#include "ui/shell/tool.h"
#include "ui/widgets/figure.h"

#define CODE 100
#define MOST_STEPS_IN_LINE 4

struct _LlkScreenBar {
    GtkGrid parent_instance;
    LlkShell *shell;
    GtkWidget *code;
    GtkWidget *lines;
    GtkWidget *heading;
    GtkWidget *status;
    GtkWidget *time;
    GtkWidget *controls;
    GtkWidget *pause;
    GtkWidget *end;
    GtkWidget *steps;
    GtkWidget *others;
    char *shown_actions; /* of the steps */
};

G_DEFINE_FINAL_TYPE(LlkScreenBar, llk_screen_bar, GTK_TYPE_GRID)

static guint others_toggled_signal;

static void arrange(LlkScreenBar *self, gboolean has_result)
{
    const gboolean narrow = llk_shell_is_narrow(self->shell);
    const int in_line = narrow ? 4 : 2;
    int index = 0;

    llk_grid_place(self->lines, (LlkGridArea){1, 0, narrow ? 3 : 1, 1});
    llk_grid_place(self->time, (LlkGridArea){narrow ? 1 : 2, narrow, 1, 1});
    llk_grid_place(self->controls, (LlkGridArea){3, narrow, 1, 1});
    llk_grid_place(self->steps, narrow ? (LlkGridArea){1, 1, 3, 1} : (LlkGridArea){3, 0, 1, 1});
    gtk_widget_set_visible(self->heading, !has_result);
    gtk_widget_set_visible(self->time, !has_result);
    gtk_widget_set_visible(self->controls, !has_result);
    gtk_widget_set_visible(self->steps, has_result);
    llk_widget_set_style(GTK_WIDGET(self), "result", has_result);
    llk_widget_set_style(GTK_WIDGET(self), "plate", !has_result);
    for (GtkWidget *button = gtk_widget_get_first_child(self->controls); button != NULL;
         button = gtk_widget_get_next_sibling(button), index++)
        llk_grid_place(button, (LlkGridArea){index % in_line, index / in_line, 1, 1});
}

void llk_screen_bar_show_race(LlkScreenBar *self, LlkRoom *room)
{
    const char *address = llk_room_is_locked(room) ? NULL : llk_room_get_web_address(room);
    g_autofree char *title = llk_room_describe_title(room);
    g_autofree char *time = llk_phrase_duration(llk_race_get_seconds(llk_room_get_race(room)));

    if (address != NULL) {
        llk_qr_code_set_text(LLK_QR_CODE(self->code), address);
        llk_qr_code_set_size(LLK_QR_CODE(self->code), llk_shell_magnify(self->shell, CODE));
    }
    gtk_widget_set_visible(self->code, address != NULL && !llk_shell_is_narrow(self->shell) &&
                                           !llk_shell_is_short(self->shell));
    llk_label_update(self->heading, address != NULL ? address : title);
    llk_figure_set(LLK_FIGURE(self->time), _("Time"), time);
    gtk_widget_set_visible(self->pause, LLK_IS_HOST_ROOM(room));
    gtk_widget_set_visible(self->end, LLK_IS_HOST_ROOM(room));
    g_clear_pointer(&self->shown_actions, g_free);
    arrange(self, FALSE);
}

static void add_step(LlkScreenBar *self, GtkWidget *button)
{
    gtk_flow_box_append(GTK_FLOW_BOX(self->steps), g_object_new(GTK_TYPE_FLOW_BOX_CHILD, "child",
                                                                button, "focusable", FALSE, NULL));
}

static void on_others_toggled(LlkScreenBar *self)
{
    g_signal_emit(self, others_toggled_signal, 0);
}

static GtkWidget *step_new(const LlkCardButton *step)
{
    GtkWidget *button = gtk_button_new_with_label(step->label);

    gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), step->action);
    return button;
}

static void make_steps(LlkScreenBar *self, const LlkCard *card, gboolean has_others)
{
    GtkWidget *child = NULL;

    llk_widget_drop_focus(self->steps);
    while ((child = gtk_widget_get_first_child(self->steps)) != NULL)
        gtk_flow_box_remove(GTK_FLOW_BOX(self->steps), child);
    self->others = NULL;
    for (int i = 0; i < card->n_buttons; i++) {
        GtkWidget *button = step_new(&card->buttons[i]);

        llk_widget_set_style(button, "suggested-action", i == 0);
        add_step(self, button);
        if (i == 0)
            gtk_widget_grab_focus(button);
    }
    for (int i = 0; i < card->n_links; i++)
        add_step(self, step_new(&card->links[i]));
    if (has_others) {
        self->others = gtk_toggle_button_new_with_label(_("All Places"));
        llk_connect(self->others, "toggled", on_others_toggled, self);
        add_step(self, self->others);
    }
}

void llk_screen_bar_show_result(LlkScreenBar *self, const LlkCard *card, gboolean has_others)
{
    const guint n_steps = (guint)MAX(card->n_buttons + card->n_links + has_others, 1);
    g_autoptr(GString) actions = g_string_new(has_others ? "others" : "");

    for (int i = 0; i < card->n_buttons; i++)
        g_string_append(actions, card->buttons[i].action);
    for (int i = 0; i < card->n_links; i++)
        g_string_append(actions, card->links[i].action);
    gtk_widget_set_visible(self->code, FALSE);
    arrange(self, TRUE);
    g_object_set(self->steps, "max-children-per-line", n_steps, "min-children-per-line",
                 llk_shell_is_narrow(self->shell) ? 1 : MIN(n_steps, MOST_STEPS_IN_LINE), NULL);
    if (g_strcmp0(actions->str, self->shown_actions) == 0)
        return;
    g_free(self->shown_actions);
    self->shown_actions = g_strdup(actions->str);
    make_steps(self, card, has_others);
}

gboolean llk_screen_bar_wants_others(LlkScreenBar *self)
{
    return self->others != NULL && gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->others));
}

LlkStatusLine *llk_screen_bar_get_status(LlkScreenBar *self)
{
    return LLK_STATUS_LINE(self->status);
}

static void add_controls(LlkScreenBar *self)
{
    GtkWidget *const buttons[] = {
        self->pause = llk_tool_new(GTK_TYPE_TOGGLE_BUTTON, "win.pause", "llk-pause-symbolic",
                                   _("Pause"), self->shell),
        self->end = llk_tool_new(GTK_TYPE_BUTTON, "win.race-end", "llk-race-symbolic",
                                 _("End Race"), self->shell),
        llk_tool_new(GTK_TYPE_BUTTON, "room.show-lobby", "llk-network-symbolic", _("Room"),
                     self->shell),
        llk_tool_new(GTK_TYPE_TOGGLE_BUTTON, "win.fullscreen", "llk-fullscreen-symbolic",
                     _("Full Screen"), self->shell),
    };

    for (int i = 0; i < (int)G_N_ELEMENTS(buttons); i++)
        gtk_grid_attach(GTK_GRID(self->controls), buttons[i], i, 0, 1, 1);
}

static GtkWidget *attach(LlkScreenBar *self, GtkWidget *part, const char *style)
{
    gtk_widget_add_css_class(part, style);
    gtk_widget_set_valign(part, GTK_ALIGN_CENTER);
    gtk_grid_attach(GTK_GRID(self), part, 0, 0, 1, 1);
    return part;
}

LlkScreenBar *llk_screen_bar_new(LlkShell *shell)
{
    LlkScreenBar *self = g_object_new(LLK_TYPE_SCREEN_BAR, NULL);

    self->shell = shell;
    self->code = attach(self, g_object_new(LLK_TYPE_QR_CODE, NULL), "code");
    self->lines = attach(self, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL), "lines");
    gtk_widget_set_hexpand(self->lines, TRUE);
    self->heading = llk_box_add(self->lines, llk_label_new(NULL, "address"));
    g_object_set(self->heading, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
    self->status = llk_box_add(self->lines, g_object_new(LLK_TYPE_STATUS_LINE, NULL));
    self->time = attach(self, g_object_new(LLK_TYPE_FIGURE, NULL), "time");
    self->controls = attach(self, gtk_grid_new(), "controls");
    add_controls(self);
    self->steps = attach(
        self, g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, NULL), "steps");
    gtk_widget_add_css_class(self->steps, "plate");
    llk_widget_set_accessible_label(self->steps, _("Race Over"));
    return self;
}

static void llk_screen_bar_finalize(GObject *object)
{
    g_free(LLK_SCREEN_BAR(object)->shown_actions);
    G_OBJECT_CLASS(llk_screen_bar_parent_class)->finalize(object);
}

static void llk_screen_bar_class_init(LlkScreenBarClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_screen_bar_finalize;
    others_toggled_signal = g_signal_new("others-toggled", G_TYPE_FROM_CLASS(klass),
                                         G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "screenbar");
}

static void llk_screen_bar_init(LlkScreenBar *self)
{
}
