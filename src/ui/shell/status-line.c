#include "ui/shell/status-line.h"

#include <glib/gi18n.h>

#include "ui/kit/catalogue.h"
#include "ui/kit/shorthand.h"

#define NOTE_SECONDS 5

struct _LlkStatusLine {
    GtkWidget parent_instance;
    GtkWidget *row;
    GtkWidget *spinner;
    GtkWidget *label;
    GtkWidget *button;
    char *text;
    LlkStatusKind kind;
    const char *offer;
    char *note;
    guint note_source;
};

G_DEFINE_FINAL_TYPE(LlkStatusLine, llk_status_line, GTK_TYPE_WIDGET)

static void update(LlkStatusLine *self)
{
    const gboolean busy = self->kind == LLK_STATUS_BUSY;
    const gboolean shows_note = self->note != NULL && !busy;
    const char *text = shows_note ? self->note : self->text;

    /* A note may have been given the letter shapes of the words that it quotes. */
    if (g_strcmp0(text, gtk_label_get_text(GTK_LABEL(self->label))) != 0)
        gtk_label_set_attributes(GTK_LABEL(self->label), NULL);
    llk_label_update(self->label, text);
    /* An older GTK names an empty label after its type. */
    gtk_widget_set_visible(self->label, *text != '\0');
    g_object_set(self->spinner, "visible", busy, "spinning", busy, NULL);
    gtk_widget_set_visible(self->button, self->offer != NULL &&
                                             (!shows_note || self->kind == LLK_STATUS_WARNING));
    llk_widget_set_style(self->row, "plate", *text != '\0' || gtk_widget_get_visible(self->button));
}

void llk_status_line_set_text(LlkStatusLine *self, const char *text, LlkStatusKind kind,
                              const char *offer)
{
    g_return_if_fail(LLK_IS_STATUS_LINE(self));

    if (offer != NULL && g_strcmp0(offer, self->offer) != 0) {
        llk_label_update(gtk_button_get_child(GTK_BUTTON(self->button)),
                         _(llk_catalogue_find(offer)->title));
        llk_catalogue_attach(offer, self->button);
    }
    /* A new warning matters more than news of the move that led to it. */
    if (kind == LLK_STATUS_WARNING && self->kind != LLK_STATUS_WARNING)
        llk_status_line_set_note(self, NULL);
    g_free(self->text);
    self->text = g_strdup(text);
    self->kind = kind;
    self->offer = offer;
    update(self);
}

gboolean llk_status_line_has_warning(LlkStatusLine *self)
{
    return self->kind == LLK_STATUS_WARNING;
}

static gboolean on_note_expired(gpointer data)
{
    LLK_STATUS_LINE(data)->note_source = 0;
    llk_status_line_set_note(data, NULL);
    return G_SOURCE_REMOVE;
}

void llk_status_line_set_note(LlkStatusLine *self, const char *text)
{
    g_return_if_fail(LLK_IS_STATUS_LINE(self));

    if (text == NULL && self->note == NULL)
        return;
    g_clear_handle_id(&self->note_source, g_source_remove);
    g_free(self->note);
    self->note = g_strdup(text);
    if (text != NULL)
        self->note_source = g_timeout_add_seconds(NOTE_SECONDS, on_note_expired, self);
    update(self);
}

/* Two lines of small text, whatever is shown now. */
static void llk_status_line_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                    int *minimum, int *natural, int *minimum_baseline,
                                    int *natural_baseline)
{
    *minimum = orientation == GTK_ORIENTATION_VERTICAL
                   ? (int)(2.9 * llk_widget_get_font_pixels(widget))
                   : 0;
    *natural = *minimum;
}

static void llk_status_line_size_allocate(GtkWidget *widget, int width, int height, int baseline)
{
    GtkWidget *row = LLK_STATUS_LINE(widget)->row;
    int least_width = 0;
    int row_height = 0;

    gtk_widget_measure(row, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
    width = MAX(width, least_width);
    gtk_widget_measure(row, GTK_ORIENTATION_VERTICAL, width, NULL, &row_height, NULL, NULL);
    /* A third line grows upwards, where a narrow window has room to spare. */
    gtk_widget_size_allocate(
        row,
        &(GtkAllocation){0, MIN((height - row_height) / 2, height - row_height), width, row_height},
        -1);
}

static void llk_status_line_dispose(GObject *object)
{
    LlkStatusLine *self = LLK_STATUS_LINE(object);

    g_clear_handle_id(&self->note_source, g_source_remove);
    g_clear_pointer(&self->note, g_free);
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->row, gtk_widget_unparent);
    G_OBJECT_CLASS(llk_status_line_parent_class)->dispose(object);
}

static void llk_status_line_class_init(LlkStatusLineClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = llk_status_line_dispose;
    GTK_WIDGET_CLASS(klass)->measure = llk_status_line_measure;
    GTK_WIDGET_CLASS(klass)->size_allocate = llk_status_line_size_allocate;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(klass), "status");
}

static void llk_status_line_init(LlkStatusLine *self)
{
    self->row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    gtk_widget_set_halign(self->row, GTK_ALIGN_CENTER);
    gtk_widget_set_parent(self->row, GTK_WIDGET(self));
    self->spinner = llk_box_add(self->row, gtk_spinner_new());
    self->label = llk_box_add(self->row, llk_paragraph_new(NULL, NULL));

    GtkWidget *offer = llk_paragraph_new(NULL, NULL);

    gtk_label_set_wrap_mode(GTK_LABEL(offer), PANGO_WRAP_WORD);
    self->button = llk_box_add(
        self->row, g_object_new(GTK_TYPE_BUTTON, "child", offer, "valign", GTK_ALIGN_CENTER, NULL));
    self->text = g_strdup("");
    update(self);
}
