#include "ui/replay/finding-list.h"

#include <glib/gi18n.h>

#include "game/replay/narration.h"
#include "ui/kit/connect.h"
#include "ui/kit/shorthand.h"

struct _LlkFindingList {
    GtkBox parent_instance;
    LlkPlayback *playback;
    GPtrArray *buttons;
};

G_DEFINE_FINAL_TYPE(LlkFindingList, llk_finding_list, GTK_TYPE_BOX)

static guint chosen_signal;

static void on_clicked(LlkFindingList *self, GtkButton *button)
{
    guint index = 0;

    if (self->playback == NULL || !g_ptr_array_find(self->buttons, button, &index))
        return;
    llk_playback_show_finding(self->playback, (int)index);
    g_signal_emit(self, chosen_signal, 0);
}

static void add_line(GtkWidget *box, const char *text, const char *style)
{
    GtkLabel *label = GTK_LABEL(llk_box_add(box, llk_paragraph_new(text, style)));

    gtk_label_set_xalign(label, 0);
    gtk_label_set_justify(label, GTK_JUSTIFY_LEFT);
}

static GtkWidget *button_new(const LlkRecording *recording, const LlkFinding *finding)
{
    g_autofree char *title = llk_narrate_title(finding);
    g_autofree char *summary = llk_narrate_summary(recording, finding);
    g_autofree char *name = g_strjoin(" · ", title, summary, NULL);
    GtkWidget *row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 10, NULL);
    GtkWidget *mark = llk_box_add(
        row, llk_box_new(GTK_ORIENTATION_HORIZONTAL, 0,
                         finding->kind == LLK_FINDING_SEARCH ? "search-mark" : "dead-end-mark"));
    GtkWidget *lines = llk_box_add(row, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE, NULL);

    gtk_widget_set_valign(mark, GTK_ALIGN_CENTER);
    add_line(lines, title, NULL);
    add_line(lines, summary, "summary");
    llk_widget_set_accessible_label(button, name);
    return button;
}

static void show_current(LlkFindingList *self)
{
    const GArray *findings = llk_playback_get_findings(self->playback);

    for (guint i = 0; i < self->buttons->len; i++)
        llk_widget_set_style(self->buttons->pdata[i], "current",
                             &g_array_index(findings, LlkFinding, i) ==
                                 llk_playback_get_finding(self->playback));
}

static void fill(LlkFindingList *self)
{
    const GArray *findings = llk_playback_get_findings(self->playback);
    GtkWidget *widget = GTK_WIDGET(self);

    g_ptr_array_set_size(self->buttons, 0);
    while (gtk_widget_get_first_child(widget) != NULL)
        gtk_box_remove(GTK_BOX(self), gtk_widget_get_first_child(widget));
    for (guint i = 0; findings != NULL && i < findings->len; i++) {
        GtkWidget *button = button_new(llk_playback_get_recording(self->playback),
                                       &g_array_index(findings, LlkFinding, i));

        llk_connect(button, "clicked", on_clicked, self);
        g_ptr_array_add(self->buttons, llk_box_add(widget, button));
    }
    show_current(self);
}

void llk_finding_list_set_playback(LlkFindingList *self, LlkPlayback *playback)
{
    g_return_if_fail(LLK_IS_FINDING_LIST(self));

    if (self->playback != NULL)
        g_signal_handlers_disconnect_by_data(self->playback, self);
    g_set_object(&self->playback, playback);
    if (playback == NULL)
        return;
    llk_connect(playback, "notify::reviewed", fill, self);
    llk_connect(playback, "shown", show_current, self);
    fill(self);
}

static void llk_finding_list_finalize(GObject *object)
{
    g_clear_object(&LLK_FINDING_LIST(object)->playback);
    g_ptr_array_unref(LLK_FINDING_LIST(object)->buttons);
    G_OBJECT_CLASS(llk_finding_list_parent_class)->finalize(object);
}

static void llk_finding_list_class_init(LlkFindingListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = llk_finding_list_finalize;
    gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(klass), GTK_ACCESSIBLE_ROLE_GROUP);
    chosen_signal = g_signal_new("chosen", LLK_TYPE_FINDING_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void llk_finding_list_init(LlkFindingList *self)
{
    self->buttons = g_ptr_array_new();
    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    gtk_widget_add_css_class(GTK_WIDGET(self), "findings");
    llk_widget_set_accessible_label(GTK_WIDGET(self), _("Worth a Look"));
}
