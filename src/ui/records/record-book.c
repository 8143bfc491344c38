#include "ui/records/record-book.h"

#include <glib/gi18n.h>

#include "game/modes/daily.h"
#include "store/player/removed.h"
#include "ui/kit/messages.h"
#include "ui/kit/shorthand.h"
#include "ui/records/record-list.h"
#include "ui/records/records-page.h"
#include "ui/records/result-lists.h"

struct _LlkRecordBook {
    GtkBox parent_instance;
    GtkWidget *clear;
    GtkWidget *pages; /* from the first to the one in view */
    LlkShell *shell;
    gboolean is_clearing;
};

G_DEFINE_FINAL_TYPE(LlkRecordBook, llk_record_book, GTK_TYPE_BOX)

static guint turned_signal;

static GtkWidget *get_top_page(LlkRecordBook *self)
{
    return gtk_widget_get_last_child(self->pages);
}

static gboolean can_go_back(LlkRecordBook *self)
{
    return gtk_widget_get_first_child(self->pages) != get_top_page(self);
}

const char *llk_record_book_get_title(LlkRecordBook *self)
{
    return can_go_back(self) ? llk_records_page_get_title(LLK_RECORDS_PAGE(get_top_page(self)))
                             : NULL;
}

static void show_top_page(LlkRecordBook *self)
{
    LlkRecordsPage *page = LLK_RECORDS_PAGE(get_top_page(self));

    gtk_widget_set_visible(GTK_WIDGET(page), TRUE);
    llk_records_page_focus(page);
    gtk_widget_set_visible(self->clear, !can_go_back(self));
    g_signal_emit(self, turned_signal, 0);
}

static void follow(LlkRecordBook *self, const LlkRecordLink *link);

static void push(LlkRecordBook *self, const char *title, GListModel *lines)
{
    GtkWidget *below = get_top_page(self);
    GtkWidget *page = GTK_WIDGET(llk_records_page_new(title, lines));

    llk_connect(page, "followed", follow, self);
    gtk_widget_set_vexpand(page, TRUE);
    gtk_box_append(GTK_BOX(self->pages), page);
    show_top_page(self);
    if (below != NULL)
        gtk_widget_set_visible(below, FALSE);
}

static void follow(LlkRecordBook *self, const LlkRecordLink *link)
{
    g_autofree char *title = NULL;

    if (link->target == LLK_LEADS_TO_ACTION) {
        gtk_widget_activate_action(GTK_WIDGET(self), link->action, "s", link->result.id);
        return;
    }

    GListModel *lines = llk_result_list_new(llk_shell_get_store(self->shell), link, &title);

    push(self, title, lines);
}

/* GTK would otherwise move the focus by itself, later. */
static void drop_top_page(LlkRecordBook *self)
{
    gtk_window_set_focus(llk_shell_get_window(self->shell), NULL);
    gtk_box_remove(GTK_BOX(self->pages), get_top_page(self));
}

gboolean llk_record_book_step_back(LlkRecordBook *self)
{
    if (!can_go_back(self))
        return FALSE;
    drop_top_page(self);
    show_top_page(self);
    return TRUE;
}

static void load(LlkRecordBook *self)
{
    const LlkModeContext *context = llk_session_get_context(llk_shell_get_session(self->shell));
    gboolean can_clear = FALSE;

    while (get_top_page(self) != NULL)
        drop_top_page(self);
    push(self, _("Records"),
         llk_record_list_new(context->store, llk_daily_get_streak(context), &can_clear));
    gtk_widget_set_sensitive(self->clear, can_clear);
}

static void clear_in_thread(GTask *task, gpointer self, gpointer store, GCancellable *cancellable)
{
    GError *error = NULL;

    if (llk_store_clear_records(store, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void on_cleared(GObject *source, GAsyncResult *result, gpointer data)
{
    g_autoptr(LlkRecordBook) self = data;
    g_autoptr(GError) error = NULL;

    self->is_clearing = FALSE;
    if (gtk_widget_get_mapped(GTK_WIDGET(self)))
        load(self);
    if (!g_task_propagate_boolean(G_TASK(result), &error))
        llk_shell_show_error(self->shell, _("Cannot Clear the Records"), error->message);
}

static void clear_records(LlkRecordBook *self)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_cleared, g_object_ref(self));

    gtk_widget_set_sensitive(self->clear, FALSE);
    self->is_clearing = TRUE;
    g_task_set_task_data(task, llk_shell_get_store(self->shell), NULL);
    g_task_run_in_thread(task, clear_in_thread);
}

static void ask_to_clear(LlkRecordBook *self)
{
    GtkWindow *question =
        llk_question_dialog_new(_("Clear All Records?"),
                                _("Your results, replays, Classic totals and statistics move to "
                                  "Recently Removed, where you can put them back for 30 days. Your "
                                  "stars, unlocked levels, daily streak, racing rank, pictures, "
                                  "scenes and trophies are kept."),
                                _("C_lear"), TRUE);

    g_signal_connect_object(question, "response::accept", G_CALLBACK(clear_records), self,
                            G_CONNECT_SWAPPED);
    llk_shell_present_dialog(self->shell, question);
}

void llk_record_book_refresh(LlkRecordBook *self)
{
    if (!self->is_clearing && !can_go_back(self))
        load(self);
}

static void llk_record_book_class_init(LlkRecordBookClass *klass)
{
    turned_signal = g_signal_new("turned", LLK_TYPE_RECORD_BOOK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void llk_record_book_init(LlkRecordBook *self)
{
    GtkWidget *box = GTK_WIDGET(self);

    gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
    self->pages = llk_box_add(box, llk_box_new(GTK_ORIENTATION_VERTICAL, 0, NULL));
    self->clear = llk_box_add(box, g_object_new(GTK_TYPE_BUTTON, "label", _("Clear…"), "has-frame",
                                                FALSE, "halign", GTK_ALIGN_END, NULL));
    gtk_widget_add_css_class(self->clear, "clear");
    llk_connect(self->clear, "clicked", ask_to_clear, self);
}

GtkWidget *llk_record_book_new(LlkShell *shell)
{
    LlkRecordBook *self = g_object_new(LLK_TYPE_RECORD_BOOK, NULL);

    self->shell = shell;
    return GTK_WIDGET(self);
}
