#include "ui/pages/status-line.h"

#include <glib/gi18n.h>

#include "ui/actions/catalogue.h"
#include "ui/widgets/shorthand.h"

#define NOTE_SECONDS 5

struct _LlkStatusLine {
    GtkWidget parent_instance;
    LlkSession *session;
    GtkWidget *row;
    GtkWidget *label;
    GtkWidget *rewind;
    GtkWidget *shuffle;
    GtkWidget *take_back;
    char *note;
    guint note_source;
};

G_DEFINE_FINAL_TYPE(LlkStatusLine, llk_status_line, GTK_TYPE_WIDGET)

const char *llk_status_line_get_warning(LlkStatusLine *self)
{
    LlkGame *game = llk_session_get_game(self->session);

    if (llk_game_get_verdict(game) != LLK_VERDICT_UNWINNABLE || !llk_game_accepts_moves(game))
        return NULL;
    if (llk_board_count_pairs_removed(llk_game_get_board(game)) == 0)
        return _("This board cannot be won without a shuffle.");
    if (g_settings_get_boolean(llk_session_get_settings(self->session), "warn-unwinnable"))
        return _("No longer winnable from here.");
    return NULL;
}

static const char *get_guidance(LlkStatusLine *self, LlkGame *game)
{
    const LlkLevel *level = llk_setup_find_level(llk_game_get_setup(game));

    if (llk_game_is_finished(game) || llk_game_get_phase(game) == LLK_PHASE_PAUSED)
        return "";
    if (level != NULL && level->tip != NULL)
        return llk_level_translate(level->tip);
    if (llk_session_should_offer_take_back(self->session))
        return _("Your previous game is kept.");
    if (!llk_game_is_started(game) &&
        llk_ledger_get_records(llk_session_get_ledger(self->session))->wins == 0)
        return _("Pick two equal pictures that a line with at most two turns can join.");
    return "";
}

void llk_status_line_update(LlkStatusLine *self)
{
    g_return_if_fail(LLK_IS_STATUS_LINE(self));

    LlkGame *game = llk_session_get_game(self->session);
    const char *warning = llk_status_line_get_warning(self);
    const char *text = self->note != NULL ? self->note
                       : warning != NULL  ? warning
                                          : get_guidance(self, game);

    llk_label_update(self->label, text);
    llk_widget_set_style(self->label, "note", self->note != NULL || warning != NULL);
    gtk_widget_set_visible(self->rewind, warning != NULL && llk_game_can_rewind(game));
    gtk_widget_set_visible(self->shuffle, warning != NULL);
    gtk_widget_set_visible(self->take_back, warning == NULL && self->note == NULL &&
                                                llk_session_should_offer_take_back(self->session));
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
    llk_status_line_update(self);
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

static GtkWidget *add_offer(LlkStatusLine *self, const char *action)
{
    GtkWidget *button = llk_box_add(self->row, gtk_button_new());
    GtkWidget *label = llk_paragraph_new(_(llk_catalogue_find(action)->title), NULL);

    gtk_label_set_wrap_mode(GTK_LABEL(label), PANGO_WRAP_WORD);
    gtk_button_set_child(GTK_BUTTON(button), label);
    gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
    llk_catalogue_attach(action, button);
    return button;
}

static void llk_status_line_init(LlkStatusLine *self)
{
    self->row = llk_box_new(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    gtk_widget_set_halign(self->row, GTK_ALIGN_CENTER);
    gtk_widget_set_parent(self->row, GTK_WIDGET(self));
    self->label = llk_box_add(self->row, llk_paragraph_new(NULL, NULL));
    self->rewind = add_offer(self, "win.rewind");
    self->shuffle = add_offer(self, "win.shuffle");
    self->take_back = add_offer(self, "win.take-back");
}

LlkStatusLine *llk_status_line_new(LlkSession *session)
{
    LlkStatusLine *self = g_object_new(LLK_TYPE_STATUS_LINE, NULL);

    self->session = session;
    return self;
}
