#include "ui/words/words-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/job.h"
#include "game/words/drafts.h"
#include "game/words/word-lists.h"
#include "store/words/built-in.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"
#include "ui/widgets/rows/switch-row.h"
#include "ui/words/playing.h"

/* Fewer characters than this are an ordinary correction. */
#define LARGE_DELETION 20

typedef struct {
    char *text;
    LlkWordFile *file;
} Reading;

struct _LlkWordsDialog {
    LlkSheet parent_instance;
    GtkWidget *play;
    GtkWidget *open;
    GtkEntry *name;
    GtkTextBuffer *buffer;
    GtkWidget *example;
    GtkWidget *count;
    GtkWidget *notes;
    GtkWidget *notes_scroller;
    LlkSwitchRow *more_pairs;

    LlkShell *shell;
    char *id;          /* of the list to replace, or NULL */
    char *draft_id;    /* the drafts' place in the store; NULL once nothing is left to keep */
    char *stored_text; /* these two are the list's own, or empty for a new one */
    char *stored_name;
    LlkWordFile *file;
    LlkJob *reading;
    gboolean is_stale; /* the text has changed since the reading began */
    gboolean wants_play;
};

G_DEFINE_FINAL_TYPE(LlkWordsDialog, llk_words_dialog, LLK_TYPE_SHEET)

static char *dup_text(LlkWordsDialog *self)
{
    char *text = NULL;

    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

static const char *get_name(LlkWordsDialog *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->name));
}

static void set_draft(LlkWordsDialog *self, const char *text, const char *name)
{
    llk_word_draft_set(llk_shell_get_store(self->shell), self->draft_id, text, name);
}

/* What the list itself holds is kept when the edit is saved. */
static void on_deleting(LlkWordsDialog *self, const GtkTextIter *start, const GtkTextIter *end)
{
    const int count = gtk_text_iter_get_offset(end) - gtk_text_iter_get_offset(start);

    if (self->draft_id == NULL || count < LARGE_DELETION ||
        gtk_text_iter_get_line(start) == gtk_text_iter_get_line(end))
        return;

    g_autofree char *deleted = gtk_text_iter_get_text(start, end);
    g_autofree char *text = dup_text(self);

    if (strstr(self->stored_text, deleted) == NULL)
        llk_word_draft_keep(llk_shell_get_store(self->shell), self->draft_id, text, get_name(self));
}

/* Returns whether anything differs from the stored list. */
static gboolean keep_draft(LlkWordsDialog *self)
{
    if (self->draft_id == NULL)
        return FALSE;

    g_autofree char *text = dup_text(self);
    const gboolean has_new_text = !g_str_equal(text, self->stored_text);
    const gboolean has_new_name = !g_str_equal(get_name(self), self->stored_name);

    set_draft(self, has_new_text ? text : NULL, has_new_name ? get_name(self) : NULL);
    return has_new_text || has_new_name;
}

/* Returns the list's id. */
static char *save(LlkWordsDialog *self)
{
    LlkStore *store = llk_shell_get_store(self->shell);
    g_autofree char *typed = g_strstrip(g_strdup(get_name(self)));
    const char *title = *typed != '\0' ? typed : self->file->title;
    char *id = self->id != NULL ? g_strdup(self->id) : llk_word_lists_add(store, self->file, title);

    if (self->id != NULL || *typed != '\0')
        llk_word_lists_replace(store, id, self->file, title);
    set_draft(self, NULL, NULL);
    g_clear_pointer(&self->draft_id, g_free);
    return id;
}

static void keep_and_play(LlkWordsDialog *self)
{
    LlkShell *shell = self->shell;
    const LlkPlayFunc play = self->id != NULL ? llk_words_deal : llk_words_continue;
    g_autofree char *id = save(self);

    llk_shell_close_dialog(shell);
    if (llk_may_leave_to_play(shell, play, id))
        play(shell, id);
}

static char *describe_count(const LlkWordFile *file)
{
    const int count = llk_words_count(file->words);

    if (file->refusal != NULL)
        return g_strdup(file->refusal);

    const LlkWordPair *first = llk_words_get(file->words, 0);

    return g_strdup_printf(ngettext("%d pair, starting with “%s” and “%s”",
                                    "%d pairs, starting with “%s” and “%s”", (gulong)count),
                           count, first->sides[LLK_SIDE_WORD], first->sides[LLK_SIDE_MEANING]);
}

static void show_file(LlkWordsDialog *self)
{
    const LlkWordFile *file = self->file;
    const gboolean is_empty = gtk_text_buffer_get_char_count(self->buffer) == 0;
    g_autofree char *count = describe_count(file);
    g_autoptr(GString) notes = g_string_new(NULL);

    for (guint i = 0; i < file->notes->len; i++)
        g_string_append_printf(notes, "%s%s", i > 0 ? "\n" : "", (char *)file->notes->pdata[i]);
    llk_label_update(self->count, count);
    llk_widget_set_style(self->count, "error",
                         file->refusal != NULL && !is_empty && file->looks_like_list);
    llk_label_update(self->notes, notes->str);
    gtk_widget_set_visible(self->notes_scroller, notes->len > 0);
    gtk_entry_set_placeholder_text(self->name,
                                   file->title != NULL ? file->title : _("Name (optional)"));
    gtk_widget_set_sensitive(self->play, file->refusal == NULL);
}

static void read_again(LlkWordsDialog *self);

static void read_in_thread(gpointer data, const LlkJob *job)
{
    Reading *reading = data;

    reading->file = llk_word_file_read_text(reading->text, NULL);
}

static void on_read(gpointer owner, gpointer data)
{
    LlkWordsDialog *self = owner;
    Reading *reading = data;

    llk_word_file_free(self->file);
    self->file = g_steal_pointer(&reading->file);
    keep_draft(self);
    show_file(self);
    if (self->is_stale)
        read_again(self);
    else if (self->wants_play && self->file->refusal == NULL)
        keep_and_play(self);
    else
        self->wants_play = FALSE;
}

static void reading_free(gpointer data)
{
    Reading *reading = data;

    g_free(reading->text);
    llk_word_file_free(reading->file);
    g_free(reading);
}

/* One at a time, so that fast typing in a long list does not pile readings up. */
static void read_again(LlkWordsDialog *self)
{
    static const LlkJobKind kind = {read_in_thread, on_read, reading_free};

    gtk_widget_set_visible(self->example, gtk_text_buffer_get_char_count(self->buffer) == 0);
    self->is_stale = self->reading != NULL;
    if (self->is_stale)
        return;

    Reading *reading = g_new0(Reading, 1);

    reading->text = dup_text(self);
    llk_job_start(&self->reading, &kind, self, reading);
}

static void on_play(LlkWordsDialog *self)
{
    if (self->reading != NULL)
        self->wants_play = TRUE;
    else if (self->file != NULL && self->file->refusal == NULL)
        keep_and_play(self);
}

static void activate_play(GtkWidget *widget, const char *action, GVariant *parameter)
{
    on_play(LLK_WORDS_DIALOG(widget));
}

static void activate_open(GtkWidget *widget, const char *action, GVariant *parameter)
{
    LlkShell *shell = LLK_WORDS_DIALOG(widget)->shell;

    llk_shell_close_dialog(shell);
    gtk_widget_activate_action(GTK_WIDGET(llk_shell_get_window(shell)), "win.open", NULL);
}

static void finish_reading(LlkWordsDialog *self)
{
    if (self->reading == NULL)
        return;

    g_autofree char *text = dup_text(self);

    llk_job_cancel(&self->reading);
    llk_word_file_free(self->file);
    self->file = llk_word_file_read_text(text, NULL);
}

/* Closing saves an edit, as it does in the board editor. */
static void finish_edit(LlkWordsDialog *self)
{
    finish_reading(self);
    if (self->file->refusal != NULL) {
        llk_shell_show_note(self->shell,
                            _("Your changes were not saved, because they left nothing to play."));
        return;
    }

    g_autofree char *id = save(self);

    llk_words_follow_edit(self->shell, id);
    llk_shell_show_note(self->shell,
                        _("The list is saved. Recently Removed has its earlier version."));
}

static gboolean llk_words_dialog_close_request(GtkWindow *window)
{
    LlkWordsDialog *self = LLK_WORDS_DIALOG(window);

    if (self->id != NULL && keep_draft(self))
        finish_edit(self);
    return GTK_WINDOW_CLASS(llk_words_dialog_parent_class)->close_request(window);
}

/* Someone may hold the dialog for longer, and a late reading must not play or keep anything. */
static void llk_words_dialog_unmap(GtkWidget *widget)
{
    LlkWordsDialog *self = LLK_WORDS_DIALOG(widget);

    keep_draft(self);
    llk_job_cancel(&self->reading);
    GTK_WIDGET_CLASS(llk_words_dialog_parent_class)->unmap(widget);
}

static void llk_words_dialog_dispose(GObject *object)
{
    LlkWordsDialog *self = LLK_WORDS_DIALOG(object);

    G_OBJECT_CLASS(llk_words_dialog_parent_class)->dispose(object);
    llk_job_cancel(&self->reading);
    g_clear_pointer(&self->file, llk_word_file_free);
    g_clear_pointer(&self->id, g_free);
    g_clear_pointer(&self->draft_id, g_free);
    g_clear_pointer(&self->stored_text, g_free);
    g_clear_pointer(&self->stored_name, g_free);
    g_clear_object(&self->shell);
}

static void llk_words_dialog_class_init(LlkWordsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = llk_words_dialog_dispose;
    widget_class->unmap = llk_words_dialog_unmap;
    GTK_WINDOW_CLASS(class)->close_request = llk_words_dialog_close_request;
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/words/words-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, play);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, open);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, buffer);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, example);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, count);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, notes);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, notes_scroller);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, more_pairs);
    gtk_widget_class_bind_template_callback(widget_class, on_play);
    gtk_widget_class_install_action(widget_class, "words.play", NULL, activate_play);
    gtk_widget_class_install_action(widget_class, "words.open", NULL, activate_open);
}

static void llk_words_dialog_init(LlkWordsDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_widget_set_tooltip(self->play, _("Play (Ctrl+Enter)"));
    llk_widget_set_accessible_key(self->play, "Ctrl+Enter");
}

static char *or_empty(char *text)
{
    return text != NULL ? text : g_strdup("");
}

GtkWindow *llk_words_dialog_new(LlkShell *shell, const char *id)
{
    LlkWordsDialog *self = g_object_new(LLK_TYPE_WORDS_DIALOG, NULL);
    LlkStore *store = llk_shell_get_store(shell);
    const char *draft_id = id != NULL ? id : LLK_WORD_LIST_KIND;
    g_autofree char *text = llk_word_draft_dup_text(store, draft_id);
    g_autofree char *name = llk_word_draft_dup_name(store, draft_id);
    GtkTextIter start;

    self->shell = g_object_ref(shell);
    self->id = llk_built_in_words_get_title(id) == NULL ? g_strdup(id) : NULL;
    self->draft_id = g_strdup(draft_id);
    self->stored_text = or_empty(id != NULL ? llk_word_lists_dup_source(store, id) : NULL);
    self->stored_name = or_empty(self->id != NULL ? llk_word_lists_dup_title(store, id) : NULL);
    if (self->id != NULL)
        gtk_window_set_title(GTK_WINDOW(self), _("Edit Word List"));
    gtk_widget_set_visible(self->open, id == NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->name), name != NULL ? name : self->stored_name);
    gtk_text_buffer_set_text(self->buffer, text != NULL ? text : self->stored_text, -1);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    if (id != NULL)
        gtk_text_buffer_place_cursor(self->buffer, &start);
    llk_switch_row_bind(self->more_pairs, llk_shell_get_settings(shell), "more-word-pairs");
    llk_connect(self->buffer, "delete-range", on_deleting, self);
    llk_connect(self->buffer, "changed", read_again, self);
    read_again(self);
    return GTK_WINDOW(self);
}
