#include "ui/words/list-text.h"

#include <string.h>

#include "config.h"
#include "store/words/word-file.h"
#include "ui/kit/connect.h"

/* GTK lays out a whole line again at each key, which for one this long takes about a frame. */
#define LONG_LINE_BYTES 8000

struct _LlkListText {
    AdwBin parent_instance;

    GtkTextView *view;
    GtkTextBuffer *buffer;
    GtkWidget *example;
};

G_DEFINE_FINAL_TYPE(LlkListText, llk_list_text, ADW_TYPE_BIN)

/* Where the first line that is too long reaches the limit, or NULL. */
static const char *find_overflow(const char *text, const char *end)
{
    while (end - text > LONG_LINE_BYTES) {
        const char *line_end = memchr(text, '\n', LONG_LINE_BYTES);

        if (line_end == NULL)
            return g_utf8_find_prev_char(text, text + LONG_LINE_BYTES);
        text = line_end + 1;
    }
    return NULL;
}

/* A list that is all on one line, as Quizlet can write it, gets a line for each card. */
static char *unfold(const char *text)
{
    g_autoptr(LlkWordFile) file = llk_word_file_read_text(text, NULL);
    const char *rest = file->text != NULL ? file->text : text;
    const char *end = rest + strlen(rest);
    GString *lines = g_string_new(NULL);

    for (const char *cut = NULL; (cut = find_overflow(rest, end)) != NULL; rest = cut)
        g_string_append_c(g_string_append_len(lines, rest, cut - rest), '\n');
    return g_string_free(g_string_append(lines, rest), FALSE);
}

static void on_inserting(LlkListText *self, GtkTextIter *place, const char *text, int length)
{
    if (find_overflow(text, text + length) == NULL)
        return;

    g_autofree char *whole = g_strndup(text, (gsize)length);
    g_autofree char *lines = unfold(whole);

    gtk_text_buffer_insert(self->buffer, place, lines, -1);
    g_signal_stop_emission_by_name(self->buffer, "insert-text");
}

static void on_changed(LlkListText *self)
{
    gtk_widget_set_visible(self->example, llk_list_text_is_empty(self));
    /* Or GTK may measure the new text while it paints, when the scroll bar can no longer follow. */
    gtk_widget_queue_resize(GTK_WIDGET(self->view));
}

static void llk_list_text_class_init(LlkListTextClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);

    gtk_widget_class_set_template_from_resource(widget_class,
                                                LLK_RESOURCE_PATH "/ui/words/list-text.ui");
    gtk_widget_class_bind_template_child(widget_class, LlkListText, view);
    gtk_widget_class_bind_template_child(widget_class, LlkListText, buffer);
    gtk_widget_class_bind_template_child(widget_class, LlkListText, example);
}

static void llk_list_text_init(LlkListText *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    llk_connect(self->buffer, "insert-text", on_inserting, self);
    llk_connect(self->buffer, "changed", on_changed, self);
}

GtkTextView *llk_list_text_get_view(LlkListText *self)
{
    return self->view;
}

char *llk_list_text_dup(LlkListText *self)
{
    char *text = NULL;

    g_object_get(self->buffer, "text", &text, NULL);
    return text;
}

gboolean llk_list_text_is_empty(LlkListText *self)
{
    return gtk_text_buffer_get_char_count(self->buffer) == 0;
}

void llk_list_text_set(LlkListText *self, const char *text)
{
    GtkTextIter start;

    gtk_text_buffer_set_text(self->buffer, text, -1);
    gtk_text_buffer_get_start_iter(self->buffer, &start);
    gtk_text_buffer_place_cursor(self->buffer, &start);
}
