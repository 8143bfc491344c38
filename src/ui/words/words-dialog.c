#include "ui/words/words-dialog.h"

#include <glib/gi18n.h>

#include "config.h"
#include "game/job.h"
#include "game/words/drafts.h"
#include "game/words/list-edit.h"
#include "ui/kit/compat.h"
#include "ui/kit/shorthand.h"
#include "ui/shell/leaving.h"
#include "ui/widgets/rows/switch-row.h"
#include "ui/words/list-preview.h"
#include "ui/words/list-text.h"
#include "ui/words/playing.h"

#define WIDTH 520
#define HEIGHT 680
/* Fewer characters than this are an ordinary correction. */
#define LARGE_DELETION 20
/* Most lists are read within this, so the dialog opens with them shown. */
#define PATIENCE_MS 12

static const char *const page_names[] = {
    [LLK_WORDS_PAGE_TEXT] = "text",
    [LLK_WORDS_PAGE_PREVIEW] = "preview",
};

typedef struct {
    char *text;
    LlkWordOrigin origin;
    LlkWordFile *file;
} Reading;

struct _LlkWordsDialog {
    LlkSheet parent_instance;
    GtkWidget *play;
    GtkWidget *open;
    GtkEntry *name;
    GtkStack *pages;
    LlkListText *text_box;
    LlkListPreview *preview;
    GtkWidget *count;
    GtkWidget *notes;
    GtkWidget *notes_scroller;
    LlkSwitchRow *more_pairs;

    LlkShell *shell;
    LlkListEdit edit;
    char *text;
    GBytes *bytes; /* as in LlkWordOrigin */
    LlkWordFile *file;
    LlkJob *reading;
    gboolean is_stale; /* the text or a choice has changed since the reading began */
    gboolean wants_play;
    gboolean box_has_text; /* it is filled when it is first seen, as a long text takes a while */
    gboolean was_previewed;
};

G_DEFINE_FINAL_TYPE(LlkWordsDialog, llk_words_dialog, LLK_TYPE_SHEET)

static LlkWordOrigin get_origin(LlkWordsDialog *self)
{
    return (LlkWordOrigin){self->bytes, *llk_list_preview_get_choices(self->preview)};
}

static gboolean is_showing(LlkWordsDialog *self, LlkWordsPage page)
{
    return g_str_equal(gtk_stack_get_visible_child_name(self->pages), page_names[page]);
}

static void turn_to(LlkWordsDialog *self, LlkWordsPage page)
{
    gtk_stack_set_visible_child_name(self->pages, page_names[page]);
    if (page == LLK_WORDS_PAGE_TEXT)
        gtk_widget_grab_focus(GTK_WIDGET(llk_list_text_get_view(self->text_box)));
    else
        llk_list_preview_focus(self->preview);
}

static const char *get_name(LlkWordsDialog *self)
{
    return gtk_editable_get_text(GTK_EDITABLE(self->name));
}

static void on_deleting(LlkWordsDialog *self, const GtkTextIter *start, const GtkTextIter *end)
{
    const int count = gtk_text_iter_get_offset(end) - gtk_text_iter_get_offset(start);

    if (!self->box_has_text || count < LARGE_DELETION ||
        gtk_text_iter_get_line(start) == gtk_text_iter_get_line(end))
        return;

    g_autofree char *deleted = gtk_text_iter_get_text(start, end);

    llk_list_edit_keep_before_deleting(&self->edit, deleted, self->text, get_name(self));
}

/* Returns whether anything differs from the stored list. */
static gboolean keep_draft(LlkWordsDialog *self)
{
    return llk_list_edit_keep_draft(&self->edit, self->text, get_name(self),
                                    llk_list_preview_get_choices(self->preview));
}

/* Returns the list's id. */
static char *save(LlkWordsDialog *self)
{
    const LlkWordOrigin origin = get_origin(self);

    /* An earlier release may have read the same text otherwise. Its pairs stay until the player
     * edits the text, or has seen the new ones. */
    if (!self->was_previewed)
        llk_list_edit_restore_pairs(&self->edit, self->file, self->text);
    return llk_list_edit_save(&self->edit, self->file, &origin, get_name(self));
}

static void keep_and_play(LlkWordsDialog *self)
{
    LlkShell *shell = self->shell;
    const LlkPlayFunc play = self->edit.id != NULL ? llk_words_deal : llk_words_continue;
    g_autofree char *id = save(self);

    llk_shell_close_dialog(shell);
    if (llk_may_leave_to_play(shell, play, id))
        play(shell, id);
}

static gboolean has_unseen_doubt(LlkWordsDialog *self)
{
    return self->file->doubt != NULL && !self->was_previewed &&
           !g_str_equal(self->text, self->edit.stored_text);
}

static void play_or_preview(LlkWordsDialog *self)
{
    if (self->file->refusal != NULL)
        return;
    if (has_unseen_doubt(self)) {
        turn_to(self, LLK_WORDS_PAGE_PREVIEW);
        llk_shell_say(self->shell, self->file->doubt);
    } else {
        keep_and_play(self);
    }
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
    const gboolean is_empty = *self->text == '\0';
    const char *title = llk_list_edit_get_own_title(&self->edit, file);
    g_autofree char *count = describe_count(file);
    g_autoptr(GString) notes = g_string_new(NULL);

    for (guint i = 0; i < file->notes->len; i++)
        g_string_append_printf(notes, "%s%s", i > 0 ? "\n" : "", (char *)file->notes->pdata[i]);
    llk_label_update(self->count, count);
    llk_widget_set_style(self->count, "error",
                         file->refusal != NULL && !is_empty && file->looks_like_list);
    llk_label_update(self->notes, notes->str);
    gtk_widget_set_visible(self->notes_scroller, notes->len > 0);
    gtk_entry_set_placeholder_text(self->name, title != NULL ? title : _("Name (optional)"));
    if (is_showing(self, LLK_WORDS_PAGE_PREVIEW))
        llk_list_preview_show(self->preview, file);
    gtk_widget_set_sensitive(self->play, file->refusal == NULL);
}

static void fill_box(LlkWordsDialog *self)
{
    if (self->box_has_text || !is_showing(self, LLK_WORDS_PAGE_TEXT))
        return;
    llk_list_text_set(self->text_box, self->text);
    self->box_has_text = TRUE;
}

static LlkWordFile *read_list(const char *text, const LlkWordOrigin *origin)
{
    if (origin->bytes == NULL)
        return llk_word_file_read_text(text, &origin->choices);
    return llk_word_file_read(g_bytes_get_data(origin->bytes, NULL),
                              g_bytes_get_size(origin->bytes), &origin->choices);
}

static void take_file(LlkWordsDialog *self, LlkWordFile *file)
{
    llk_word_file_free(self->file);
    self->file = file;
    /* Another encoding gives another text. */
    if (self->bytes != NULL && file->text != NULL && !g_str_equal(file->text, self->text)) {
        g_free(self->text);
        self->text = g_strdup(file->text);
        self->box_has_text = FALSE;
        fill_box(self);
    }
}

static void read_again(LlkWordsDialog *self);

static void read_in_thread(gpointer data, const LlkJob *job)
{
    Reading *reading = data;

    reading->file = read_list(reading->text, &reading->origin);
}

static void on_read(gpointer owner, gpointer data)
{
    LlkWordsDialog *self = owner;
    Reading *reading = data;
    const gboolean is_first = self->file == NULL;

    take_file(self, g_steal_pointer(&reading->file));
    keep_draft(self);
    if (self->is_stale) {
        read_again(self);
        return;
    }
    show_file(self);
    /* Its rows could not take the focus while they were empty. */
    if (is_first && is_showing(self, LLK_WORDS_PAGE_PREVIEW))
        llk_list_preview_focus(self->preview);
    if (self->wants_play) {
        self->wants_play = FALSE;
        play_or_preview(self);
    }
}

static void reading_free(gpointer data)
{
    Reading *reading = data;

    g_free(reading->text);
    llk_word_origin_clear(&reading->origin);
    llk_word_file_free(reading->file);
    g_free(reading);
}

/* One at a time, so that fast typing in a long list does not pile readings up. */
static void read_again(LlkWordsDialog *self)
{
    static const LlkJobKind kind = {read_in_thread, on_read, reading_free};

    self->is_stale = self->reading != NULL;
    if (self->is_stale)
        return;

    Reading *reading = g_new0(Reading, 1);

    reading->text = g_strdup(self->text);
    reading->origin = get_origin(self);
    if (self->bytes != NULL)
        g_bytes_ref(self->bytes);
    llk_job_start(&self->reading, &kind, self, reading);
}

static void on_typed(LlkWordsDialog *self)
{
    if (!self->box_has_text)
        return;
    g_free(self->text);
    self->text = llk_list_text_dup(self->text_box);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    llk_list_edit_claim_draft(&self->edit);
    /* What comes next is another list. */
    if (*self->text == '\0') {
        llk_list_preview_set_choices(self->preview, &(LlkWordChoices){0});
        self->was_previewed = FALSE;
    }
    read_again(self);
}

static void on_page_turned(LlkWordsDialog *self)
{
    fill_box(self);
    if (!is_showing(self, LLK_WORDS_PAGE_PREVIEW))
        return;
    self->was_previewed = *self->text != '\0';
    if (self->file != NULL)
        llk_list_preview_show(self->preview, self->file);
}

static void on_play(LlkWordsDialog *self)
{
    if (self->reading != NULL)
        self->wants_play = TRUE;
    else
        play_or_preview(self);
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
    const LlkWordOrigin origin = get_origin(self);

    if (self->reading == NULL)
        return;
    llk_job_cancel(&self->reading);
    take_file(self, read_list(self->text, &origin));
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
    if (has_unseen_doubt(self))
        llk_shell_show_problem(self->shell, self->file->doubt, FALSE);
}

static gboolean llk_words_dialog_close_request(GtkWindow *window)
{
    LlkWordsDialog *self = LLK_WORDS_DIALOG(window);

    if (self->edit.id != NULL && keep_draft(self))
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
    g_clear_pointer(&self->text, g_free);
    g_clear_pointer(&self->bytes, g_bytes_unref);
    llk_list_edit_clear(&self->edit);
    g_clear_object(&self->shell);
}

static void llk_words_dialog_class_init(LlkWordsDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    G_OBJECT_CLASS(class)->dispose = llk_words_dialog_dispose;
    widget_class->unmap = llk_words_dialog_unmap;
    GTK_WINDOW_CLASS(class)->close_request = llk_words_dialog_close_request;
    g_type_ensure(LLK_TYPE_LIST_PREVIEW);
    g_type_ensure(LLK_TYPE_LIST_TEXT);
    g_type_ensure(LLK_TYPE_SWITCH_ROW);
    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/words/words-dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, play);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, open);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, name);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, pages);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, text_box);
    gtk_widget_class_bind_template_child(widget_class, LlkWordsDialog, preview);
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

static GtkWindow *start(LlkWordsDialog *self, const LlkWordOrigin *origin, LlkWordsPage page)
{
    GtkTextView *view = llk_list_text_get_view(self->text_box);
    int window_width = 0;

    gtk_window_get_default_size(GTK_WINDOW(llk_shell_get_window(self->shell)), &window_width,
                                &(int){0});
    gtk_window_set_default_size(GTK_WINDOW(self), MIN(WIDTH, window_width), HEIGHT);
    self->bytes = origin->bytes != NULL ? g_bytes_ref(origin->bytes) : NULL;
    llk_list_preview_set_choices(self->preview, &origin->choices);
    llk_switch_row_bind(self->more_pairs, llk_shell_get_settings(self->shell), "more-word-pairs");
    gtk_accessible_update_relation(GTK_ACCESSIBLE(view), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                   self->count, NULL, -1);
    llk_connect(gtk_text_view_get_buffer(view), "delete-range", on_deleting, self);
    llk_connect(gtk_text_view_get_buffer(view), "changed", on_typed, self);
    llk_connect(self->preview, "chosen", read_again, self);
    gtk_stack_set_visible_child_name(self->pages, page_names[page]);
    read_again(self);
    llk_job_wait(&self->reading, PATIENCE_MS);
    turn_to(self, page);
    on_page_turned(self);
    llk_connect(self->pages, "notify::visible-child", on_page_turned, self);
    return GTK_WINDOW(self);
}

GtkWindow *llk_words_dialog_new(LlkShell *shell, const char *id, LlkWordsPage page)
{
    LlkWordsDialog *self = g_object_new(LLK_TYPE_WORDS_DIALOG, NULL);
    LlkStore *store = llk_shell_get_store(shell);

    self->edit = llk_list_edit_begin(store, id);

    g_autofree char *draft = llk_word_draft_dup_text(store, self->edit.draft_id);
    g_autofree char *name = llk_word_draft_dup_name(store, self->edit.draft_id);
    g_auto(LlkWordOrigin) origin = llk_word_origin_load(store, self->edit.draft_id);

    self->shell = g_object_ref(shell);
    self->edit.stored_choices = origin.choices;
    self->text = g_strdup(draft != NULL ? draft : self->edit.stored_text);
    if (draft != NULL)
        g_clear_pointer(&origin.bytes, g_bytes_unref);
    if (self->edit.id != NULL)
        gtk_window_set_title(GTK_WINDOW(self), _("Edit Word List"));
    gtk_widget_set_visible(self->open, id == NULL);
    gtk_editable_set_text(GTK_EDITABLE(self->name), name != NULL ? name : self->edit.stored_name);
    start(self, &origin, page);
    /* A new list's draft is typed on from its end. */
    if (id == NULL)
        g_signal_emit_by_name(llk_list_text_get_view(self->text_box), "move-cursor",
                              GTK_MOVEMENT_BUFFER_ENDS, 1, FALSE);
    return GTK_WINDOW(self);
}

GtkWindow *llk_words_dialog_new_for_file(LlkShell *shell, const char *text,
                                         const LlkWordOrigin *origin, const char *name)
{
    LlkWordsDialog *self = g_object_new(LLK_TYPE_WORDS_DIALOG, NULL);

    self->shell = g_object_ref(shell);
    self->edit = llk_list_edit_begin_for_file(llk_shell_get_store(shell), name);
    self->text = g_strdup(text);
    gtk_window_set_title(GTK_WINDOW(self), _("Check This List"));
    gtk_widget_set_visible(self->open, FALSE);
    return start(self, origin, LLK_WORDS_PAGE_PREVIEW);
}
