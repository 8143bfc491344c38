#include "ui/report/report-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/phrases.h"
#include "game/report/report-csv.h"
#include "game/report/reports.h"
#include "game/words/word-lists.h"
#include "ui/kit/catalogue.h"
#include "ui/kit/sheet.h"
#include "ui/kit/shorthand.h"
#include "ui/report/report-rows.h"
#include "ui/shell/outgoing.h"
#include "ui/widgets/seat-look.h"

#define WIDTH 600
#define HEIGHT 720
#define WORDS_AT_ONCE 24
#define PUPILS_AT_ONCE 48
/* Long meanings are slow to lay out, and more in one frame would hold the window. */
#define ROWS_A_FRAME 2

#define LLK_TYPE_REPORT_DIALOG (llk_report_dialog_get_type())
G_DECLARE_FINAL_TYPE(LlkReportDialog, llk_report_dialog, LLK, REPORT_DIALOG, LlkSheet)

struct _LlkReportDialog {
    LlkSheet parent_instance;
    GtkLabel *heading;
    GtkLabel *totals;
    GtkToggleButton *by_word;
    GtkScrolledWindow *scroller;
    GtkWidget *pupil_top;
    GtkWidget *back;
    AdwBin *pupil_row;
    GtkListBox *list;
    GtkWidget *more;
    GtkWidget *nothing;
    GtkLabel *note;
    GtkWidget *race;
    GtkOrientable *keeping;
    GtkWidget *make_list;
    GtkButton *export;

    LlkShell *shell;
    GPtrArray *sheets;
    LlkSummary *summary;
    LlkSummary *of_pupil; /* while one pupil's words are shown */
    int pupil_index;
    int n_rows;
    int n_wanted;
    gboolean is_filling;
};

G_DEFINE_FINAL_TYPE(LlkReportDialog, llk_report_dialog, LLK_TYPE_SHEET)

static gboolean lists_pupils(LlkReportDialog *self)
{
    return !gtk_toggle_button_get_active(self->by_word) && self->of_pupil == NULL;
}

static int count_items(LlkReportDialog *self)
{
    if (self->of_pupil != NULL)
        return self->of_pupil->n_missed;
    return (int)(lists_pupils(self) ? self->summary->pupils : self->summary->words)->len;
}

static GtkWidget *item_new(LlkReportDialog *self, int index)
{
    if (self->of_pupil != NULL)
        return llk_word_row_new(self->of_pupil->words->pdata[index], LLK_WORD_ROW_OF_A_PUPIL);
    return lists_pupils(self)
               ? llk_pupil_row_new(self->summary->pupils->pdata[index])
               : llk_word_row_new(self->summary->words->pdata[index], LLK_WORD_ROW_FULL);
}

static void fill_to(LlkReportDialog *self, int count)
{
    for (; self->n_rows < MIN(count, self->n_wanted); self->n_rows++) {
        GtkWidget *item = item_new(self, self->n_rows);
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", item, "activatable",
                                      lists_pupils(self), NULL);

        llk_widget_set_accessible_label(row, llk_widget_get_accessible_description(item));
        gtk_list_box_append(self->list, row);
    }

    const int left = count_items(self) - self->n_wanted;
    g_autofree char *more = g_strdup_printf(_("Show More (%u)"), (guint)left);

    gtk_button_set_label(GTK_BUTTON(self->more), more);
    gtk_widget_set_visible(self->more, self->n_rows == self->n_wanted && left > 0);
}

static gboolean on_frame(GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
    LlkReportDialog *self = LLK_REPORT_DIALOG(widget);

    fill_to(self, self->n_rows + ROWS_A_FRAME);
    self->is_filling = self->n_rows < self->n_wanted;
    return self->is_filling;
}

static void want_more(LlkReportDialog *self)
{
    const int wanted = self->n_wanted + (lists_pupils(self) ? PUPILS_AT_ONCE : WORDS_AT_ONCE);

    self->n_wanted = MIN(wanted, count_items(self));
    if (!self->is_filling)
        gtk_widget_add_tick_callback(GTK_WIDGET(self), on_frame, NULL, NULL);
    self->is_filling = TRUE;
}

static void focus_row(LlkReportDialog *self, int index)
{
    while (self->n_wanted <= index)
        want_more(self);
    fill_to(self, index + 1);
    gtk_widget_grab_focus(GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, index)));
}

static void refill(LlkReportDialog *self)
{
    llk_widget_drop_focus(GTK_WIDGET(self->scroller));
    for (; self->n_rows > 0; self->n_rows--)
        gtk_list_box_remove(self->list, gtk_widget_get_last_child(GTK_WIDGET(self->list)));
    self->n_wanted = 0;
    want_more(self);
    gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller), 0);
    gtk_widget_set_visible(GTK_WIDGET(self->list), self->n_wanted > 0);
    gtk_widget_set_visible(self->nothing, self->n_wanted == 0);
    gtk_widget_set_visible(self->pupil_top, self->of_pupil != NULL);
    gtk_button_set_label(self->export, gtk_toggle_button_get_active(self->by_word)
                                           ? _("Export by Word…")
                                           : _("Export by Pupil…"));
}

static void show_all(LlkReportDialog *self)
{
    g_clear_pointer(&self->of_pupil, llk_summary_free);
    adw_bin_set_child(self->pupil_row, NULL);
    refill(self);
}

static LlkSummary *sum_up(LlkReportDialog *self, int pupil)
{
    return llk_summary_new((LlkMarksheet **)self->sheets->pdata, self->sheets->len, pupil);
}

static void on_row_activated(LlkReportDialog *self, GtkListBoxRow *row)
{
    if (!lists_pupils(self))
        return;
    self->pupil_index = gtk_list_box_row_get_index(row);

    const LlkPupilSummary *pupil = self->summary->pupils->pdata[self->pupil_index];

    self->of_pupil = sum_up(self, pupil->pupil);
    adw_bin_set_child(self->pupil_row, llk_pupil_row_new(pupil));
    refill(self);
    gtk_widget_grab_focus(self->back);
}

static void on_back(LlkReportDialog *self)
{
    show_all(self);
    focus_row(self, self->pupil_index);
}

static void on_more(LlkReportDialog *self)
{
    focus_row(self, self->n_rows);
}

static void on_race(LlkReportDialog *self)
{
    GtkWidget *window = GTK_WIDGET(llk_shell_get_window(self->shell));

    gtk_window_destroy(GTK_WINDOW(self));
    llk_catalogue_activate(window, "win.race-missed::room");
}

static void on_make_list(LlkReportDialog *self)
{
    LlkStore *store = llk_shell_get_store(self->shell);
    g_autofree char *wanted = g_strdup_printf(_("Missed in %s"), gtk_label_get_text(self->heading));
    g_autofree char *id = llk_reports_make_list(store, self->summary, wanted);
    g_autofree char *title = llk_word_lists_dup_title(store, id);
    g_autofree char *note = g_strdup_printf(_("Your Own now has the list “%s”."), title);

    llk_shell_show_note(self->shell, note);
}

static void on_export(LlkReportDialog *self)
{
    const gboolean is_by_word = gtk_toggle_button_get_active(self->by_word);
    g_autofree char *ending =
        g_strconcat(" ", is_by_word ? _("by word") : _("by pupil"), ".csv", NULL);
    g_autofree char *name = llk_outgoing_name_file(gtk_label_get_text(self->heading), ending);
    g_autofree char *text = is_by_word
                                ? llk_report_csv_by_word(self->summary)
                                : llk_report_csv_by_pupil(self->summary, llk_seat_get_shown_name);

    llk_outgoing_save(self->shell, _("Export Report"), name, text);
}

/* The window's own status line is behind the dialog. */
static void show_note(LlkReportDialog *self, const char *text)
{
    gtk_label_set_text(self->note, text);
    gtk_widget_set_visible(GTK_WIDGET(self->note), TRUE);
}

static void llk_report_dialog_dispose(GObject *object)
{
    g_signal_handlers_disconnect_by_data(LLK_REPORT_DIALOG(object)->shell, object);
    G_OBJECT_CLASS(llk_report_dialog_parent_class)->dispose(object);
}

static void llk_report_dialog_finalize(GObject *object)
{
    LlkReportDialog *self = LLK_REPORT_DIALOG(object);

    g_clear_pointer(&self->of_pupil, llk_summary_free);
    llk_summary_free(self->summary);
    g_ptr_array_unref(self->sheets);
    g_object_unref(self->shell);
    G_OBJECT_CLASS(llk_report_dialog_parent_class)->finalize(object);
}

static void llk_report_dialog_class_init(LlkReportDialogClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->dispose = llk_report_dialog_dispose;
    G_OBJECT_CLASS(klass)->finalize = llk_report_dialog_finalize;
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/report/report-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, totals);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, by_word);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, scroller);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, pupil_top);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, back);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, pupil_row);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, list);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, more);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, nothing);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, note);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, race);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, keeping);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, make_list);
    gtk_widget_class_bind_template_child(widget_class, LlkReportDialog, export);
    gtk_widget_class_bind_template_callback(widget_class, show_all);
    gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
    gtk_widget_class_bind_template_callback(widget_class, on_back);
    gtk_widget_class_bind_template_callback(widget_class, on_more);
    gtk_widget_class_bind_template_callback(widget_class, on_race);
    gtk_widget_class_bind_template_callback(widget_class, on_make_list);
    gtk_widget_class_bind_template_callback(widget_class, on_export);
}

static void llk_report_dialog_init(LlkReportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

static void show_totals(LlkReportDialog *self, int n_stored)
{
    const int unread = n_stored - (int)self->sheets->len;
    const guint n_words = self->summary->words->len;
    g_autoptr(GString) line = g_string_new(NULL);

    llk_phrase_append(line, llk_phrase_races((int)self->sheets->len));
    llk_phrase_append(line, llk_phrase_pupils((int)self->summary->pupils->len));
    llk_phrase_append(
        line, g_strdup_printf(ngettext("%d of %u word missed", "%d of %u words missed", n_words),
                              self->summary->n_missed, n_words));
    if (unread > 0)
        g_string_append_printf(
            g_string_append_c(line, '\n'),
            ngettext("%d more race is damaged, or needs a newer version of the game.",
                     "%d more races are damaged, or need a newer version of the game.",
                     (gulong)unread),
            unread);
    gtk_label_set_text(self->totals, line->str);
}

static void fit_to_window(LlkReportDialog *self)
{
    GtkWidget *window = GTK_WIDGET(llk_shell_get_window(self->shell));
    g_autofree char *style =
        g_strdup_printf("magnified-%d", llk_shell_get_magnification(self->shell));

    gtk_widget_add_css_class(GTK_WIDGET(self), style);
    gtk_window_set_default_size(
        GTK_WINDOW(self), MIN(llk_shell_magnify(self->shell, WIDTH), gtk_widget_get_width(window)),
        MIN(llk_shell_magnify(self->shell, HEIGHT), gtk_widget_get_height(window)));
    if (llk_shell_is_narrow(self->shell))
        gtk_orientable_set_orientation(self->keeping, GTK_ORIENTATION_VERTICAL);
}

void llk_show_report(LlkShell *shell, const char *id, gboolean may_race)
{
    LlkStore *store = llk_shell_get_store(shell);
    g_autofree char *title = llk_reports_dup_title(store, id);
    g_autoptr(GPtrArray) sheets = llk_reports_load(store, id);

    if (title == NULL || sheets->len == 0) {
        llk_shell_show_error(shell, _("Cannot Open This Report"),
                             title == NULL
                                 ? _("It has been removed. Recently Removed can put it back.")
                                 : _("It is damaged, or needs a newer version of the game."));
        return;
    }

    LlkReportDialog *self = g_object_new(LLK_TYPE_REPORT_DIALOG, NULL);

    self->shell = g_object_ref(shell);
    self->sheets = g_steal_pointer(&sheets);
    self->summary = sum_up(self, LLK_EVERY_PUPIL);
    gtk_label_set_text(self->heading, title);
    show_totals(self, llk_reports_count_races(store, id));
    gtk_widget_set_visible(self->race, may_race && self->summary->n_missed > 0);
    gtk_widget_set_visible(self->make_list, self->summary->n_missed > 0);
    fit_to_window(self);
    refill(self);
    llk_connect(shell, "note", show_note, self);
    llk_shell_present_dialog(shell, GTK_WINDOW(self));
}
